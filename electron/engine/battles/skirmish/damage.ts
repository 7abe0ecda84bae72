/** SKM-6, SKM-9: what a hit does. */
import type { Cup } from '../../dice/cup.ts';
import type { Table } from '../../tables/table.ts';
import { counted } from '../words.ts';
import { isStanding, quartersLost, type Gun, type Piece } from './battle.ts';
import type { Line, SideEffect } from './parts.ts';
import { tell, type Play } from './play.ts';
import { gunName } from './words.ts';
import { pick, wound } from './wounds.ts';

const MORE_DAMAGE: Table<number> = {
  name: 'more',
  rule: 'SKM-9',
  title: 'More damage',
  count: 1,
  sides: 6,
  rows: [1, 2, 3, 4, 5, 6].map((points) => ({
    from: points,
    to: points,
    text: counted(points, 'point'),
    result: points,
  })),
};

/** Gives the section's new running total. */
function add(target: Piece, section: Line['section'], points: number): number {
  if (target.kind !== 'ship') return (target.damage += points);
  return section === 'hull' ? 0 : (target.damage[section] += points);
}

function sideEffect(play: Play, cup: Cup, target: Piece, section: Line['section']): SideEffect {
  const { battle, tables } = play;
  const { result } = cup.read(tables.effects[section === 'rigging' ? 'rigging' : 'hull']);
  const rolls = cup.take();
  switch (result) {
    case 'nothing':
      return { result, rolls };
    case 'damage':
      return { result, points: cup.read(MORE_DAMAGE).result, rolls: [...rolls, ...cup.take()] };
    case 'gun': {
      const sound = target.guns.filter(({ wrecked }) => !wrecked);
      const gun = pick(cup, 'Which gun', sound, (each: Gun) => gunName(target.guns, each));
      if (gun) gun.wrecked = true;
      return {
        result,
        gun: gun ? target.guns.indexOf(gun) : null,
        rolls: [...rolls, ...cup.take()],
      };
    }
    case 'crew': {
      const aboard = battle.figures.filter((each) => each.on === target.place && isStanding(each));
      const figure = pick(cup, 'Who is hit', aboard, ({ name }) => name);
      return { result, wound: figure ? wound(play, cup, figure, [], cup.take()) : null, rolls };
    }
  }
}

/** SKM-9: one roll for each full ten of the running total, counting what the rolls themselves add. */
export function strike(
  play: Play,
  cup: Cup,
  firer: Piece,
  target: Piece,
  { section, points }: Pick<Line, 'section' | 'points'>,
): SideEffect[] {
  const { everyPoints } = play.tables.effects;
  const quarters = target.kind === 'ship' ? quartersLost(target) : 0;
  let total = add(target, section, points);
  const effects: SideEffect[] = [];
  for (let tens = Math.floor((total - points) / everyPoints); (tens + 1) * everyPoints <= total;) {
    const effect = sideEffect(play, cup.part(`effect ${++tens}`), target, section);
    if (effect.result === 'damage') total = add(target, section, effect.points);
    effects.push(effect);
  }
  if (target.kind !== 'ship') return effects;
  target.hitsTaken++;
  if (target.sinksIn !== null) return effects;
  target.harmedBy = firer.place;
  const { place: ship } = target;
  if (quartersLost(target) > quarters) {
    tell(play, { kind: 'rigging-lost', ship, quarters: quartersLost(target), by: firer.place });
  }
  if (section !== 'rigging' && section !== 'hull' && total >= target.points[section]) {
    const own = cup.part('sinking');
    const turns = own.read(play.tables.sinking.turns).result;
    // This turn's end is counted off too, and is not one of the 1d3.
    target.sinksIn = turns + 1;
    tell(play, { kind: 'holed', ship, section, turns, by: firer.place }, own.take());
  }
  return effects;
}

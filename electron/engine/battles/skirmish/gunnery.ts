/** SKM-7, SKM-8, SKM-10: the guns fire and are loaded. All the fire of a turn is simultaneous. */
import type { Cup } from '../../dice/cup.ts';
import { markOf } from '../../tables/edits.ts';
import type { Check } from '../../tables/table.ts';
import { figureAt, holderOf, isInPlay, isStanding, pieceAt, piecesOf, sideAt } from './battle.ts';
import type { Gun, Piece } from './battle.ts';
import { strike } from './damage.ts';
import { isReady, lay, linesOf } from './laying.ts';
import { ruleFor } from './ordnance.ts';
import type { Fired, Shot } from './parts.ts';
import type { Tracks } from './passages.ts';
import { cupFor, type Play, type Scene } from './play.ts';
import { gunCrews } from './posts.ts';
import { gunName, SHOT_NAMES } from './words.ts';
import { lowered, rollOf, shotModifiers, wound } from './wounds.ts';

export interface Laid {
  firer: Piece;
  gun: Gun;
  shot: Shot;
}

export function toHit(name: string, rule: string, title: string, chancePct: number): Check {
  return { name, rule, title, sides: 100, from: 1, to: chancePct, yes: 'A hit', no: 'A miss' };
}

export function layGuns(scene: Scene, tracks: Tracks): Laid[] {
  const laid: Laid[] = [];
  for (const firer of piecesOf(scene.battle)) {
    if (!isInPlay(firer) || firer.guns.length === 0) continue;
    const crews = gunCrews(scene, firer);
    for (const [at, gun] of firer.guns.entries()) {
      const hands = crews[at] ?? 0;
      if (!isReady(gun, hands)) continue;
      const lines = linesOf(scene, firer, gun, tracks);
      if (lines.length === 0) continue;
      const { shot } = lay(scene, firer, gun, { tracks, lines, hands });
      if (shot) laid.push({ firer, gun, shot });
    }
  }
  return laid.sort((a, b) => a.shot.step - b.shot.step);
}

function checkFor({ battle, tables }: Scene, { firer, gun, shot }: Laid): Check {
  const what = `${gunName(firer.guns, gun)}, ${lowered(SHOT_NAMES[shot.shot])}`;
  const title = `${what} at ${pieceAt(battle, shot.target).name}, ${shot.rangeCm} cm`;
  const mark = markOf(tables.guns[gun.type]);
  return toHit(`gun ${shot.gun}`, ruleFor(gun.type, shot.shot), title + mark, shot.chancePct);
}

/** SKM-7: each figure under the template has his own die, whether or not the shot hit its mark. */
function sweep(play: Play, cup: Cup, { under = [] }: Shot): Fired['swept'] {
  const marks = under
    .map((each) => ({ man: figureAt(play.battle, each.figure), ...each }))
    .filter(({ man }) => isStanding(man))
    .map((each) => {
      const title = `${each.man.name}, under the template`;
      return { check: toHit(`under ${each.figure}`, 'SKM-7', title, each.chancePct), ...each };
    });
  if (marks.length > 1) cup.askTogether(() => marks.map(({ check }) => cup.throwFor(check)));
  return marks.map(({ figure, man, points, check }) => {
    const hit = cup.passes(check);
    const roll = rollOf(cup);
    return {
      figure,
      roll,
      wound: hit ? wound(play, cup, man, shotModifiers(play, man, points)) : null,
    };
  });
}

export function workFor({ tables }: Pick<Scene, 'tables'>, { crew }: Piece, { type }: Gun): number {
  return Math.max(1, tables.guns[type].work + tables.gunnery.crewWork[crew]);
}

export function fireGuns(play: Play, laid: Laid[]): void {
  const { battle, tables, record } = play;
  const asked = new Set<Piece>();
  for (const each of laid) {
    const { firer, gun, shot } = each;
    const cup = cupFor(play, firer, 'guns', `${firer.name} fires`);
    if (!asked.has(firer)) {
      const hers = (): Laid[] => laid.filter((other) => other.firer === firer);
      cup.askTogether(() => hers().map((other) => cup.throwFor(checkFor(play, other))));
      asked.add(firer);
    }
    const hit = cup.passes(checkFor(play, each));
    const roll = rollOf(cup);
    const own = cup.part(shot.gun);
    const effects = hit ? strike(play, own, firer, pieceAt(battle, shot.target), shot) : [];
    record.shots.push({ roll, hit, effects, swept: sweep(play, own, shot), ...shot });
    gun.loading =
      workFor(play, firer, gun) + (shot.shot === 'double' ? tables.gunnery.doubleWork : 0);
    if (++gun.fired === gun.rounds) gun.spent = true;
    const side = sideAt(battle, holderOf(firer));
    side.shots++;
    side.hits += Number(hit);
  }
}

/** Each hand at a gun that did not fire does a turn's work on it. Nobody loads in a sinking ship. */
export function loadGuns(play: Play): void {
  const { battle, record } = play;
  for (const piece of piecesOf(battle)) {
    if (!isInPlay(piece) || (piece.kind === 'ship' && piece.sinksIn !== null)) continue;
    if (piece.guns.every(({ loading }) => loading === 0)) continue;
    const crews = gunCrews(play, piece);
    for (const [at, gun] of piece.guns.entries()) {
      if (record.shots.some((shot) => shot.ship === piece.place && shot.gun === at)) continue;
      gun.loading = Math.max(0, gun.loading - (crews[at] ?? 0));
    }
  }
}

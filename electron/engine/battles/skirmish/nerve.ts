/** SKM-10: ships strike, and batteries fall silent. */
import type { Modifier } from '../../dice/roll.ts';
import { round } from '../../plane.ts';
import { crewModifier, modifiersOf } from '../sailing/checks.ts';
import { gapCm } from '../sailing/hulls.ts';
import { handsOn, hullShareLost, isAble, isBoarded, isInPlay, isStanding } from './battle.ts';
import { canFire, quartersLost, targetsOf, type Gun, type Ship, type Site } from './battle.ts';
import { isGunboat } from './ordnance.ts';
import { cupFor, tell, type Play, type Scene } from './play.ts';
import { hasCaptor, strikeColours } from './prizes.ts';

const CRIPPLED_QUARTERS = 3;

function isServiceable(gun: Gun): boolean {
  return canFire(gun) && gun.mount !== 'rail';
}

/** What makes her think of striking. With nothing, she does not throw. */
export function distressOf({ battle, tables: { nerve } }: Scene, ship: Ship): Modifier[] {
  const people = battle.figures.filter(({ home }) => home === ship.place);
  const captain = people.find(({ role }) => role === 'captain');
  const distress = modifiersOf([
    hullShareLost(ship) >= nerve.batteredShare && ['A hull section nearly gone', nerve.battered],
    people.filter(isAble).length * 2 <= people.length && ['Half her people gone', nerve.halfCrew],
    !ship.guns.some(isServiceable) && ['No gun to fight', nerve.noGuns],
    quartersLost(ship) >= CRIPPLED_QUARTERS && ['Crippled aloft', nerve.crippled],
    isGunboat(ship) && ['A gunboat', nerve.gunboat],
    ship.trader && ['A merchant ship', nerve.trader],
  ]);
  // The loss of her captain makes any distress worse, but is none by itself.
  const isLeaderless = distress.length > 0 && captain !== undefined && !isStanding(captain);
  return [
    ...distress,
    ...modifiersOf([isLeaderless && ['Her captain has fallen', nerve.noCaptain]]),
  ];
}

function isHurt({ battle, record }: Play, { place }: Ship): boolean {
  const isHers = (figure: number): boolean => battle.figures[figure]?.on === place;
  return (
    record.shots.some(
      ({ target, hit, swept }) =>
        (hit && target === place) ||
        swept.some(({ figure, wound }) => wound?.health && isHers(figure)),
    ) ||
    record.smallArms.some(
      ({ target, wounds }) => target === place && wounds.some(({ health }) => health),
    )
  );
}

/** An armed enemy is within hail of a merchant ship. */
function isSummoned({ battle, tables }: Scene, ship: Ship): boolean {
  if (!ship.trader) return false;
  return targetsOf(battle, ship.side).some(
    (enemy) =>
      enemy.kind === 'ship' &&
      enemy.lost === null &&
      !enemy.trader &&
      gapCm(ship, ship, enemy, enemy) <= tables.nerve.hailCm,
  );
}

/** All throw before any strikes, so that no ship gains by her place in the list. */
export function testNerve(play: Play): void {
  const { battle, tables } = play;
  const open = battle.ships.filter(
    (ship) => isInPlay(ship) && ship.sinksIn === null && !isBoarded(battle, ship),
  );
  const striking = open.flatMap((ship) => {
    const isAway = battle.figures.some((each) => each.from === ship.place && isAble(each));
    const isEmpty = handsOn(battle, ship).length === 0 && !isAway;
    if (ship.lost === 'taken') {
      if (isEmpty) ship.lost = 'struck';
      return [];
    }
    if (ship.orders.strike || isEmpty) return [{ ship, rolls: [] }];
    const distress = isHurt(play, ship) || isSummoned(play, ship) ? distressOf(play, ship) : [];
    if (distress.length === 0 || !hasCaptor(battle, ship)) return [];
    const cup = cupFor(play, ship, 'nerve', `Will ${ship.name} strike?`);
    const modifiers = [...distress, ...modifiersOf([crewModifier(ship.crew, tables.nerve.crew)])];
    if (cup.passes(tables.nerve.check, { modifiers })) return [{ ship, rolls: cup.take() }];
    tell(play, { kind: 'stood-firm', ship: ship.place }, cup.take());
    return [];
  });
  for (const { ship, rolls } of striking) strikeColours(play, ship, rolls);
}

/** A battery is silenced with its works, its guns or its people all gone. */
export function assessBattery(play: Play, site: Site): void {
  const { battle, record, incidents } = play;
  const { battery, condition, guns, place } = site;
  if (!battery || !isInPlay(site)) return;
  const wrecked = guns.filter((gun) => gun.wrecked).length;
  const isSilenced =
    site.damage >= site.points || wrecked === guns.length || handsOn(battle, site).length === 0;
  const by = record.shots.findLast(({ target, hit }) => hit && target === place)?.ship ?? null;
  if (by === null && !isSilenced) return;
  condition.gunsLost = Math.max(
    condition.gunsLost,
    Math.floor((battery.guns * wrecked) / guns.length),
  );
  condition.damage = isSilenced
    ? 1
    : Math.max(condition.damage, round(site.damage / site.points, 3));
  if (!isSilenced) return;
  incidents.push({ kind: 'knocked-out', ship: place });
  tell(play, { kind: 'silenced', ship: place, by });
}

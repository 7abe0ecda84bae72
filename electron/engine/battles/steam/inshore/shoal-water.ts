import type { Cup } from '../../../dice/cup.ts';
import { ahead, distance, type Point } from '../../../plane.ts';
import { bestSpeedKn, hurtOf, shipAt, type Battle, type Warship } from '../battle.ts';
import { rollFloodingOccurrence } from '../flooding.ts';
import { helmsOf, type Helm } from '../helm.ts';
import { moveShips, type Check, type Track } from '../movement.ts';
import { divisionOf, type Division } from '../orders.ts';
import { cupFor, noteUnscathed, seaOf, type Play } from '../play.ts';
import type { SteamTables } from '../tables.ts';
import { coastOf, type Coast } from './coast.ts';
import {
  floodingOnGrounding,
  nearestHazard,
  rollForHazard,
  type Approach,
  type Shoals,
} from './hazards.ts';
import type { Inshore } from './inshore.ts';
import { breaksUp, getsOff, isTowedOff, triesLeft } from './refloating.ts';
import { NEARSHORE } from './tables.ts';

const SHEERS_DEG = [0, 20, -20, 45, -45, 70, -70, 90, -90, 120, -120];

/** What NSH-6's dice made of a ship's move. */
interface Mishap extends ReturnType<typeof rollForHazard> {
  ship: Warship;
  approach: Approach;
  /** The step of her move that takes her nearest. */
  step: number;
  cup: Cup;
}

export function pointsOf({ steps }: Track): Point[] {
  return steps.map(({ position }) => position);
}

export function hasMoved({ ship }: Track): boolean {
  return distance(ship.cameFrom, ship.position) > 0;
}

/** NSH-8: a ship that has got off does not roll for that hazard while she backs clear. */
export function shoalsFor({ pilotage }: Warship, inshore: Inshore): Shoals {
  if (pilotage.groundedOn === null) return inshore;
  const hazards = inshore.hazards.filter(({ name }) => name !== pilotage.groundedOn);
  return { hazards, channels: inshore.channels };
}

/** A captain edges along a shore that lies in his road. Only the player's own helm stands on. */
function keptOff(ship: Warship, helm: Helm, coast: Coast): Helm {
  const { lookoutYd, berthYd } = NEARSHORE.coast;
  return () => {
    const { courseDeg, speedKn } = helm();
    const sheerDeg = SHEERS_DEG.find((deg) =>
      coast.isClear(ship.position, ahead(ship.position, courseDeg + deg, lookoutYd), berthYd),
    );
    return { courseDeg: courseDeg + (sheerDeg ?? 0), speedKn };
  };
}

/** The move that the orders and the land allow, with whatever the hazards have done. */
export function moveBesideLand(
  battle: Battle,
  divisions: readonly Division[],
  tables: SteamTables,
  mishaps: Mishap[] = [],
): Track[] {
  const helms = helmsOf(battle, divisions, tables);
  if (!battle.inshore) return moveShips(helms, tables);
  const coast = coastOf(battle.inshore, battle);
  const inshoreHelms = helms.map(([ship, ordered]): [Warship, Helm] => {
    const { byCaptain, ships } = divisionOf(battle, ship);
    const standsOn = ship.jammed !== 0 || (!byCaptain && ships[0] === ship.place);
    const helm = standsOn ? ordered : keptOff(ship, ordered, coast);
    if (!mishaps.some((each) => each.ship === ship && each.effect === 'slow')) return [ship, helm];
    const mostKn = bestSpeedKn(ship) * tables.nearshore.hazards.slowShare;
    ship.speedKn = Math.min(ship.speedKn, mostKn);
    return [
      ship,
      () => ({ courseDeg: helm().courseDeg, speedKn: Math.min(mostKn, helm().speedKn) }),
    ];
  });
  const check: Check = (ship, next, step) => {
    ship.aground ||= mishaps.some(
      (each) => each.ship === ship && each.effect === 'aground' && each.step <= step + 1,
    );
    if (!coast.isClear(ship.position, next.position, NEARSHORE.coast.berthYd)) {
      return { ...next, position: ship.position, speedKn: 0 };
    }
    return ship.aground ? { ...next, speedKn: 0 } : next;
  };
  return moveShips(inshoreHelms, tables, check);
}

/** NSH-8: left to himself, a captain leaves her aground if she would be likely to sink afloat. */
export function meansToRefloat(ship: Warship): boolean {
  const { refloat } = ship.orders;
  if (refloat !== 'captain') return refloat === 'try';
  return !ship.leaking || hurtOf(ship) < NEARSHORE.admiral.staysAgroundFromHurt;
}

export function mayYetGetOff({ aground, pilotage }: Warship): boolean {
  return aground && triesLeft(pilotage.failures) > 0;
}

/** NSH-8: her own try, and then her tug's. */
function tryToGetOff(ship: Warship, { options }: Inshore, play: Play): void {
  const { pilotage, towedBy } = ship;
  const cup = cupFor(play, ship, 'aground');
  let off = false;
  if (triesLeft(pilotage.failures) > 0) {
    off = getsOff(pilotage.failures, options.refloatOnD6, cup, play.tables.nearshore);
    if (!off) pilotage.failures++;
  }
  if (!off && towedBy !== null)
    off = isTowedOff(ship.size, shipAt(play.battle, towedBy).size, cup, play.tables.nearshore);
  ship.aground = !off;
  const rolls = cup.take();
  if (rolls.length === 0) return;
  play.incidents.push({ kind: off ? 'refloated' : 'still-aground', ship: ship.place, rolls });
}

/** NSH-8. */
function rideOutStorm(ship: Warship, play: Play): void {
  const cup = cupFor(play, ship, 'storm');
  if (!breaksUp(ship.bottomTorn, cup, play.tables.nearshore)) {
    noteUnscathed(play, ship, cup.take());
    return;
  }
  ship.doom = 'wrecked';
  play.incidents.push({ kind: 'sunk', ship: ship.place, how: 'wrecked', rolls: cup.take() });
}

/** NSH-6: a ship that moves near a hazard rolls once, for the nearest. */
function sound(track: Track, inshore: Inshore, play: Play): Mishap[] {
  const { battle, tables } = play;
  const { ship } = track;
  const points = pointsOf(track);
  const approach =
    hasMoved(track) &&
    nearestHazard(shoalsFor(ship, inshore), points, tables.bracketYd, tables.nearshore);
  if (!approach) return [];
  const cup = cupFor(play, ship, 'hazard');
  const weather = { sea: seaOf(battle, tables), hazardsSorted: inshore.options.hazardsSorted };
  const result = rollForHazard(approach.hazard.kind, approach.band, weather, cup, tables.nearshore);
  const awayYd = points.map((point) => distance(point, approach.at));
  return [{ ...result, ship, approach, step: awayYd.indexOf(Math.min(...awayYd)), cup }];
}

function suffer({ ship, approach, effect, floods, tearsBottom, cup }: Mishap, play: Play): void {
  const { battle, tables, incidents } = play;
  if (effect === 'clear') {
    noteUnscathed(play, ship, cup.take());
    return;
  }
  const { kind: hazard, name } = approach.hazard;
  const kind = effect === 'slow' ? 'slowed' : 'grounded';
  incidents.push({ kind, ship: ship.place, hazard, name, rolls: cup.take() });
  if (effect === 'slow') return;
  ship.bottomTorn ||= tearsBottom;
  ship.pilotage.groundedOn = name;
  ship.pilotage.failures = 0;
  const { attackValue: attack, modifiers } = floodingOnGrounding(
    seaOf(battle, tables),
    tables.nearshore,
  );
  for (let flood = 0; flood < floods; flood++) {
    const holing = { attack, modifiers, rule: 'NSH-6', mortal: 'wrecked' } as const;
    rollFloodingOccurrence(ship, holing, cup.part(flood), play);
  }
}

function noteBackedClear(
  ship: Warship,
  { hazards }: Inshore,
  { bracketYd, nearshore }: SteamTables,
): void {
  const { pilotage } = ship;
  if (pilotage.groundedOn === null || ship.aground) return;
  const shoals = {
    hazards: hazards.filter(({ name }) => name === pilotage.groundedOn),
    channels: [],
  };
  if (!nearestHazard(shoals, [ship.position], bracketYd, nearshore)) pilotage.groundedOn = null;
}

/** STM-1's movement phase. A move is tried, and is made over again if a hazard cuts it short. */
export function moveInshore(inshore: Inshore, play: Play): Track[] {
  const { battle, tables } = play;
  const stranded = (): Warship[] => battle.ships.filter((ship) => ship.aground && !ship.lost);
  for (const ship of stranded().filter(meansToRefloat)) tryToGetOff(ship, inshore, play);
  const before = battle.ships.map((ship) => {
    const { position, courseDeg, speedKn, steadyTurns } = ship;
    return [ship, { position, courseDeg, speedKn, steadyTurns }] as const;
  });
  let tracks = moveBesideLand(battle, battle.divisions, tables);
  const mishaps = tracks.flatMap((track) => sound(track, inshore, play));
  if (mishaps.some(({ effect }) => effect !== 'clear')) {
    for (const [ship, way] of before) Object.assign(ship, way);
    tracks = moveBesideLand(battle, battle.divisions, tables, mishaps);
  }
  for (const mishap of mishaps) suffer(mishap, play);
  for (const { ship } of tracks) noteBackedClear(ship, inshore, tables);
  if (seaOf(battle, tables) === 'storm') {
    for (const ship of stranded().filter(({ doom }) => doom === null)) rideOutStorm(ship, play);
  }
  return tracks;
}

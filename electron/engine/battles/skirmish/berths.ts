/** HND-1: where ships lie as a skirmish opens. */
import { bearingDeg, distance, round, roundPoint, type Point } from '../../plane.ts';
import type { Aim } from '../contact.ts';
import { gapCm } from '../sailing/hulls.ts';
import { nearestWhere } from '../shoreline.ts';
import type { Battle, Ship } from './battle.ts';
import { rangesOf } from './ending.ts';
import { along } from './helm.ts';
import type { Scene } from './play.ts';
import { CM_A_UNIT, isAshore, seaRoomCm } from './shore.ts';
import type { SkirmishTables } from './tables.ts';

/** A side that is brought up to the opening range is left so far off any shore in its way. */
const OFFING_CM = 60;

/** Each ship begins afloat, and clear of those listed before her. */
export function findBerths(battle: Battle): void {
  const grown = ({ x, y }: Point): Point => roundPoint({ x: x * CM_A_UNIT, y: y * CM_A_UNIT });
  for (const ship of battle.ships) {
    const isClear = (position: Point): boolean =>
      !isAshore(battle, position) &&
      battle.ships
        .slice(0, ship.place)
        .every((other) => gapCm(ship, { position, courseDeg: ship.courseDeg }, other, other) >= 0);
    if (isClear(ship.position)) continue;
    const { x, y } = ship.position;
    const from = { x: x / CM_A_UNIT, y: y / CM_A_UNIT };
    ship.position = grown(nearestWhere(from, (point) => isClear(grown(point))));
  }
}

export function openingCm({ sides }: { sides: { aim: Aim }[] }, { scale }: SkirmishTables): number {
  const isChase = sides.filter(({ aim }) => aim === 'escape').length === 1;
  return isChase ? Math.min(scale.chaseCm, scale.openingCm) : scale.openingCm;
}

/** The long approach is not played: the sides that can move are brought straight in to the opening range. */
export function closeUp({ battle, tables }: Scene): void {
  const overCm = Math.min(...rangesOf(battle)) - openingCm(battle, tables);
  if (overCm <= 0 || overCm === Infinity) return;
  const fleets = [0, 1].map((side) => battle.ships.filter((ship) => ship.side === side));
  const [ours = [], theirs = []] = fleets.map((ships, side) => [
    ...ships,
    ...battle.sites.filter((site) => site.side === side && site.marked),
  ]);
  const [nearest] = ours
    .flatMap((one) => theirs.map((other) => [one.position, other.position] as const))
    .sort((a, b) => distance(...a) - distance(...b));
  if (!nearest) return;
  const isFree = (ships: Ship[]): boolean =>
    ships.length > 0 && !ships.some(({ aground, anchored }) => aground || anchored);
  const free = fleets.filter(isFree);
  for (const ships of free) {
    const [from, to] = ships === fleets[0] ? nearest : [nearest[1], nearest[0]];
    const courseDeg = bearingDeg(from, to);
    const roomCm = ships.map(({ position }) =>
      seaRoomCm(battle, { position, courseDeg }, overCm / free.length, OFFING_CM),
    );
    const byCm = round(Math.min(...roomCm), 2);
    for (const ship of ships) {
      ship.position = roundPoint(along({ position: ship.position, courseDeg }, byCm));
    }
  }
}

import { COMPASS_POINTS } from '../engine/battles/sailing/wind.ts';
import type { Civilian } from '../engine/campaign/events.ts';
import type { Report, ShipCount } from '../engine/campaign/state.ts';
import { compassDeg, sum, turnDeg } from '../engine/plane.ts';
import { isTrader } from '../engine/ships/sail.ts';
import type { ShipKind } from '../engine/ships/ship-class.ts';
import { several, withArticle } from './numbers.ts';
import { listOf, plainText } from './prose.ts';

/** Each sector runs out to so many degrees from the bow. */
const SECTORS: readonly { toDeg: number; words: (hand: string) => string }[] = [
  { toDeg: 5, words: () => 'right ahead' },
  { toDeg: 20, words: (hand) => `fine on the ${hand} bow` },
  { toDeg: 67, words: (hand) => `on the ${hand} bow` },
  { toDeg: 112, words: (hand) => `on the ${hand} beam` },
  { toDeg: 170, words: (hand) => `on the ${hand} quarter` },
];

/** "Danish ferry". */
export function vesselTitle({ adjective, rig }: Pick<Civilian, 'adjective' | 'rig'>): string {
  return `${adjective} ${rig}`;
}

/** "two armoured cruisers and a light cruiser". */
export function shipsInWords(ships: readonly ShipCount<ShipKind>[]): string {
  const kinds = ships
    .filter(({ count }) => count > 0)
    .map(({ count, sail, type }) => several(sail ?? count, type));
  return kinds.length > 0 ? plainText(listOf(kinds)) : 'warships';
}

/** What a ship in the account of a battle is called. */
export function kindOf({ type, called }: { type: ShipKind; called?: ShipKind }): ShipKind {
  return called ?? type;
}

export function areTraders(seen: readonly ShipCount[]): boolean {
  return seen.length > 0 && seen.every(isTrader);
}

const SMALL_FRY: readonly ShipKind[] = ['schooner', 'cutter', 'lugger', 'gunboat'];
const MOST_SMALL_FRY = 2;

/** One or two of the little vessels with which narrow seas swarm. */
export function areSmallFry(seen: readonly ShipCount<ShipKind>[]): boolean {
  const count = sum(seen.map((each) => each.count));
  return count > 0 && count <= MOST_SMALL_FRY && seen.every(({ type }) => SMALL_FRY.includes(type));
}

export function isOneShip(seen: readonly ShipCount[]): boolean {
  return sum(seen.map(({ count, sail }) => sail ?? count)) === 1;
}

/** "on the starboard bow". Starboard is positive. */
export function bearingInWords(offBowDeg: number, port = 'port'): string {
  const angleDeg = turnDeg(0, offBowDeg);
  const sector = SECTORS.find(({ toDeg }) => Math.abs(angleDeg) <= toDeg);
  return sector?.words(angleDeg > 0 ? 'starboard' : port) ?? 'right astern';
}

/** "south-west". */
export function compassPoint(deg: number): string {
  const point = Math.round((compassDeg(deg) / 360) * COMPASS_POINTS.length);
  return COMPASS_POINTS[point] ?? 'north';
}

/** "intercepted from a neutral liner". */
export function sourceInWords({ source, from }: Pick<Report, 'source' | 'from'>): string {
  switch (source) {
    case 'sighting':
      return `sighted by ${from ?? 'our own ships'}`;
    case 'civilian wireless':
      return `intercepted from ${withArticle(from ?? 'merchant ship')}`;
    case 'neutral cipher':
      return 'a neutral warship’s cipher, overheard';
    case 'enemy cipher':
      return 'the enemy’s cipher, overheard';
    case 'story':
      return `told in port by ${withArticle(from ?? 'merchant ship')}`;
    case 'master':
      return `from the master of ${withArticle(from ?? 'vessel that we stopped')}`;
    case 'gunfire':
      return 'gunfire heard';
    case 'coast watch':
      return `seen from the shore at ${from ?? 'a signal station'}`;
    case 'agent':
      return `from an agent at ${from ?? 'their base'}`;
    case 'port under fire':
      return `${from ?? 'a port'} under fire`;
    case 'overdue':
      return `${withArticle(from ?? 'merchant ship')} overdue`;
    case 'mine':
      return `a mine struck by ${from ?? 'a ship'}`;
  }
}

/** "two light cruisers steering north", or only "warships". */
export function reportedShips({ ships, courseDeg }: Report): string {
  const course = courseDeg === null ? '' : ` steering ${compassPoint(courseDeg)}`;
  return `${shipsInWords(ships ?? [])}${course}`;
}

import { totalOf, type Cup } from '../../../dice/cup.ts';
import { marked, type Dice } from '../../../dice/dice.ts';
import type { Modifier, Roll } from '../../../dice/roll.ts';
import type { Throw } from '../../../dice/throw.ts';
import {
  ahead,
  bearingDeg,
  distance,
  nearestOnLeg,
  roundPoint,
  turnDeg,
  type Point,
} from '../../../plane.ts';
import { markOf } from '../../../tables/edits.ts';
import { YARDS_PER_METRE, YARDS_PER_NM } from '../../yards.ts';
import { NEARSHORE, type Nearshore } from './tables.ts';

const YARDS_PER_CABLE = YARDS_PER_NM / 10;
const SIDES = 6;

/** NSH-10, NSH-11: a mine that has been spotted or has exploded. Both sides know of it. */
export interface MarkedMine {
  position: Point;
  /** The side that laid it. */
  side: number;
  year: number;
  live: boolean;
}

interface Heading {
  position: Point;
  courseDeg: number;
}

/** NSH-9: at the end of every third turn in which she moves. */
export function isDueToRoll(
  turnsMoved: number,
  { mines = NEARSHORE.mines }: Partial<Nearshore> = {},
): boolean {
  return turnsMoved > 0 && turnsMoved % mines.everyTurns === 0;
}

/** NSH-9: a friend on a parallel course is directly ahead of her, within three cables. */
export function isFollowing(
  ship: Heading,
  friends: readonly Heading[],
  { mines }: Nearshore = NEARSHORE,
): boolean {
  const offBowDeg = (deg: number): number => Math.abs(turnDeg(ship.courseDeg, deg));
  return friends.some(
    (friend) =>
      friend !== ship &&
      distance(ship.position, friend.position) <= mines.followingCables * YARDS_PER_CABLE &&
      offBowDeg(friend.courseDeg) <= mines.parallelWithinDeg &&
      offBowDeg(bearingDeg(ship.position, friend.position)) <= mines.aheadWithinDeg,
  );
}

/** NSH-9. */
export function mineModifiers(
  ship: { position: Point; side: number; speedKn: number },
  { night, searchlight }: { night: boolean; searchlight: boolean },
  known: readonly MarkedMine[],
  { mines }: Nearshore = NEARSHORE,
): Modifier[] {
  const awayNm = ({ position }: MarkedMine): number =>
    distance(ship.position, position) / YARDS_PER_NM;
  const enemyNm = known.filter(({ side }) => side !== ship.side).map(awayNm);
  const friendlyNm = known.filter(({ side }) => side === ship.side).map(awayNm);
  const { modifiers } = mines;
  const applying: Modifier[] = [];
  if (enemyNm.length > 0 && Math.min(...enemyNm) > mines.knownNm) applying.push(modifiers.enemyFar);
  if (Math.min(...friendlyNm) < mines.knownNm) applying.push(modifiers.friendlyNear);
  if (ship.speedKn > mines.fastOverKn) applying.push(modifiers.fast);
  if (night) applying.push(searchlight ? modifiers.searchlight : modifiers.night);
  return applying;
}

const FINDINGS = {
  nothing: 'No doubles',
  'false alarm': 'False alarm',
  hit: 'She is leading, and strikes a mine',
  spotted: 'She is following, and spots a mine',
};
export type Finding = keyof typeof FINDINGS;

function findingOf(
  total: number,
  following: boolean,
  { mines = NEARSHORE.mines }: Partial<Nearshore> = {},
): Finding {
  if (total < mines.fromTotal) return 'false alarm';
  return following ? 'spotted' : 'hit';
}

function keysOf(key: string): [string, string] {
  return [`${key}/NSH-9/mines/0`, `${key}/NSH-9/mines/1`];
}

/** What `rollForMines` throws. */
export function minesThrow(
  modifiers: Modifier[],
  key: string,
  { mines = NEARSHORE.mines }: Partial<Nearshore> = {},
): Throw {
  const note = `Only doubles count. One die is then modified, and ${mines.fromTotal} or more is a mine.`;
  const heading = { rule: 'NSH-9', title: `Mines${markOf(mines)}`, sides: SIDES };
  return { ...heading, keys: keysOf(key), modifiers, added: 0, bands: [], note };
}

/** NSH-9: 2d6. On doubles, the number on one die is modified and read. */
export function rollForMines(
  { following, modifiers }: { following: boolean; modifiers: Modifier[] },
  dice: Dice,
  key: string,
  nearshore: Nearshore = NEARSHORE,
): { finding: Finding; roll: Roll } {
  const keys = keysOf(key);
  const first = dice(keys[0], SIDES);
  const second = dice(keys[1], SIDES);
  const doubles = first === second;
  const total = doubles ? first + totalOf(modifiers) : first + second;
  const finding = doubles ? findingOf(total, following, nearshore) : 'nothing';
  const roll: Roll = {
    rule: 'NSH-9',
    title: (doubles ? 'Mines: doubles, so one die counts' : 'Mines') + markOf(nearshore.mines),
    sides: SIDES,
    faces: [first, second],
    modifiers: doubles ? modifiers : [],
    needs: null,
    total,
    row: FINDINGS[finding],
    secret: false,
  };
  return { finding, roll: marked(roll, dice, keys) };
}

/** NSH-10. */
export function attackValueOf(
  year: number,
  { mines = NEARSHORE.mines }: Partial<Nearshore> = {},
): number {
  const { early, late, lateFromYear } = mines.attackValues;
  return year >= lateFromYear ? late : early;
}

/** NSH-11: where the mine that a ship has spotted lies. */
export function placeSpottedMine(
  { position, courseDeg }: Heading,
  cup: Cup,
  { mines }: Nearshore = NEARSHORE,
): Point {
  const offBowDeg = cup.read(mines.bearing).result;
  const awayYd = cup.read(mines.distance).result * YARDS_PER_METRE;
  return roundPoint(ahead(position, courseDeg + offBowDeg, awayYd), 0);
}

/** NSH-10, NSH-11: an exploded mine is harmless. */
export function touches(
  track: readonly Point[],
  { position, live }: MarkedMine,
  { mines }: Nearshore = NEARSHORE,
): boolean {
  return (
    live &&
    track.some(
      (to, leg) =>
        distance(position, nearestOnLeg(position, track[leg - 1] ?? to, to)) <= mines.touchYd,
    )
  );
}

/** NSH-11. */
export function explodesAtTouch(cup: Cup, { mines }: Nearshore = NEARSHORE): boolean {
  return cup.passes(mines.touch);
}

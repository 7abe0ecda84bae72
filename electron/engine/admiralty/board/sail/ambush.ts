/** Where gunboats can waylay an enemy who has been reported. The admiralty and the player's staff both ask. */
import { passageSpeedKn } from '../../../campaign/force.ts';
import type { Outlook } from '../../../campaign/forecast.ts';
import { allowedTo } from '../../../campaign/navigation.ts';
import type { Report } from '../../../campaign/state.ts';
import type { World } from '../../../campaign/umpire.ts';
import type { BoardView } from '../board.ts';
import { HOUR } from '../../../clock.ts';
import { bearingDeg, distance, turnDeg, type Point } from '../../../plane.ts';
import { isTrader } from '../../../ships/sail.ts';
import type { Ship } from '../../../ships/ship.ts';
import { cruisingOf } from '../../../tables/cruising-tables.ts';
import { rowingNm } from './duties.ts';
import { lanesOf, MARK_NM } from './lanes.ts';
import { isGunboat, LIGHT_AIRS, windExpected } from './odds.ts';

/** The forecast, and the ways that trade may take. */
export interface Waters {
  world: World;
  view: Outlook & Pick<BoardView, 'commerce'>;
}

type Word = Pick<Report, 'at' | 'position' | 'ships' | 'courseDeg'>;

/** What a convoy is supposed to make good. */
const CONVOY_KN = 2.5;
/** No ambush is laid farther ahead of a report. */
export const AHEAD_NM = 70;
const ON_THE_LANE_NM = 12;
const ABEAM_DEG = 90;

/** Where the enemy should come, and in how many hours. */
interface Passing {
  position: Point;
  dueHours: number;
}

function alongTheLanes(board: Waters, { position, courseDeg, at }: Word): Passing[] {
  const ageHours = (board.view.now - at) / HOUR;
  return lanesOf(board, 'enemy').flatMap((lane) => {
    const offNm = lane.map((mark) => distance(mark, position));
    const nearest = offNm.indexOf(Math.min(...offNm));
    const [here, next] = lane.slice(nearest);
    if (!here || !next || distance(here, position) > ON_THE_LANE_NM) return [];
    const isAgainst =
      courseDeg !== null && Math.abs(turnDeg(courseDeg, bearingDeg(here, next))) > ABEAM_DEG;
    if (isAgainst) return [];
    return lane.slice(nearest, nearest + AHEAD_NM / MARK_NM).map((mark, ahead) => ({
      position: mark,
      dueHours: (ahead * MARK_NM) / CONVOY_KN - ageHours,
    }));
  });
}

/** The first of these places that a division can be at in time, with a wind that it can work in. */
export function ambushFor(
  board: Waters,
  force: { position: Point; ships: readonly Ship[] },
  passings: Passing[],
): Passing | undefined {
  const { world } = board;
  const { mostForce, reachNm } = cruisingOf(world).gunboats;
  const inReach = passings.filter(({ position }) => distance(force.position, position) <= reachNm);
  if (inReach.length === 0) return undefined;
  const rowingKn = passageSpeedKn(world, force.ships);
  return inReach.find(({ position, dueHours }) => {
    if (distance(force.position, position) / rowingKn > dueHours) return false;
    if (windExpected(board, position, dueHours).force > mostForce) return false;
    return (
      allowedTo(world, force, position) === position && rowingNm(board, force, position) !== null
    );
  });
}

/** A ship that is becalmed will be where she was seen, for as long as the calm holds. */
function whereBecalmed(board: Waters, { position }: Word): Passing[] {
  const isCalmIn = (hours: number): boolean =>
    windExpected(board, position, hours).force <= LIGHT_AIRS;
  const dueHours = [8, 4].find(isCalmIn);
  return dueHours !== undefined && isCalmIn(0) ? [{ position, dueHours }] : [];
}

export function passingsOf(board: Waters, word: Word): Passing[] {
  const { ships } = word;
  if (!ships || ships.some(isGunboat)) return [];
  return [
    ...whereBecalmed(board, word),
    ...(ships.some(isTrader) ? alongTheLanes(board, word) : []),
  ];
}

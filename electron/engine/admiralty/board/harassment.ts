import { lightAt } from '../../chart/sky.ts';
import { DAY, HOUR } from '../../clock.ts';
import { distance } from '../../plane.ts';
import type { Harassment, Reason } from '../reason.ts';
import { cupOf, type Board } from './board.ts';
import { isArmoured, isCapital, ready, slowestKn, withSteamUp } from './forces.ts';
import { sentAfter, type Intruder } from './intruder.ts';
import { layMines } from './missions/lay-mines.ts';
import { dispatch, launch, partyOf, routeOf } from './scheme.ts';
import { beyond } from './waters.ts';
import { hisWayOn, waysFor, type Way } from './ways.ts';

/** Boats must find him by day, to attack him by night. They have coal to follow him only so long. */
const BEFORE_DARK_HOURS = { wanted: 3, most: 6 };
/** A field is laid this far along his way home, unless there is one of ours within that of it. */
const MINES_NM = 55;

/** The navy list gives his slowest class, and these may be of a faster one. */
const SPEED_IN_HAND_KN = 3;
/** How long a force that was sent to hang on to him will do so. */
export const DOGGED_HOURS = 18;

function because({ report, stay }: Intruder, how: Harassment): Reason {
  return { kind: 'harassing', how, report, ...(stay && { stay }) };
}

function send(board: Board, intruder: Intruder, task: 'shadow' | 'night attack', way: Way): void {
  const { report } = intruder;
  const manner = { searchLine: true, stayHours: DOGGED_HOURS };
  const party = partyOf(task, way.passage, way.command, manner);
  dispatch(board, party, report.position, because(intruder, task)).heard = report.at;
}

/** One force of cruisers that he cannot catch goes to keep him in sight, and to report. */
export function shadow(board: Board, intruder: Intruder): void {
  const { ships } = intruder;
  if (!ships || sentAfter(board, intruder, 'shadow').length > 0) return;
  const hisKn = slowestKn(board.world, ships);
  const faster = withSteamUp(board, 'cruisers').filter(
    ({ bestSpeedKn }) => bestSpeedKn >= hisKn + SPEED_IN_HAND_KN,
  );
  const [way] = waysFor(board, faster, intruder);
  if (way) send(board, intruder, 'shadow', way);
}

/** The whole hours of light that are left to a force which gets there so many hours from now. */
function lightLeftHours({ world, view }: Board, { report }: Intruder, inHours: number): number {
  const place = world.chart.lonLatOf(report.position);
  const arrives = view.now + Math.ceil(inHours) * HOUR;
  let hours = 0;
  while (hours < DAY / HOUR && lightAt(place, arrives + hours * HOUR) === 'day') hours++;
  return hours;
}

/** A flotilla goes for him after dark. If he is staying, it waits in harbour for the evening. */
function attackByNight(board: Board, intruder: Intruder): void {
  if (sentAfter(board, intruder, 'night attack').length > 0) return;
  const armed = ready(board, 'flotilla').filter(({ ships }) =>
    ships.some(({ torpedoes }) => torpedoes > 0),
  );
  const [way] = waysFor(board, armed, intruder);
  if (!way) return;
  const hours = lightLeftHours(board, intruder, way.hours);
  if (intruder.stay) {
    const sailAt = board.view.now + Math.max(0, hours - BEFORE_DARK_HOURS.wanted) * HOUR;
    const command = { kind: 'sweep', sailAt, ...routeOf(way.passage) } as const;
    send(board, intruder, 'night attack', { ...way, command });
  } else if (hours <= BEFORE_DARK_HOURS.most) send(board, intruder, 'night attack', way);
}

function mineHisWayHome(board: Board, intruder: Intruder): void {
  const { report } = intruder;
  const [position] = beyond(hisWayOn(board, report.position)?.track ?? [], MINES_NM);
  if (!position || sentAfter(board, intruder, 'lay mines').length > 0) return;
  const isMined = board.view.tasks.minefields.some(
    ({ own, standing, centre }) => own && !standing && distance(centre, position) <= MINES_NM,
  );
  const target = { position, port: null, leastStrength: 0 };
  const scheme = isMined ? null : layMines(board, cupOf(board, report.id, 'mines'), target);
  if (scheme) launch(board, scheme, because(intruder, 'mines'));
}

/** What is done about heavy ships off the coast when nothing strong enough can reach them. */
export function harass(board: Board, intruder: Intruder): void {
  const { ships, isInshore, stay } = intruder;
  if (!ships?.some(isArmoured) || !(isInshore || stay)) return;
  shadow(board, intruder);
  if (ships.some(isCapital) && board.ledger.temper !== 'cautious') attackByNight(board, intruder);
  if (stay) mineHisWayHome(board, intruder);
}

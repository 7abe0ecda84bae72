import { isHomeward } from '../../../campaign/force.ts';
import type { World } from '../../../campaign/umpire.ts';
import type { ForceView } from '../../../campaign/view.ts';
import { HOUR, WATCH } from '../../../clock.ts';
import { distance, lengthOf, type Point } from '../../../plane.ts';
import { isTrader } from '../../../ships/sail.ts';
import { cruisingOf } from '../../../tables/cruising-tables.ts';
import type { Duty } from '../../books.ts';
import type { Reason } from '../../reason.ts';
import { decide, type Board } from '../board.ts';
import { isIdle, worstHurt } from '../forces.ts';
import { lineAcross } from '../waters.ts';

/** Any speed that a ship cannot reach is all plain sail. */
export const PLAIN_SAIL_KN = 12;
/** No way by sea is taken for gunboats that is this much longer than their reach. */
const ROUND_THE_POINT = 1.3;

/** In port with nothing to do, sound and stored. */
export function inHand(board: Board): ForceView[] {
  const { ledger, temper, tables } = board;
  return board.free.filter(
    (force) =>
      force.port !== null &&
      isIdle(force) &&
      !(force.id in ledger.duties) &&
      worstHurt(force).damage <= temper.mostDamage &&
      force.ships.every(
        (ship) => !isTrader(ship) && !ship.needsDock && ship.coalPct >= tables.sally.coalPct,
      ),
  );
}

export function isCruising(force: ForceView): boolean {
  return force.port === null && force.order.kind !== 'escort' && !isHomeward(force);
}

/** The miles that gunboats must row to a place, or null if it is beyond their reach. */
export function rowingNm(
  { world }: { world: World },
  { position }: Pick<ForceView, 'position'>,
  place: Point,
): number | null {
  const { reachNm } = cruisingOf(world).gunboats;
  if (distance(position, place) > reachNm) return null;
  const way = world.chart.route(position, place, { canal: false });
  return way && lengthOf(way) <= reachNm * ROUND_THE_POINT ? lengthOf(way) : null;
}

export interface Station {
  task: Duty['task'];
  position: Point;
  beatNm: number;
  /** From now, the passage included. */
  hours: number;
}

/** The force stands to and fro across a place, until it is relieved. */
export function post(board: Board, force: ForceView, station: Station, reason: Reason): Duty {
  const { now } = board.view;
  const { task, position, beatNm, hours } = station;
  const waypoints = [position, ...lineAcross(board, position, force.position, beatNm)];
  const command = { kind: 'patrol', forceId: force.id, waypoints, speedKn: PLAIN_SAIL_KN } as const;
  decide(board, force, command, reason);
  const until = Math.ceil((now + hours * HOUR) / WATCH) * WATCH;
  const missionId = `${force.id}/${now}`;
  return (board.ledger.duties[force.id] = { missionId, task, position, since: now, until });
}

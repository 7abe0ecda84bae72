import { HOUR } from '../../clock.ts';
import { distance, round, type Point } from '../../plane.ts';
import { coalPctOf } from '../coal.ts';
import { errandOf } from '../fleet/books.ts';
import { bestSpeedKn, isEngaged, strengthOf, touchesOf } from '../force.ts';
import { isInHand } from '../role/command.ts';
import type { Force } from '../state.ts';
import type { Seen } from '../view.ts';
import type { Alarm } from './books.ts';
import { paceOf } from './minutes.ts';

export interface Responder {
  forceId: string;
  /** At its best speed, as the gull flies. */
  hours: number;
}

function isFree(world: Seen, force: Force): boolean {
  const { state, house } = world;
  return (
    force.pool === null &&
    force.order.kind !== 'escort' &&
    errandOf(state, force) === undefined &&
    !isEngaged(state, force) &&
    touchesOf(state, force).length === 0 &&
    coalPctOf(world, force.ships) >= house.staff.ready.coalPct &&
    strengthOf(world, force.ships) >= house.staff.ready.strength
  );
}

function forcesInHand({ state }: Seen, side: string): Force[] {
  return state.forces.filter((force) => force.side === side && isInHand(state, force));
}

/** The player's forces that could be sent to a place, the soonest there first. */
export function respondersTo(world: Seen, side: string, position: Point): Responder[] {
  return forcesInHand(world, side)
    .filter((force) => isFree(world, force))
    .map(({ id, position: from, ships }) => ({
      forceId: id,
      hours: round(distance(from, position) / bestSpeedKn(world, ships, 0), 1),
    }))
    .sort((one, other) => one.hours - other.hours);
}

/** Whether it bears on one of his operations, or a force of his could get there in time. */
function concernsPlayer(world: Seen, side: string, { position }: Alarm): boolean {
  const isNearOperation = forcesInHand(world, side).some(
    (force) =>
      force.operation !== null &&
      distance(force.position, position) <= world.house.reports.urgentNm,
  );
  if (isNearOperation) return true;
  const [soonest] = respondersTo(world, side, position);
  return soonest !== undefined && soonest.hours <= paceOf(world).reachHours;
}

function standingAlarms(world: Seen): Alarm[] {
  const { staff, now } = world.state;
  return staff.alarms.filter(({ at }) => now - at <= paceOf(world).sameNewsHours * HOUR);
}

/** A rumour that he has been stopped for already is worth a second stop only once it is firm. */
function isNews(world: Seen, alarm: Alarm): boolean {
  const { staff, now } = world.state;
  const { sameNewsNm, rumourGapHours } = paceOf(world);
  const sinceStopMin = now - (staff.stops[0]?.at ?? -Infinity);
  if (!alarm.firm && sinceStopMin < rumourGapHours * HOUR) return false;
  return !standingAlarms(world).some(
    ({ position, firm }) =>
      distance(position, alarm.position) <= sameNewsNm && (firm || !alarm.firm),
  );
}

export function isWorthAStop(world: Seen, side: string, alarm: Alarm): boolean {
  const isFresh = world.state.now - alarm.at <= world.house.reports.urgentHours * HOUR;
  return isFresh && isNews(world, alarm) && concernsPlayer(world, side, alarm);
}

/** Word that a squadron has left port is always late and far off, but there is time to meet it. */
export function isWorthRaisingSteam(world: Seen, side: string, alarm: Alarm): boolean {
  return isNews(world, alarm) && respondersTo(world, side, alarm.position).length > 0;
}

export function raiseAlarm(world: Seen, { position, firm }: Alarm): void {
  const { staff, now } = world.state;
  staff.alarms = [...standingAlarms(world), { at: now, position, firm }];
}

import { DAY, HOUR } from '../../clock.ts';
import { distance } from '../../plane.ts';
import { isTrader } from '../../ships/sail.ts';
import type { Seen } from '../view.ts';
import { ambushesOf } from './ambushes.ts';
import { mayBeCaught, recallsOf, respondersTo, sortiesOf, type Word } from './answers.ts';
import type { Alarm } from './books.ts';
import { paceOf } from './minutes.ts';
import { forcesInHand } from './readiness.ts';

/** A war's wireless brings word of unnamed warships from the same waters nearly every day. */
const SAME_RUMOUR_IN_WAR_MIN = 4 * DAY;

function alarmOf({ at, position, ships, source }: Word): Alarm {
  return {
    at,
    position,
    firm: ships !== null && source !== 'agent',
    ...(ships === null && { unnamed: true }),
    ...(ships?.some(isTrader) && { trade: true }),
  };
}

/** A sortie is short, so its first word of the enemy counts, and any that is near an operation. */
function concernsSortie(world: Seen, side: string, word: Word): boolean {
  const isFirst = world.state.staff.alarms.length === 0;
  if (isFirst && respondersTo(world, side, word.position).length > 0) return true;
  return forcesInHand(world, side).some(
    ({ operation, position }) =>
      operation !== null && distance(position, word.position) <= world.house.reports.urgentNm,
  );
}

function standingAlarms(world: Seen): Alarm[] {
  const { staff, now } = world.state;
  const newsMin = paceOf(world).sameNewsHours * HOUR;
  const rumourMin = world.scenario.scope === 'war' ? SAME_RUMOUR_IN_WAR_MIN : newsMin;
  return staff.alarms.filter(({ at, unnamed }) => now - at <= (unnamed ? rumourMin : newsMin));
}

/** A rumour that he has been stopped for already is worth a second stop only once it is firm. */
function isNews(world: Seen, alarm: Alarm): boolean {
  const { staff, now } = world.state;
  const { sameNewsNm, rumourGapHours } = paceOf(world);
  const sinceStopMin = now - (staff.stops[0]?.at ?? -Infinity);
  if (!alarm.firm && sinceStopMin < rumourGapHours * HOUR) return false;
  return !standingAlarms(world).some(
    ({ position, firm, unnamed, trade }) =>
      trade === alarm.trade &&
      distance(position, alarm.position) <= sameNewsNm &&
      (unnamed ? alarm.unnamed : firm || !alarm.firm),
  );
}

/** In a war, word of the enemy is worth a stop only if there is an order to give about it. */
export function isWorthAStop(world: Seen, side: string, word: Word): boolean {
  if (!isNews(world, alarmOf(word))) return false;
  // Word that a squadron has left port is always late and far off, but there is time to meet it.
  if (word.source === 'agent') {
    return recallsOf(world, side, word).length > 0 || sortiesOf(world, side, word).length > 0;
  }
  if (world.state.now - word.at > world.house.reports.urgentHours * HOUR) return false;
  if (mayBeCaught(world, side, word) || ambushesOf(world, side, word).length > 0) return true;
  if (world.scenario.scope !== 'war') return concernsSortie(world, side, word);
  return recallsOf(world, side, word).length > 0;
}

export function raiseAlarm(world: Seen, word: Word): void {
  const { staff, now } = world.state;
  staff.alarms = [...standingAlarms(world), { ...alarmOf(word), at: now }];
}

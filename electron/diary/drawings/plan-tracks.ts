import type { Minute } from '../../engine/clock.ts';
import { between, distance, sum, type Point } from '../../engine/plane.ts';
import type { BattlePlan, PlanFix, PlanShip } from './types.ts';

const MOST_TIMES = 8;
const ROUND_MINUTES = [1, 5, 10, 15, 30, 60, 120];
/** A ship whose track lies this near a consort's, on average, is taken to be following her. */
const IN_COMPANY_PX = 45;
/** A ship astern passes the same place this much later at most. */
const ASTERN_MIN = 10;
const MOST_LEADERS_A_SIDE = 3;
/** The view does not wait for a ship that is this much further from the enemy than most are. */
const STRAGGLING_YD = 6000;

/** Null if she was not in sight then. */
export function fixAt({ passages }: PlanShip, at: Minute): PlanFix | null {
  for (const passage of passages) {
    const next = passage.findIndex((fix) => fix.at >= at);
    const [before, after] = [passage[next - 1], passage[next]];
    if (after?.at === at) return after;
    if (!before || !after) continue;
    const point = between(before, after, (at - before.at) / (after.at - before.at));
    return { at, courseDeg: after.courseDeg, ...point };
  }
  return null;
}

export function lastFixOf({ passages }: PlanShip): PlanFix | undefined {
  return passages.at(-1)?.at(-1);
}

/** The opening, and round times of day after it. */
export function timesOf(from: Minute, to: Minute): Minute[] {
  const every = ROUND_MINUTES.find((step) => (to - from) / step <= MOST_TIMES) ?? to - from;
  const first = Math.ceil((from + every / 2) / every) * every;
  const count = Math.max(0, Math.floor((to - first) / every) + 1);
  return [from, ...Array.from({ length: count }, (_, index) => first + index * every)];
}

function follows(ship: PlanShip, leader: PlanShip, times: Minute[], withinYd: number): boolean {
  const wake = leader.passages.flat();
  const gaps = times.flatMap((at) => {
    const fix = fixAt(ship, at);
    if (!fix) return [];
    const near = wake.filter((other) => Math.abs(other.at - at) <= ASTERN_MIN);
    return Math.min(3 * withinYd, ...near.map((other) => distance(fix, other)));
  });
  return sum(gaps) <= withinYd * gaps.length;
}

/** The ships whose tracks are bold and timed: one for each body that went its own way. */
export function leadersOf(
  ships: readonly PlanShip[],
  times: Minute[],
  pxPerYd: number,
): PlanShip[] {
  const leaders: PlanShip[] = [];
  for (const ship of ships) {
    const fellows = leaders.filter(({ own }) => own === ship.own);
    if (fellows.length >= MOST_LEADERS_A_SIDE) continue;
    if (!fellows.some((leader) => follows(ship, leader, times, IN_COMPANY_PX / pxPerYd))) {
      leaders.push(ship);
    }
  }
  return leaders;
}

function engagedAt({ ships, sites }: BattlePlan, at: Minute): Point[] {
  const present = ships.flatMap((ship) => {
    const fix = fixAt(ship, at);
    return fix ? [{ own: ship.own, x: fix.x, y: fix.y }] : [];
  });
  const all = [...present, ...sites.filter(({ engaged }) => engaged)];
  const gaps = present.map((each) =>
    Math.min(...all.filter(({ own }) => own !== each.own).map((other) => distance(each, other))),
  );
  const usualYd = gaps.toSorted((a, b) => a - b)[Math.floor(gaps.length / 2)] ?? 0;
  return present.filter((_, index) => (gaps[index] ?? 0) <= usualYd + STRAGGLING_YD);
}

/** Where the fighting was, and every loss. Stragglers and a chase run off the sheet. */
export function actionOf(plan: BattlePlan, until: Minute): Point[] {
  const samples = 2 * MOST_TIMES;
  const times = Array.from(
    { length: samples + 1 },
    (_, index) => plan.from + ((until - plan.from) * index) / samples,
  );
  const wrecks = plan.ships.flatMap((ship) => (ship.fate === null ? [] : (lastFixOf(ship) ?? [])));
  const sites = plan.sites.filter(({ engaged }) => engaged);
  return [...times.flatMap((at) => engagedAt(plan, at)), ...wrecks, ...sites];
}

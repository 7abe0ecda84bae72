/** Changes of date and of fortune, and all that follows from them. Each alters the copy that it is given. */
import type { Scenario, ScenarioSide } from '../../../electron/api/types.ts';
import { dayOfTime, daysBetween, daysLater } from './dates.ts';
import { addForce } from './edits.ts';

const DAY_HOURS = 24;
const HOUR_MS = 3_600_000;
/** Reinforcements report, and objectives are handed down, at this hour. */
const MORNING = 'T08:00:00Z';

export function hourOf({ begins }: Scenario): number {
  return new Date(begins).getUTCHours();
}

export function lastDayOf({ begins, lengthHours }: Scenario): string {
  const ends = new Date(Date.parse(begins) + lengthHours * HOUR_MS);
  return dayOfTime(
    Number.isNaN(ends.getTime()) || ends.getUTCFullYear() > 9999 || ends.getUTCFullYear() < 1000
      ? begins
      : ends.toISOString(),
  );
}

export function setLastDay(scenario: Scenario, day: string): void {
  scenario.lengthHours += daysBetween(lastDayOf(scenario), day) * DAY_HOURS;
}

function timeOf(day: string, hour: number): string {
  return `${day}T${String(hour).padStart(2, '0')}:00:00Z`;
}

/** The whole scenario moves: every later date keeps its distance from the first day. */
function shift(scenario: Scenario, day: string, hour: number): void {
  const days = daysBetween(dayOfTime(scenario.begins), day);
  scenario.begins = timeOf(day, hour);
  for (const { reinforcements, directives = [], losses = [] } of scenario.sides) {
    for (const batch of reinforcements) batch.arrives = daysLater(batch.arrives, days);
    for (const dated of [...directives, ...losses]) dated.on = daysLater(dated.on, days);
  }
}

function receiveThoseDue(scenario: Scenario, side: ScenarioSide): number {
  const due = side.reinforcements.filter(
    ({ arrives }) => Date.parse(arrives + MORNING) <= Date.parse(scenario.begins),
  );
  side.reinforcements = side.reinforcements.filter((batch) => !due.includes(batch));
  for (const { force: name, port, ships } of due) {
    const force =
      side.forces.find((each) => each.name === name) ?? addForce(scenario, side, name, port);
    force.ships.push(...ships);
  }
  return due.flatMap(({ ships }) => ships).length;
}

/** The war has gone on to this day. It keeps its last day while that is still ahead, and otherwise its length. */
function advance(scenario: Scenario, day: string, hour: number): number {
  const begins = timeOf(day, hour);
  const leftHours =
    scenario.lengthHours - (Date.parse(begins) - Date.parse(scenario.begins)) / HOUR_MS;
  if (leftHours >= DAY_HOURS) scenario.lengthHours = leftHours;
  scenario.begins = begins;
  let joined = 0;
  for (const side of scenario.sides) {
    joined += receiveThoseDue(scenario, side);
    side.directives &&= side.directives.filter(({ on }) => on >= day);
  }
  return joined;
}

/** Gives the number of ships that have joined by then. */
export function setFirstDay(scenario: Scenario, day: string, hour: number): number {
  if (scenario.underWaySince !== undefined) return advance(scenario, day, hour);
  shift(scenario, day, hour);
  return 0;
}

/** A force goes with its last ship. */
export function strikeOff(scenario: Scenario, side: ScenarioSide, shipId: string): void {
  const body = [...side.forces, ...side.pools].find(({ ships }) =>
    ships.some(({ id }) => id === shipId),
  );
  const ship = body?.ships.find(({ id }) => id === shipId);
  if (!body || !ship) return;
  const { id, name, classId } = ship;
  body.ships = body.ships.filter((other) => other !== ship);
  side.losses = [
    ...(side.losses ?? []),
    { id, name, classId, on: dayOfTime(scenario.begins), how: '' },
  ];
  if (body.ships.length > 0) return;
  side.forces = side.forces.filter((force) => force !== body);
  side.pools = side.pools.filter((pool) => pool !== body);
}

export function restore(
  scenario: Scenario,
  side: ScenarioSide,
  shipId: string,
  port: string,
): void {
  const lost = side.losses?.find(({ id }) => id === shipId);
  if (!lost) return;
  const { id, name, classId } = lost;
  side.losses = side.losses?.filter((other) => other !== lost);
  (side.forces[0] ?? addForce(scenario, side, name, port)).ships.push({ id, name, classId });
}

import { WATCH } from '../../clock.ts';
import { sum, type Point } from '../../plane.ts';
import type { Force } from '../state.ts';
import { isCharted } from '../tasks/minefields.ts';
import type { Umpire } from '../umpire.ts';

function beatKeptBy({ order }: Force): Point[] {
  if (order.kind === 'patrol') return order.waypoints;
  return 'resume' in order ? order.resume : [];
}

function middleOf(beat: readonly Point[]): Point {
  const [x, y] = [sum(beat.map((turn) => turn.x)), sum(beat.map((turn) => turn.y))];
  return { x: x / beat.length, y: y / beat.length };
}

/** A beat goes by its square, so that it is the same beat when another force takes it over. */
function mattersOfForce(
  { state, chart }: Umpire,
  force: Force,
  convoy: string | undefined,
): string[] {
  const { id, side } = force;
  const beat = beatKeptBy(force);
  const duty = state.admiralty[side]?.duties[id];
  const matters: string[] = [];
  if (convoy !== undefined) matters.push(`convoy ${convoy}`);
  if (beat.length > 0) matters.push(`${side} beat ${chart.squareAt(middleOf(beat))}`);
  if (duty) matters.push(`${side} mission ${duty.missionId}`);
  if (duty?.directiveId !== undefined) matters.push(`${side} objective ${duty.directiveId}`);
  return matters;
}

/**
 * WAR-2: what outlasts a cruise, and keeps it out of the reveal for as long as it goes on. Each is
 * listed with the forces whose latest cruise has a hand in it.
 */
export function mattersOf(umpire: Umpire): Record<string, string[]> {
  const { forces, tasks, war, now } = umpire.state;
  const matters: Record<string, string[]> = {};
  const list = (matter: string, forceId?: string | false): void => {
    const hands = (matters[matter] ??= []);
    if (forceId) hands.push(forceId);
  };
  const routes = Object.entries(war.routes);
  for (const force of forces) {
    const convoy = routes.find(([, { escortId }]) => escortId === force.id)?.[0];
    for (const matter of mattersOfForce(umpire, force, convoy))
      list(matter, force.port === null && force.id);
  }
  for (const field of tasks.fields) {
    const { id, laidAt, laidBy } = field;
    if (laidAt !== null && !isCharted(umpire, field)) list(id, now - laidAt <= WATCH && laidBy);
  }
  for (const [side, { directives }] of Object.entries(war.sides)) {
    for (const { id } of directives) list(`${side} objective ${id}`);
  }
  return matters;
}

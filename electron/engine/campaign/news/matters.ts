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

/**
 * WAR-2: what outlasts a cruise, and keeps it out of the reveal for as long as it goes on. Each is
 * listed with the forces whose latest cruise has a hand in it. A beat goes by its square, so that
 * it is the same beat when another force takes it over.
 */
export function mattersOf(umpire: Umpire): Record<string, string[]> {
  const { state, chart } = umpire;
  const matters: Record<string, string[]> = {};
  for (const force of state.forces) {
    const beat = beatKeptBy(force);
    if (beat.length === 0) continue;
    const keepers = (matters[`${force.side} beat ${chart.squareAt(middleOf(beat))}`] ??= []);
    if (force.port === null) keepers.push(force.id);
  }
  for (const field of state.tasks.fields) {
    const { id, laidAt, laidBy } = field;
    if (laidAt === null || isCharted(umpire, field)) continue;
    matters[id] = laidBy !== undefined && state.now - laidAt <= WATCH ? [laidBy] : [];
  }
  return matters;
}

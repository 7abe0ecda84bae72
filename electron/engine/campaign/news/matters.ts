import { round, type Point } from '../../plane.ts';
import type { Campaign, Force } from '../state.ts';

function beatKeptBy({ order }: Force): Point[] {
  if (order.kind === 'patrol') return order.waypoints;
  return 'resume' in order ? order.resume : [];
}

/** A beat has one name, whichever turn of it comes next. */
function nameOfBeat(beat: readonly Point[]): string {
  return beat.map(({ x, y }) => `beat ${round(x)} ${round(y)}`).sort()[0] ?? '';
}

/** WAR-2: what outlasts a passage, and keeps it out of the reveal for as long as it goes on. */
export function mattersOf({ forces }: Campaign): Record<string, string[]> {
  const matters: Record<string, string[]> = {};
  for (const force of forces) {
    const beat = beatKeptBy(force);
    if (beat.length > 0) (matters[`${force.side} ${nameOfBeat(beat)}`] ??= []).push(force.id);
  }
  return matters;
}

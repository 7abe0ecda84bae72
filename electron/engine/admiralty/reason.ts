import type { Report } from '../campaign/state.ts';

/** Why the program, or a force left to itself, gave an order. */
export type Reason =
  | { kind: 'plan' | 'coal' | 'losses' | 'time' | 'duty done' | 'resuming' }
  | { kind: 'chasing' | 'avoiding'; report: Report };

/** The reports that an order rested on. */
export function reportsBehind(reason: Reason): Report[] {
  return 'report' in reason ? [reason.report] : [];
}

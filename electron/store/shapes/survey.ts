/**
 * The strict look at a campaign, which is taken when it is brought in or verified, and after a fault.
 * It is not taken at opening, so that a slip of Dogger's own can never shut a player out of his war.
 */
import { EVENT_VERSION } from '../../engine/campaign/events.ts';
import { RULEBOOK } from '../../engine/campaign/setup.ts';
import type { Campaign } from '../../engine/campaign/state.ts';
import type { Database } from '../sqlite.ts';
import { strayIn } from './references.ts';
import { checkState } from './state.ts';
import { checkStrictly, misshapen, unpackAs } from './unpack-as.ts';

const LOGGED = ['move', 'entries', 'events'] as const;

function surveyState(state: Campaign): void {
  const { setup } = state;
  // A file with no trade under sail never reads those tables, and may have an early draft of them.
  const house = setup.commerce
    ? setup.house
    : { ...setup.house, commerce: RULEBOOK.house.commerce };
  checkStrictly('setup', { ...setup, house });
  checkState(state, checkStrictly);
  const stray = strayIn(state);
  if (stray) throw misshapen('state', stray);
}

/** How much of the log is looked at. An older Dogger's events may be in shapes of its own. */
export interface Reach {
  mostSteps: number;
  oldestVersion: number;
}

export const WHOLE: Reach = { mostSteps: Number.MAX_SAFE_INTEGER, oldestVersion: EVENT_VERSION };

function surveyLog(db: Database, { mostSteps, oldestVersion }: Reach): void {
  const sql = `SELECT id FROM steps WHERE event_version >= ${oldestVersion} ORDER BY id DESC LIMIT ?`;
  const logOf = db.prepare<[number], Record<(typeof LOGGED)[number], Buffer>>(
    `SELECT ${LOGGED.join()} FROM steps WHERE id = ?`,
  );
  const battlesOf = db.prepare<[number], Buffer>(`
    SELECT record FROM battles CROSS JOIN steps ON steps.id = step_id
    WHERE step_id >= ? AND event_version >= ${oldestVersion}`);
  const stepIds = db.prepare<[number], number>(sql).pluck().all(mostSteps);
  for (const stepId of stepIds) {
    const log = logOf.get(stepId);
    if (log) for (const part of LOGGED) checkStrictly(part, unpackAs(part, log[part]));
  }
  for (const record of battlesOf.pluck().all(stepIds.at(-1) ?? 0)) {
    checkStrictly('battle', unpackAs('battle', record));
  }
}

/** Throws the first fault that it finds in the present state, or in the log. */
export function survey(db: Database, state: Campaign, reach: Reach): void {
  surveyState(state);
  surveyLog(db, reach);
}

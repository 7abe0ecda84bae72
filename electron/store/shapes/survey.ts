/**
 * The strict look at a campaign, which is taken when it is brought in or verified, and after a fault.
 * It is not taken at opening, so that a slip of Dogger's own can never shut a player out of his war.
 */
import { EVENT_VERSION } from '../../engine/campaign/events.ts';
import { RULEBOOK } from '../../engine/campaign/setup.ts';
import type { Campaign } from '../../engine/campaign/state.ts';
import type { Database } from '../sqlite.ts';
import type { Part } from './parts.ts';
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

/** How much of the log is looked at. An older Dogger's events are held only to the limits. */
export interface Reach {
  mostSteps: number;
  oldestVersion: number;
}

export const WHOLE: Reach = { mostSteps: Number.MAX_SAFE_INTEGER, oldestVersion: EVENT_VERSION };

type Row<Column extends string> = Record<Column, Buffer> & { version: number };

function surveyLog(db: Database, { mostSteps, oldestVersion }: Reach): void {
  const check = (part: Part, packed: Buffer, version: number): void => {
    const value = unpackAs(part, packed);
    if (version >= oldestVersion) checkStrictly(part, value);
  };
  const logOf = db.prepare<[number], Row<(typeof LOGGED)[number]>>(
    `SELECT ${LOGGED.join()}, event_version AS version FROM steps WHERE id = ?`,
  );
  const battlesOf = db.prepare<[number], Row<'record'>>(`
    SELECT record, event_version AS version FROM battles CROSS JOIN steps ON steps.id = step_id
    WHERE step_id >= ?`);
  const sql = 'SELECT id FROM steps ORDER BY id DESC LIMIT ?';
  const stepIds = db.prepare<[number], number>(sql).pluck().all(mostSteps);
  for (const stepId of stepIds) {
    const log = logOf.get(stepId);
    if (log) for (const part of LOGGED) check(part, log[part], log.version);
  }
  for (const { record, version } of battlesOf.all(stepIds.at(-1) ?? 0)) {
    check('battle', record, version);
  }
}

/** Throws the first fault that it finds in the present state, or in the log. */
export function survey(db: Database, state: Campaign, reach: Reach): void {
  surveyState(state);
  surveyLog(db, reach);
}

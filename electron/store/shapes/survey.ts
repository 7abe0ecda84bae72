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
  // A battle in the room keeps the campaign's tables of its day, and reads none that came later.
  const house = setup.room ? { ...setup.house, commerce: RULEBOOK.house.commerce } : setup.house;
  checkStrictly('setup', { ...setup, house });
  checkState(state, checkStrictly);
  const stray = strayIn(state);
  if (stray) throw misshapen('state', stray);
}

/** An older Dogger's steps are in its own shapes, and are passed over. */
function surveyLog(db: Database, mostSteps: number): void {
  const sql = `SELECT id FROM steps WHERE event_version = ${EVENT_VERSION} ORDER BY id DESC LIMIT ?`;
  const logOf = db.prepare<[number], Record<(typeof LOGGED)[number], Buffer>>(
    `SELECT ${LOGGED.join()} FROM steps WHERE id = ?`,
  );
  const battlesOf = db.prepare<[number], Buffer>(`
    SELECT record FROM battles CROSS JOIN steps ON steps.id = step_id
    WHERE step_id >= ? AND event_version = ${EVENT_VERSION}`);
  const stepIds = db.prepare<[number], number>(sql).pluck().all(mostSteps);
  for (const stepId of stepIds) {
    const log = logOf.get(stepId);
    if (log) for (const part of LOGGED) checkStrictly(part, unpackAs(part, log[part]));
  }
  for (const record of battlesOf.pluck().all(stepIds.at(-1) ?? 0)) {
    checkStrictly('battle', unpackAs('battle', record));
  }
}

/** Throws the first fault that it finds in the present state, or in so many of the last steps. */
export function survey(db: Database, state: Campaign, mostSteps: number): void {
  surveyState(state);
  surveyLog(db, mostSteps);
}

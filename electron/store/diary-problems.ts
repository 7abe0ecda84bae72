import { LEAVES_IN_A_DAY } from './concordance.ts';
import { succeeds } from './faults.ts';
import { unpackAs } from './shapes/unpack-as.ts';
import type { Database } from './sqlite.ts';

const PACKED = [
  ['The original of a rewritten entry', 'original', 'SELECT original FROM amendments'],
  ['The account of a battle under way', 'dispatch', 'SELECT dispatch FROM dispatches'],
  ['The mark of what has been posted', 'leafIds', 'SELECT leaf_ids FROM posted_marks'],
] as const;

/** Each query finds a row if something is wrong. SQLite's own check reads the indexes' insides. */
const FLAWS = {
  'A photograph has lost its picture.':
    'SELECT 1 FROM photographs WHERE id NOT IN (SELECT id FROM pictures)',
  'The index of your own writing does not match it.': `
    SELECT 1 FROM (SELECT id FROM own_writing UNION ALL SELECT rowid FROM own_words)
    GROUP BY id HAVING count(*) <> 2`,
  'The index of the diary does not match its days.': `
    SELECT 1 FROM indexed_days GROUP BY viewer HAVING count(*) <> max(day) - min(day) + 1
    UNION ALL
    SELECT 1 FROM indexed_days JOIN steps ON steps.id = step_id
    WHERE steps.depth <> indexed_days.depth
    UNION ALL
    SELECT 1 FROM told_words WHERE rowid / ${LEAVES_IN_A_DAY} NOT IN (SELECT id FROM indexed_days)`,
};

/** What is wrong with the player's writing, or with the means of searching the diary. */
export function* diaryProblems(db: Database): Generator<string> {
  for (const [what, part, sql] of PACKED) {
    const rows = db.prepare<[], Buffer>(sql).pluck().all();
    if (!succeeds(() => rows.map((row) => unpackAs(part, row)))) yield `${what} cannot be read.`;
  }
  for (const [flaw, sql] of Object.entries(FLAWS)) {
    if (db.prepare(sql).get()) yield flaw;
  }
}

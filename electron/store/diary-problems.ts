import { Album } from './album.ts';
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

/** Indexes the player's words afresh, outside the file. The caller's rollback clears that away. */
const REREAD = `
  CREATE VIRTUAL TABLE IF NOT EXISTS temp.reread
    USING fts5 (words, content = '', tokenize = 'unicode61 remove_diacritics 2');
  CREATE VIRTUAL TABLE IF NOT EXISTS temp.as_written USING fts5vocab (main, own_words, instance);
  CREATE VIRTUAL TABLE IF NOT EXISTS temp.as_read USING fts5vocab (temp, reread, instance);
  INSERT INTO temp.reread (reread) VALUES ('delete-all');
  INSERT INTO temp.reread (rowid, words) SELECT id, words FROM own_writing ORDER BY id`;

/** Each word, and everywhere that it stands. */
function wordsIn(db: Database, index: 'as_written' | 'as_read'): string {
  const sql = `
    SELECT term || ' ' || group_concat(doc || ':' || offset) FROM temp.${index} GROUP BY term`;
  return db.prepare<[], string>(sql).pluck().all().join('\n');
}

/** The search index was made as the words were written, and so serves as their checksum. */
function writingHasChanged(db: Database): boolean {
  const queryOnly = Number(db.pragma('query_only', { simple: true }));
  db.pragma('query_only = OFF');
  try {
    db.exec(REREAD);
    return wordsIn(db, 'as_written') !== wordsIn(db, 'as_read');
  } finally {
    db.pragma(`query_only = ${queryOnly}`);
  }
}

/** What is wrong with the player's writing, or with the means of searching the diary. */
export function* diaryProblems(db: Database): Generator<string> {
  for (const [what, part, sql] of PACKED) {
    const rows = db.prepare<[], Buffer>(sql).pluck().all();
    if (!succeeds(() => rows.map((row) => unpackAs(part, row)))) yield `${what} cannot be read.`;
  }
  const flaws = Object.entries(FLAWS).filter(([, sql]) => db.prepare(sql).get());
  yield* flaws.map(([flaw]) => flaw);
  if (flaws.length === 0 && writingHasChanged(db)) {
    yield 'A word of your own writing is not as you wrote it.';
  }
  if (new Album(db).hasSpoiltPicture()) yield 'A photograph is not as it was when you added it.';
}

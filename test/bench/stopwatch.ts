import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { connect } from '../../electron/store/sqlite.ts';

const BARE_ROW_BYTES = 100;

export function timed(work: () => void): number {
  const began = performance.now();
  work();
  return performance.now() - began;
}

/** With the journal and the syncing of a campaign file. */
export function* bareCommits(folder: string): Generator<number> {
  const db = connect(join(folder, 'bare.sqlite'));
  try {
    db.exec('CREATE TABLE IF NOT EXISTS rows (bytes BLOB)');
    const insert = db.prepare('INSERT INTO rows VALUES (?)');
    const bytes = randomBytes(BARE_ROW_BYTES);
    for (;;) yield timed(() => insert.run(bytes));
  } finally {
    db.close();
  }
}

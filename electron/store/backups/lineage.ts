/** Tells one campaign from another, whatever their files are called. It reads any format, and never writes. */
import { readHeader } from '../header.ts';
import { History } from '../history.ts';
import { checkLayout } from '../layout.ts';
import { summaryOf, type Summary } from '../library.ts';
import { MIGRATIONS } from '../migrations.ts';
import { BIRTHMARK, Papers } from '../papers.ts';
import { connect, type Database } from '../sqlite.ts';

const FIRST_FORMAT_WITH_PREFERENCES = 2;

export interface StepMark {
  id: number;
  checksum: string;
}

export interface Lineage {
  /** The same in every copy of a campaign, at any age. */
  origin: string;
  /** The last step written. No step is ever removed, so every later copy has it too. */
  tip: StepMark;
}

/** Null for a file that cannot be read as it stands, for whatever reason. */
function glance<Result>(
  path: string,
  read: (db: Database, format: number) => Result | null,
): Result | null {
  try {
    const { format, unsettled } = readHeader(path, MIGRATIONS.length);
    if (unsettled) return null;
    const db = connect(path, { readonly: true, fileMustExist: true });
    try {
      checkLayout(db, MIGRATIONS);
      return read(db, format);
    } finally {
      db.close();
    }
  } catch {
    return null;
  }
}

export function lineageOf(path: string): Lineage | null {
  return glance(path, (db, format) => {
    const [first, tip] = ['ASC', 'DESC'].map((order) =>
      db.prepare<[], StepMark>(`SELECT id, checksum FROM steps ORDER BY id ${order} LIMIT 1`).get(),
    );
    if (!first || !tip) return null;
    const mark =
      format < FIRST_FORMAT_WITH_PREFERENCES ? null : new Papers(db).preference(BIRTHMARK);
    return { origin: mark ?? first.checksum, tip };
  });
}

export function hasStep(path: string, step: StepMark): boolean {
  const sql = 'SELECT 1 FROM steps WHERE id = :id AND checksum = :checksum';
  return glance(path, (db) => db.prepare(sql).get(step) !== undefined) ?? false;
}

export function summaryAt(path: string): Summary | null {
  return glance(path, (db) => {
    const history = new History(db);
    return summaryOf(history.positionAt(history.head()).state);
  });
}

/** A file's tables, views and triggers are code. Only those that Dogger's migrations make are run. */
import { FileFault } from './faults.ts';
import { formatOf, migrate } from './migrations.ts';
import { connect, type Database } from './sqlite.ts';

/** What a tool's ANALYZE leaves behind. They hold only figures. */
const STATISTICS = [
  'CREATE TABLE sqlite_stat1(tbl,idx,stat)',
  'CREATE TABLE sqlite_stat4(tbl,idx,neq,nlt,ndlt,sample)',
];
const MOST_NAME_CHARACTERS = 60;

/** By its kind and name, the SQL that made each thing. */
type Layout = Map<string, string>;

const ownLayouts = new WeakMap<readonly string[], Layout[]>();

function layoutOf(db: Database): Layout {
  const sql = `
    SELECT printf('%s “%.${MOST_NAME_CHARACTERS}s”', type, name), printf('%s', sql)
    FROM sqlite_schema`;
  const layout: Layout = new Map();
  for (const [thing, made] of db.prepare<[], [string, string]>(sql).raw().all()) {
    if (STATISTICS.includes(made)) continue;
    // A checkout on Windows may have given the migrations its own line endings.
    layout.set(thing, (layout.get(thing) ?? '') + made.replaceAll('\r\n', '\n'));
  }
  return layout;
}

function madeBy(migrations: readonly string[]): Layout {
  const db = connect(':memory:');
  try {
    migrate(db, migrations);
    return layoutOf(db);
  } finally {
    db.close();
  }
}

/** It reads no table of the file's but the list of its tables. */
export function checkLayout(db: Database, migrations: readonly string[]): void {
  // Together, in case another Dogger is upgrading the file.
  const [format, found] = db.transaction(() => [formatOf(db), layoutOf(db)] as const)();
  if (format > migrations.length) throw new FileFault('newer');
  if (format < 1) throw new FileFault('damaged');
  const layouts = ownLayouts.get(migrations) ?? [];
  ownLayouts.set(migrations, layouts);
  const own = (layouts[format] ??= madeBy(migrations.slice(0, format)));

  for (const thing of new Set([...found.keys(), ...own.keys()])) {
    if (found.get(thing) === own.get(thing)) continue;
    const how = found.has(thing) ? 'was not made by Dogger' : 'is missing';
    throw new FileFault('damaged', { detail: `its ${thing} ${how}` });
  }
}

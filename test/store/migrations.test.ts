import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { openDatabase } from '../../electron/store/database.ts';
import { refusing } from '../../electron/store/faults.ts';
import { MIGRATIONS } from '../../electron/store/migrations.ts';
import { contentsOf, opened, query, savedFile } from './steps.ts';

const FORMAT = MIGRATIONS.length;
const BACKUP = `war.dogger.format-${FORMAT}.bak`;
const ADD_TABLE = 'CREATE TABLE portraits (id TEXT)';
const ADDED_TABLES = "SELECT name FROM sqlite_schema WHERE name IN ('portraits', 'captions')";

function openWith(path: string, ...extra: string[]): void {
  refusing(path, () => openDatabase(path, { migrations: [...MIGRATIONS, ...extra] }).close());
}

test('every file in migrations/ is run, in order', () => {
  const folder = join(import.meta.dirname, '../../migrations');
  const names = readdirSync(folder).sort();
  expect(MIGRATIONS).toEqual(names.map((name) => readFileSync(join(folder, name), 'utf8')));
});

test('an old file is backed up and upgraded, once', () => {
  const path = savedFile(3);
  openWith(path, ADD_TABLE);
  openWith(path, ADD_TABLE);

  expect(query(path, 'PRAGMA user_version')).toEqual([FORMAT + 1]);
  expect(query(path, ADDED_TABLES)).toEqual(['portraits']);
  expect(readdirSync(dirname(path)).sort()).toEqual(['war.dogger', BACKUP]);
  const backup = opened(join(dirname(path), BACKUP));
  expect([backup.state.seed, backup.verify().ok]).toEqual(['watch 3', true]);
  expect(query(backup.path, ADDED_TABLES)).toEqual([]);
});

test('an earlier backup is not overwritten', () => {
  const path = savedFile();
  const earlier = join(dirname(path), BACKUP);
  writeFileSync(earlier, 'precious');
  openWith(path, ADD_TABLE);
  expect(readFileSync(earlier, 'utf8')).toBe('precious');
  expect(opened(`${path}.format-${FORMAT}-2.bak`).state.seed).toBe('beginning');
});

test('a migration that fails takes the whole upgrade back, and leaves the folder as it was', () => {
  const path = savedFile(1);
  const before = contentsOf(dirname(path));
  const failing = 'CREATE TABLE captions (id TEXT); SELECT * FROM nowhere';
  expect(() => openWith(path, ADD_TABLE, failing)).toThrow('“war.dogger” could not be upgraded');
  expect(contentsOf(dirname(path))).toEqual(before);
});

test('a migration that would orphan rows leaves the folder as it was', () => {
  const path = savedFile(1);
  const before = contentsOf(dirname(path));
  expect(() => openWith(path, 'DELETE FROM setups')).toThrow('could not be upgraded');
  expect(contentsOf(dirname(path))).toEqual(before);
});

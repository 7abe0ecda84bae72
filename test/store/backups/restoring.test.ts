import { copyFileSync, existsSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { latestGood, lossOf } from '../../../electron/store/backups/examining.ts';
import { restoreAsCopy, restoreInPlace } from '../../../electron/store/backups/restoring.ts';
import { connect } from '../../../electron/store/sqlite.ts';
import { scratchFolder } from '../../tooling/scratch.ts';
import { opened, play } from '../steps.ts';
import { DAMAGE, Library } from './library.ts';

function restore(library: Library, place: number, how = restoreInPlace) {
  return how(library.vault, library.vault.wardAt(library.path()), library.backups()[place]!);
}

const bytes = (path: string) => readFileSync(path, 'base64');

test.each(Object.keys(DAMAGE))('a campaign %s is set aside as it is, and restored', async (how) => {
  const library = new Library();
  const path = await library.begin(3);
  const good = bytes(path);
  DAMAGE[how]!(path);
  const bad = bytes(path);
  const { setAside } = await restore(library, 0);
  expect(setAside).toBe(
    join(library.vault.dir, 'war/Set aside/war, set aside 2031-05-17 20.00.00.dogger'),
  );
  expect([bytes(path) === good, bytes(setAside!) === bad]).toEqual([true, true]);
  expect(readdirSync(library.dir).sort()).toEqual(['Backups', 'war.dogger']);
});

test('what is set aside is never rolled away or offered, and can be put back', async () => {
  const library = new Library({ limits: { campaignBytes: 0, libraryBytes: 0 } });
  const path = await library.begin(1);
  play(opened(path), 8);
  const ward = library.vault.wardAt(path);
  expect(lossOf(ward, library.backups()[0]!)).toMatchObject({
    reached: { turn: 10 },
    changed: true,
  });
  await restore(library, 0);
  expect((await latestGood(library.vault, ward))?.standing?.turn).toBe(2);
  for (let count = 0; count < 3; count++) await library.playOn(1);
  expect(library.turns()).toEqual([5, 10]);
  expect((await restore(library, 1)).standing.turn).toBe(10);
  expect(library.turns()).toEqual([5, 5, 10]);
});

test('a journal goes aside with its file, and is never played into the backup', async () => {
  const library = new Library();
  const path = await library.begin(1);
  const good = bytes(path);
  const file = opened(path);
  play(file, 4);
  file.close();
  // The files as a crash would leave them, with half a commit written.
  const crashed = join(scratchFolder(), 'crashed');
  const db = connect(path);
  db.exec(
    'PRAGMA cache_size = 1; BEGIN; DELETE FROM battles; CREATE TABLE spill AS SELECT zeroblob(200000)',
  );
  for (const suffix of ['', '-journal']) copyFileSync(path + suffix, crashed + suffix);
  db.close();
  for (const suffix of ['', '-journal']) copyFileSync(crashed + suffix, path + suffix);

  const { setAside } = await restore(library, 0);
  expect([bytes(path) === good, existsSync(`${path}-journal`)]).toEqual([true, false]);
  for (const suffix of ['', '-journal'])
    expect(bytes(setAside + suffix) === bytes(crashed + suffix)).toBe(true);
  expect((await restore(library, 0)).standing.turn).toBe(6);
  expect(opened(path).battle('battle 5')).not.toBeNull();
});

test('a second Dogger cannot write to the file that was replaced', async () => {
  const library = new Library();
  const path = await library.begin(1);
  const second = opened(path);
  play(second, 2);
  await restore(library, 0);
  expect(() => play(second, 1)).toThrow(/replaced/);
  expect(library.turns()).toEqual([4, 2]);
  expect(opened(path).verify().ok).toBe(true);
});

test('a bad backup, or a commit under way elsewhere, leaves everything as it was', async () => {
  const library = new Library();
  const path = await library.begin(3);
  DAMAGE['with a bad checksum long past']!((await library.playOn(1))!);
  const before = [bytes(path), library.files(), readdirSync(library.dir)];
  await expect(restore(library, 0)).rejects.toThrow(/^“war, .*turn 5.dogger” is damaged/);
  const other = connect(path).exec('BEGIN IMMEDIATE');
  await expect(restore(library, 1)).rejects.toThrow(/^“war.dogger” is locked/);
  other.close();
  expect([bytes(path), library.files(), readdirSync(library.dir)]).toEqual(before);
});

test('a copy leaves the campaign be, and a deleted campaign comes back with its backups', async () => {
  const library = new Library();
  const path = await library.begin(1);
  await library.playOn(1);
  const copy = await restore(library, 1, restoreAsCopy);
  expect(copy).toMatchObject({ path: library.path('war, restored'), standing: { turn: 2 } });
  expect([library.turns(copy.path), library.turns()]).toEqual([[], [3, 2]]);

  rmSync(path);
  await library.begin(7);
  const [, gone] = library.vault.wards([path]);
  const back = await restoreAsCopy(library.vault, gone!, (await latestGood(library.vault, gone!))!);
  expect(back.path).toBe(library.path('war 2'));
  expect([library.turns(back.path), library.turns()]).toEqual([[3, 2], [8]]);
});

test('the file from before an upgrade is listed, after a renaming too, and restored', async () => {
  const library = new Library();
  copyFileSync(join(import.meta.dirname, '../../saves/format-1.dogger'), library.path('old'));
  opened(library.path('old')).close();
  renameSync(library.path('old'), library.path());
  await library.begin(1, library.path('other'));
  expect(library.turns(library.path('other'))).toEqual([2]);
  expect(library.backups()).toMatchObject([
    { name: 'old.dogger.format-1.bak', kind: 'upgrade', standing: { battle: null } },
  ]);
  const { path } = await restore(library, 0);
  expect(bytes(path) === bytes(`${library.path('old')}.format-1.bak`)).toBe(true);
});

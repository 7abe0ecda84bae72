import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { randomUUID } from 'node:crypto';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { checkFile } from '../../../electron/store/backups/checking.ts';
import { conditionOf, latestGood } from '../../../electron/store/backups/examining.ts';
import { backupsOf } from '../../../electron/store/backups/listing.ts';
import { backUp, failedBackup, RESERVE_BYTES } from '../../../electron/store/backups/making.ts';
import { Vault } from '../../../electron/store/backups/vault.ts';
import { scratchFolder } from '../../tooling/scratch.ts';
import { opened, play, savedFile, START } from '../steps.ts';
import { DAMAGE, Library } from './library.ts';

const NO_ROOM = { campaignBytes: 0, libraryBytes: Infinity };

function failure(library: Library): Promise<string> {
  return backUp(library.vault, library.path(), 'asked').then(
    () => 'made',
    (error) => failedBackup(library.path(), error).message,
  );
}

test('a backup is the campaign’s own bytes, under its date and turn, and only if it has changed', async () => {
  const library = new Library();
  const path = await library.begin(3);
  expect(library.files()).toEqual(['war/war, 2031-05-17 20.00.00, turn 4.dogger']);
  expect(readFileSync(library.backups()[0]!.path).equals(readFileSync(path))).toBe(true);
  expect(await backUp(library.vault, path, 'leaving')).toBeNull();

  opened(path).saveNote({ id: 'note', at: START, turn: 1, text: 'Coal first.' });
  const noted = await backUp(library.vault, path, 'leaving');
  expect(opened(noted!).notes()).toMatchObject([{ text: 'Coal first.' }]);
  expect(library.turns()).toEqual([4, 4]);
  await backUp(library.vault, path, 'asked');
  expect(library.backups().map(({ kind }) => kind)).toEqual(['asked', 'opening']);
});

test('it has no name until it has been checked, and a dead Dogger’s draft is cleared', async () => {
  const seen: string[][] = [];
  const library: Library = new Library({
    check: (order) => (seen.push(library.files()), checkFile(order)),
  });
  mkdirSync(library.vault.dir);
  writeFileSync(join(library.vault.dir, `.dogger-99999999-${randomUUID()}.tmp`), 'half');
  await library.begin(1);
  expect(seen).toEqual([[expect.stringMatching(`^\\.dogger-${process.pid}-.*\\.tmp$`)]]);
  expect(library.files()).toHaveLength(1);
});

test('a commit during the copy does not wait, and the copy is taken again', async () => {
  const library = new Library();
  const file = opened(savedFile(2, library.path()));
  const making = backUp(library.vault, file.path, 'play');
  play(file, 1);
  await making;
  expect(library.turns()).toEqual([4]);
});

test('the bounds hold on the disk, and a renamed backup is kept for good', async () => {
  const limits = { ...NO_ROOM };
  const library = new Library({ limits });
  await library.begin(0);
  const [first] = library.backups();
  renameSync(first!.path, join(dirname(first!.path), `Best ${first!.name}`));
  for (let count = 0; count < 3; count++) await library.playOn(1);
  expect(library.turns()).toEqual([4, 3, 1]);

  limits.libraryBytes = 2.5 * first!.bytes;
  await library.begin(0, library.path('other'));
  expect([library.turns(), library.turns(library.path('other'))]).toEqual([[4, 1], [1]]);
});

test('no backup takes the room that the campaign needs, and a failure leaves nothing', async () => {
  let free = Infinity;
  const library = new Library({ freeBytes: () => free });
  const { size } = statSync(await library.begin(1));
  const before = library.files();
  free = RESERVE_BYTES + 2 * size - 1;
  expect(await failure(library)).toBe(
    '“war.dogger” could not be backed up, because the disk has too little room to spare.',
  );
  expect(library.files()).toEqual(before);

  rmSync(library.vault.dir, { recursive: true });
  writeFileSync(library.vault.dir, 'in the way');
  expect(await failure(library)).toMatch(/because the folder of backups cannot be written/);
});

test.each(Object.keys(DAMAGE))(
  'a campaign %s is recognised, and pushes no backup out',
  async (how) => {
    const library = new Library({ limits: NO_ROOM });
    const path = await library.begin(3);
    await library.playOn(2);
    const before = library.files();
    DAMAGE[how]!(path);
    expect(await failure(library)).toMatch(/^“war.dogger” is .*, and the earlier ones are kept\.$/);
    expect(library.files()).toEqual(before);
    const ward = library.vault.wardAt(path);
    expect(await conditionOf(library.vault, ward)).toMatchObject({ state: 'damaged' });
    expect((await latestGood(library.vault, ward))?.standing?.turn).toBe(6);
  },
);

test('a backup spoilt since it was made is passed over, and gives way before a good one', async () => {
  const library = new Library({ limits: NO_ROOM });
  const path = await library.begin(3);
  DAMAGE['with a bad log long past']!((await library.playOn(1))!);
  expect((await latestGood(library.vault, library.vault.wardAt(path)))?.standing?.turn).toBe(4);
  expect(library.backups().map(({ damaged }) => damaged)).toEqual([true, false]);
  await library.playOn(1);
  expect(library.turns()).toEqual([6, 4]);
});

describe('backups stay with their campaign', () => {
  test('when it is renamed, moved out of the library, or swaps names with another', async () => {
    const library = new Library();
    const [war, peace] = [await library.begin(1), await library.begin(5, library.path('peace'))];
    const outside = join(scratchFolder(), 'away.dogger');
    renameSync(war, outside);
    await library.playOn(1, outside);
    expect(library.turns(outside)).toEqual([3, 2]);
    expect(readdirSync(library.vault.dir).sort()).toEqual(['away', 'peace']);

    renameSync(peace, war);
    renameSync(outside, peace);
    expect([library.turns(war), library.turns(peace)]).toEqual([[6], [3, 2]]);
  });

  test('when another of the same name and seed is elsewhere, or takes its place', async () => {
    const library = new Library();
    const path = await library.begin(1);
    const namesake = await library.begin(2, join(scratchFolder(), 'war.dogger'));
    rmSync(path);
    expect(library.turns()).toEqual([2]);
    await library.begin(3);
    DAMAGE.emptied!(path);
    expect([library.turns(), library.turns(namesake)]).toEqual([[4], [3]]);
    const gone = library.vault.wards([path]).filter((ward) => ward.gone);
    expect(gone.map((ward) => backupsOf(ward)[0]?.standing?.turn)).toEqual([2]);
  });

  test('and not with a copy, even an old one that outlives it', async () => {
    const library = new Library();
    const path = await library.begin(1);
    copyFileSync(path, library.path('old'));
    await library.playOn(1);
    copyFileSync(path, library.path('twin'));
    expect(library.turns(library.path('twin'))).toEqual([]);
    rmSync(path);
    expect([library.turns(library.path('old')), library.turns()]).toEqual([[], [3, 2]]);
  });

  test('when the library is moved, or the register is lost', async () => {
    const library = new Library();
    await library.begin(1);
    await library.playOn(1);
    const moved = join(scratchFolder(), 'Dogger');
    renameSync(library.dir, moved);
    const path = join(moved, 'war.dogger');
    DAMAGE.emptied!(path);
    const turns = () =>
      backupsOf(new Vault(moved).wardAt(path)).map(({ standing }) => standing?.turn);
    expect(turns()).toEqual([3, 2]);
    const register = join(moved, 'Backups/war/.register.json');
    expect(existsSync(register)).toBe(true);
    writeFileSync(register, '{');
    expect(turns()).toEqual([3, 2]);
  });
});

import { copyFileSync, readdirSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { AFTER_OPENING_MS, BETWEEN_BACKUPS_MS, Keeper } from '../../electron/api/backups/keeper.ts';
import { lossOf } from '../../electron/store/backups/examining.ts';
import { DAMAGE, Library, MINUTE } from '../store/backups/library.ts';
import { opened, play, savedFile } from '../store/steps.ts';
import { scratchFolder } from '../tooling/scratch.ts';
import { arranged } from './page.ts';
import { lonePassage } from './positions.ts';

describe('the keeper', () => {
  function sitDown(isBusy?: () => boolean) {
    const library = new Library();
    const keeper = new Keeper(library.vault, isBusy);
    const file = opened(savedFile(1, library.path()));
    keeper.start();
    onTestFinished(() => keeper.stop());
    keeper.attend(file.path, () => file.state);
    const wait = async (ms: number) => {
      library.now += ms;
      await keeper.round();
      return library.backups().map(({ kind, standing }) => `${kind} ${standing?.turn}`);
    };
    return { library, keeper, file, wait };
  }

  test('backs up after opening, during play and on leaving, and never what has not changed', async () => {
    const { keeper, file, wait } = sitDown();
    expect(await wait(0)).toEqual([]);
    expect(await wait(AFTER_OPENING_MS)).toEqual(['opening 2']);
    play(file, 1);
    expect(await wait(BETWEEN_BACKUPS_MS - 1)).toHaveLength(1);
    expect(await wait(1)).toEqual(['play 3', 'opening 2']);
    expect(await wait(BETWEEN_BACKUPS_MS)).toHaveLength(2);
    play(file, 1);
    expect(await wait(-60 * MINUTE)).toEqual(['play 4', 'play 3', 'opening 2']);
    play(file, 1);
    await keeper.leave();
    keeper.attend(file.path, () => file.state);
    expect(await wait(AFTER_OPENING_MS)).toEqual(['leaving 5', 'play 4', 'play 3', 'opening 2']);
  });

  test('waits for an export, but not for ever', async () => {
    const { wait } = sitDown(() => true);
    expect(await wait(AFTER_OPENING_MS)).toEqual([]);
    expect(await wait(BETWEEN_BACKUPS_MS)).toEqual(['opening 2']);
  });

  test('tells of a failure until a backup is made, and play goes on', async () => {
    const { library, keeper, file, wait } = sitDown();
    writeFileSync(library.vault.dir, 'in the way');
    await wait(AFTER_OPENING_MS);
    expect(keeper.troubleWith(file.path)).toEqual({
      text: expect.stringContaining('could not be backed up'),
      damaged: false,
    });
    play(file, 1);
    rmSync(library.vault.dir);
    expect(await wait(BETWEEN_BACKUPS_MS)).toEqual(['play 3']);
    expect(keeper.troubleWith(file.path)).toBeNull();
  });

  test('finds damage that play has not met, and knows how far an unreadable file had got', async () => {
    const { library, keeper, file, wait } = sitDown();
    await wait(AFTER_OPENING_MS);
    const loss = () => lossOf(library.vault.wardAt(file.path), library.backups()[0]!);
    expect(loss()).toMatchObject({ changed: false });
    play(file, 2);
    await wait(1000);
    expect(loss()).toMatchObject({ reached: { turn: 4 }, seenAt: library.now });
    play(file, 3);
    DAMAGE['with a bad log long past']!(file.path);
    expect(await wait(BETWEEN_BACKUPS_MS)).toEqual(['opening 2']);
    expect(keeper.troubleWith(file.path)?.damaged).toBe(true);
    truncateSync(file.path);
    expect(loss()).toMatchObject({ reached: { turn: 7 }, seenAt: library.now, changed: true });
  });
});

test('a campaign is restored while it is open, and a move from before is refused', async () => {
  const sitting = await arranged(lonePassage());
  const { page, id } = sitting;
  const began = sitting.desk.view.now;
  await page.call('backUp', { id });
  await sitting.advance();
  expect(await page.call('backupWatch', { id })).toEqual({
    latestAt: expect.any(Number),
    trouble: null,
  });
  const { name } = (await page.call('backups', { id })).chosen!.backups[0]!;
  expect(
    await page.refusal('restoreBackup', { id, name: '../../war.dogger', asCopy: true }),
  ).toMatch(/no longer there/);
  expect(await page.call('restoreBackup', { id, name, asCopy: false })).toMatchObject({
    id,
    setAside: expect.stringContaining('war, set aside'),
  });
  expect(await page.refusal('run', sitting.base)).toMatch(/moved on/);
  expect((await page.call('open', { id })).view.now).toBe(began);
  expect(readdirSync(page.libraryDir).sort()).toEqual(['Backups', 'war.dogger']);
});

test('a file outside the library is written over only once a host has named it', async () => {
  const { page, path: original } = await arranged(lonePassage());
  const path = join(scratchFolder(), 'away.dogger');
  copyFileSync(original, path);
  const id = page.handler.admit(path).split('/').at(-1)!;
  await page.call('backUp', { id });
  page.restart();
  truncateSync(path, 5000);

  const away = (await page.call('backups', {})).campaigns.find(({ name }) => name === 'away')!;
  const { offer, ...condition } = await page.call('examineCampaign', { id: away.id });
  expect(condition).toMatchObject({
    state: 'damaged',
    problem: expect.stringContaining('is truncated'),
  });
  const order = { name: offer!.backup.name, asCopy: false };
  expect(await page.refusal('restoreBackup', { id: away.id, ...order })).toMatch(
    /outside the library/,
  );

  expect(page.handler.admit(path)).toBe(`#/backups/${id}`);
  await page.call('restoreBackup', { id, ...order });
  expect(page.handler.admit(path)).toBe(`#/campaign/${id}`);
  const backup = join(page.libraryDir, 'Backups/away', order.name);
  expect(page.handler.admit(backup)).toContain(`#/backups/${id}?opened=away`);
});

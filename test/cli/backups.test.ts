import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { DAMAGE, Library } from '../store/backups/library.ts';
import { opened, play, savedFile } from '../store/steps.ts';
import { scratchFolder } from '../tooling/scratch.ts';
import { awaited, dogger, expectRefusal } from './dogger.ts';

afterEach(() => vi.unstubAllEnvs());

async function json(...words: string[]) {
  const { status, stdout, stderr } = await awaited(...words, '--json');
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

test('the refusal of a damaged file names the way back, which takes the latest good backup', async () => {
  const library = new Library();
  const path = await library.begin(3);
  DAMAGE.truncated!((await library.playOn(2))!);
  DAMAGE['with its header overwritten']!(path);
  expectRefusal(dogger('play', path, '--turns', '1'), 1, `\`dogger restore "${path}"\``);
  expect((await json('backups', path, '--check')).backups).toMatchObject([
    { turn: 5, damaged: true },
    { turn: 3, damaged: false, kind: 'opening', now: '1905-03-01T12:00:00.000Z' },
  ]);
  expectRefusal(await awaited('restore', path, '--from', '1'), 1, 'turn 6.dogger” is truncated');
  expectRefusal(
    await awaited('restore', path, '--from', '9'),
    1,
    'no backup with the name or number',
  );
  expect(await json('restore', path)).toMatchObject({
    file: path,
    setAside: expect.stringContaining('Set aside'),
    turnsLost: 2,
    backup: { turn: 3 },
  });
  expect(opened(path).verify().ok).toBe(true);
});

test('a file from anywhere is backed up to the library, and comes back when it is deleted', async () => {
  const library = scratchFolder();
  vi.stubEnv('DOGGER_LIBRARY', library);
  const path = savedFile(1);
  expectRefusal(await awaited('restore', path), 1, 'has no good backup');
  expectRefusal(await awaited('backups', '--now'), 2, 'Name the campaign');
  const [backup] = (await json('backups', path, '--now')).backups;
  const file = opened(path);
  play(file, 1);
  file.close();
  expect((await json('restore', backup.file)).file).toMatch(/war, restored\.dogger$/);
  expect((await json('backups')).campaigns).toMatchObject([{ count: 0 }, { file: path, count: 1 }]);
  rmSync(join(library, 'war, restored.dogger'));
  rmSync(path);
  expect((await json('backups')).campaigns).toMatchObject([{ file: path, gone: true, count: 1 }]);
  expect(await json('restore', path)).toMatchObject({ file: path, setAside: null });
  expect(opened(path).verify().ok).toBe(true);
});

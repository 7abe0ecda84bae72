import { randomUUID } from 'node:crypto';
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { markPosted } from '../../electron/api/diary/posted.ts';
import { writeNote } from '../../electron/api/diary/writing.ts';
import { withCampaign } from '../../electron/cli/campaign.ts';
import { Destination } from '../../electron/cli/export/destination.ts';
import { contentsOf } from '../store/steps.ts';
import { scratchFolder } from '../tooling/scratch.ts';
import { expectRefusal, exported, exporting, newCampaign, output } from './dogger.ts';

interface Log {
  view: { id: string };
  entries: { turn: number; side: string | null; text: string; dice: unknown[] }[];
}

function played(side = 'entente'): string {
  const path = newCampaign('--side', side);
  output('play', path, '--turns', side === 'entente' ? '3' : '8');
  return path;
}

async function logOf(path: string, ...options: string[]): Promise<Log> {
  return JSON.parse(await exported(path, '--format', 'json', ...options));
}

test('the view is the player’s, unless another side or the umpire is named', async () => {
  const path = played();
  const sidesIn = async (...options: string[]) => [
    ...new Set((await logOf(path, ...options)).entries.map(({ side }) => side)),
  ];
  expect(await sidesIn()).toEqual(['entente']);
  expect(await sidesIn('--view', 'Germany')).toEqual(['germany']);
  expect(await sidesIn('--view', 'umpire')).toEqual(expect.arrayContaining(['germany', 'entente']));
});

test('dice and turns are as asked', async () => {
  const path = played('germany');
  const entriesOf = async (...options: string[]) =>
    (await logOf(path, '--view', 'germany', ...options)).entries;
  const diceIn = async (range: string) =>
    (await entriesOf('--dice', '--turns', range)).flatMap(({ dice }) => dice).length;
  expect((await entriesOf()).flatMap(({ dice }) => dice)).toEqual([]);
  const second = await entriesOf('--dice', '--turns', '2');
  expect(new Set(second.map(({ turn }) => turn))).toEqual(new Set([2]));
  expect(await diceIn('2-999')).toBeGreaterThan(await diceIn('2'));
  expect(await diceIn('1–999')).toBe((await diceIn('1')) + (await diceIn('2-9')));
});

test('--unposted begins after the mark', async () => {
  const path = played();
  withCampaign(path, (file) => {
    markPosted(file, 'entente', writeNote(file, randomUUID(), 'Posted').id);
    writeNote(file, randomUUID(), 'Not yet');
  });
  expect((await logOf(path, '--unposted')).entries.map(({ text }) => text)).toEqual(['Not yet']);
});

test('the same text goes to standard output, into one JSON value, or over an older export', async () => {
  const path = played();
  const words = [path, '--format', 'Markdown'];
  const text = await exported(...words);
  expect(text).toMatch(/^# war\n[^]+^## /m);
  expect(JSON.parse(await exported(...words, '--json'))).toMatchObject({
    format: 'markdown',
    text,
  });
  expect(await logOf(path, '--json')).toEqual(await logOf(path));

  const out = join(dirname(path), 'war.md');
  writeFileSync(out, 'An older export. '.repeat(9999));
  const reported = await exported(...words, '--no-pictures', '--out', out, '--json');
  expect(JSON.parse(reported)).toEqual({ format: 'markdown', out, pictures: [] });
  expect(readFileSync(out, 'utf8')).toBe(text);
});

test('Discord’s messages come as parts in JSON, and between cut lines in text', async () => {
  const words = [played('germany'), '--format', 'discord', '--dice'];
  const { text, parts } = JSON.parse(await exported(...words, '--json'));
  expect(parts.length).toBeGreaterThan(1);
  const cut = text.split(/^-+ message \d+ of \d+ -+$/m).slice(1);
  expect(cut.map((part: string) => part.trim())).toEqual(parts.map((part: string) => part.trim()));
});

test('pictures lie beside the file, and replace only those of the file that it replaces', async () => {
  const path = played('germany');
  const folder = scratchFolder();
  const out = join(folder, 'My Post.md');
  writeFileSync(join(folder, 'My-Post-01.JPG'), 'The player’s own');
  await exported(path, '--format', 'markdown', '--out', out);
  const first = contentsOf(folder);
  const named = readFileSync(out, 'utf8').match(/my-post-set-2-\d+\.svg/g) ?? [];
  expect(named).not.toEqual([]);
  expect(Object.keys(first).sort()).toEqual(['My Post.md', 'My-Post-01.JPG', ...named].sort());

  await exported(path, '--format', 'markdown', '--out', out);
  expect(contentsOf(folder)).toEqual(first);
  await exported(
    path,
    '--format',
    'markdown',
    '--view',
    'umpire',
    '--out',
    `${out.slice(0, -3)}.txt`,
  );
  expect(contentsOf(folder)).toMatchObject(first);
});

describe('an export that fails', () => {
  const bytes = new TextEncoder().encode('New');

  function olderExport(): { folder: string; destination: Destination } {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'post.md'), '![](post-01.svg)');
    writeFileSync(join(folder, 'post-01.svg'), 'Old');
    return { folder, destination: new Destination(join(folder, 'post.md')) };
  }

  async function* pictures(then: () => void) {
    yield await Promise.resolve({ name: 'post-01.svg', bytes });
    yield { name: 'post-02.svg', bytes };
    then();
  }

  test('among its pictures leaves the folder as it was', async () => {
    const { folder, destination } = olderExport();
    const before = contentsOf(folder);
    const failing = pictures(() => {
      throw new Error('No more');
    });
    await expect(destination.write(bytes, failing)).rejects.toThrow('No more');
    expect(contentsOf(folder)).toEqual(before);
  });

  test('at the last moment puts back the pictures that it had replaced', async () => {
    const { folder } = olderExport();
    const out = join(folder, 'other.md');
    const writing = new Destination(out).write(
      bytes,
      pictures(() => mkdirSync(out)),
    );
    await expect(writing).rejects.toThrow('cannot be written');
    expect(readdirSync(folder).sort()).toEqual(['other.md', 'post-01.svg', 'post.md']);
    expect(readFileSync(join(folder, 'post-01.svg'), 'utf8')).toBe('Old');
  });
});

test.each([
  ['war.dogger', 'is a campaign'],
  ['war.dogger.format-1.bak', 'is a campaign'],
  ['.', 'it is a folder'],
  ['absent/war.md', 'its folder does not exist'],
  ['war.dogger/war.md', 'a file stands where a folder should be'],
  ['long'.repeat(70), 'its name is too long'],
])('--out %s is refused, and nothing is written', async (name, cause) => {
  const path = newCampaign();
  const folder = dirname(path);
  copyFileSync(path, `${path}.format-1.bak`);
  const before = contentsOf(folder);
  expectRefusal(
    await exporting(path, '--format', 'markdown', '--out', join(folder, name)),
    1,
    cause,
  );
  expect(contentsOf(folder)).toEqual(before);
});

test.each([
  ['--dice', 2, "Required option '--format <f>'"],
  ['--format morse', 2, 'it must be one of blog, markdown'],
  ['--format png --json', 1, 'A PNG is not text, so name a file for it with --out'],
  ['--format json --turns 3-2', 2, 'written like 7 or 3-12'],
  ['--format json --turns 0', 2, 'turns count from 1'],
  ['--format json --turns 1 --unposted', 2, 'cannot be used with'],
  ['--format json --turns 5-6', 1, 'has reached turn 1, and has no turn 5'],
  ['--format json --view spain', 1, 'no view called “spain”; it has germany, entente, umpire'],
])('%s is refused', async (options, status, cause) => {
  expectRefusal(await exporting(newCampaign(), ...options.split(' ')), status, cause);
});

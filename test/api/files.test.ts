import { readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { contentsOf } from '../store/steps.ts';
import { scratchFolder } from '../tooling/scratch.ts';
import { arranged, Page, seen } from './page.ts';
import { lonePassage } from './positions.ts';
import { SPOILT } from './spoilt.ts';

describe.each(SPOILT)('a file that $cause', ({ cause, spoil }) => {
  const sentence = new RegExp(`^“war.dogger” ${cause}[^.]*\\.$`);

  test('is listed and refused with that cause, and left untouched', async () => {
    const { page, id, path, base } = await arranged(lonePassage());
    page.restart();
    spoil(path);
    const before = contentsOf(page.libraryDir);
    expect(await page.refusal('open', { id })).toMatch(sentence);
    expect(await page.refusal('run', base)).toMatch(sentence);
    expect(() => page.handler.admit(path)).toThrow(sentence);
    expect((await page.call('library', {})).campaigns).toMatchObject([
      { id, summary: null, problem: expect.stringMatching(sentence) },
    ]);

    const other = new Page();
    const brought = { name: 'war.dogger', base64: readFileSync(path, 'base64') };
    expect(await other.refusal('take', brought)).toMatch(sentence);
    expect(contentsOf(other.libraryDir)).toEqual({});
    expect(contentsOf(page.libraryDir)).toEqual(before);
  });
});

test('a missing file is refused, and none is made in its place', async () => {
  const { page, id, path } = await arranged(lonePassage());
  await page.call('library', {});
  rmSync(path);
  expect(await page.refusal('open', { id })).toBe('“war.dogger” does not exist.');
  page.restart();
  expect(await page.refusal('open', { id })).toMatch(/^That campaign is missing/);
  expect(contentsOf(page.libraryDir)).toEqual({});
});

test('a file truncated while it is open is not written to', async () => {
  const { page, path, base } = await arranged(lonePassage());
  truncateSync(path, statSync(path).size / 2);
  const before = contentsOf(page.libraryDir);
  expect(await page.refusal('run', base)).toMatch(/^“war.dogger” is (truncated|damaged)/);
  expect(contentsOf(page.libraryDir)).toEqual(before);
});

test('a copy taken with the app open can be brought into another library, once', async () => {
  const sitting = await arranged(lonePassage());
  const desk = await sitting.advance();
  const other = new Page();
  const brought = { name: 'war.dogger', base64: readFileSync(sitting.path, 'base64') };
  const { id } = await other.call('take', brought);
  expect(seen(await other.call('open', { id }))).toEqual(seen(desk));
  expect(await other.call('take', brought)).toEqual({ id });
});

test('a name from the page cannot place a file outside the library', async () => {
  const { path } = await arranged(lonePassage());
  const page = new Page();
  await page.call('take', { name: '../out.dogger', base64: readFileSync(path, 'base64') });
  await page.call('create', {
    scenarioId: 'breakout-1905',
    side: 'germany',
    name: '../a/b',
    seed: '',
  });
  expect(Object.keys(contentsOf(page.libraryDir))).toHaveLength(2);
});

test('a host can admit a file where it lies, and the page cannot name one', async () => {
  const sitting = await arranged(lonePassage());
  const elsewhere = join(scratchFolder(), 'war.dogger');
  writeFileSync(elsewhere, readFileSync(sitting.path));
  const page = new Page();
  expect(await page.refusal('open', { id: elsewhere })).toMatch(/^That campaign is missing/);
  const id = page.handler.admit(elsewhere).replace('#/campaign/', '');
  expect((await page.call('library', {})).campaigns).toEqual([]);
  expect(await page.call('open', { id })).toEqual(sitting.desk);
});

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { TO_FIRST_FAULT } from '../../electron/store/bulk.ts';
import { Page } from '../api/page.ts';

function given(noun: string, contents: string) {
  const text = `{"dogger":"${noun}","version":1,"contents":${contents}}`;
  return { noun, name: 'gift', base64: Buffer.from(text).toString('base64') };
}

test.each([
  [
    'house-rule',
    'it is nested more than 40 deep',
    `{"title":"a","options":{},"edits":{"a":${'['.repeat(1e5)}${']'.repeat(1e5)}}}`,
  ],
  ['fleet', 'it holds more than 2,000,000 values', `{"ships":[${'0,'.repeat(2e6)}0]}`],
])('a %s file is refused if %s', async (noun, cause, contents) => {
  expect(await new Page().refusal('takeDocument', given(noun, contents))).toBe(
    `“gift” cannot be used: ${cause}.`,
  );
});

test('checking stops at the first fault, however many there are', () => {
  const { error } = z
    .array(z.object({ a: z.string(), b: z.string() }))
    .safeParse([{}, {}, {}], TO_FIRST_FAULT);
  expect(error!.issues.map(({ path }) => path)).toEqual([[0, 'a']]);
});

test.each([
  ['../../outside', 'outside'],
  ['C:\\Windows\\win.ini', 'C Windows win.ini'],
  ['NUL', 'NUL_'],
])('a design called %s is filed and given as %s', async (title, safe) => {
  const page = new Page();
  const saved = readFileSync(join(import.meta.dirname, '../saves/design-1.dogger-design'), 'utf8');
  const contents = JSON.stringify({ ...JSON.parse(saved).contents, name: title });
  const { name } = await page.call('takeDocument', {
    ...given('design', contents),
    noun: 'design',
  });
  const fileName = `${safe}.dogger-design`;
  expect(readdirSync(join(page.libraryDir, 'Designs'))).toEqual([fileName]);
  expect(await page.call('giveDocument', { noun: 'design', name })).toMatchObject({ fileName });
});

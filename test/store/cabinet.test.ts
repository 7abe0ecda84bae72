import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { z } from 'zod';
import { Cabinet } from '../../electron/store/cabinet.ts';
import { documentIn } from '../../electron/store/documents.ts';

const KIND = {
  noun: 'flag',
  folder: 'Flags',
  extension: '.dogger-flag',
  upgrades: [(colour: unknown) => ({ colour })],
  mostMb: 0.001,
  schema: z.object({ colour: z.string().min(1, 'A flag needs a colour') }),
};
const [RED, BLUE] = [{ colour: 'red' }, { colour: 'blue' }];
const fileOf = (envelope: object) =>
  Buffer.from(JSON.stringify({ dogger: 'flag', version: 2, contents: RED, ...envelope }));

let library: string;
let cabinet: Cabinet<typeof RED>;
beforeEach(() => {
  library = mkdtempSync(join(tmpdir(), 'dogger-cabinet-'));
  cabinet = new Cabinet(library, KIND);
});
afterEach(() => rmSync(library, { recursive: true }));

test('documents are added without overwriting, replaced, and kept when discarded', () => {
  expect([cabinet.add('A/b', RED), cabinet.add('a b', RED)]).toEqual(['A b', 'a b 2']);
  cabinet.replace('a b 2', BLUE);
  cabinet.discard('A b');
  expect(cabinet.list()).toEqual([{ name: 'a b 2', contents: BLUE, problem: null }]);
  expect(readdirSync(join(library, 'Flags/Discarded'))).toEqual(['A b.dogger-flag']);
});

test('what could not be read back does not replace a good file', () => {
  cabinet.add('Ensign', RED);
  expect(() => cabinet.replace('Ensign', { colour: '' })).toThrow('A flag needs a colour');
  expect(cabinet.read('Ensign')).toEqual(RED);
});

test('a name cannot reach outside the folder', () => {
  cabinet.add('Ensign', RED);
  writeFileSync(join(library, 'outside.dogger-flag'), fileOf({}));
  expect(() => cabinet.read('../outside')).toThrow('is missing');
});

test('an older version is upgraded, even after an editor has marked it as Unicode', () => {
  const bytes = Buffer.concat([Buffer.from('\ufeff'), fileOf({ version: 1, contents: 'red' })]);
  expect(documentIn(KIND, 'Old', bytes)).toEqual(RED);
});

test.each([
  [fileOf({}).subarray(0, 20), 'is not a Dogger flag file, or has been cut short'],
  [fileOf({ dogger: 'fleet' }), 'is a fleet file, and not a flag file'],
  [fileOf({ version: 3 }), 'newer version of Dogger'],
  [fileOf({ contents: { colour: '' } }), 'A flag needs a colour (at colour)'],
  [Buffer.alloc(1001), 'is over 0.001 MB'],
])('a bad file is listed with its cause: %#', (bytes, cause) => {
  cabinet.add('Bad', RED);
  writeFileSync(join(library, 'Flags/Bad.dogger-flag'), bytes);
  expect(cabinet.list()[0]?.problem).toContain(cause);
});

import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CampaignFile } from '../../electron/store/campaign-file.ts';
import { exported, expectRefused, json, output } from '../cli/dogger.ts';
import { farEast } from '../engine/campaign/scenarios/documents.ts';
import { strait } from '../engine/chart/painted/seas.ts';
import { JPEG } from './jpeg.ts';
import { ORIGIN, Page, Sitting } from './page.ts';

const SAVED = join(import.meta.dirname, '../saves/format-1.dogger-sea');
const PICTURED = {
  sea: strait({ picture: { x: 0, y: 0, width: 6, height: 5 } }),
  jpeg: JPEG.toString('base64'),
};

async function onTheStrait(): Promise<Sitting> {
  const page = new Page();
  const contents = { ...farEast(), sea: PICTURED };
  const { name } = await page.call('addDocument', { noun: 'scenario', contents });
  const form = { scenarioId: '', ownScenario: name, side: 'first', name: 'war', seed: 'sea' };
  const { id } = await page.call('create', form);
  return new Sitting(page, id, await page.call('open', { id }));
}

test('a campaign keeps its map outside its state, serves it, and exports it until he prefers the drawing', async () => {
  const sitting = await onTheStrait();
  const { page, id, path } = sitting;
  await sitting.advance();
  const file = CampaignFile.open(path);
  file.amend(({ album }) => album.sweep());
  expect(JSON.stringify(file.state)).not.toContain(PICTURED.jpeg);
  expect(file.verify().ok).toBe(true);
  file.close();

  const { picture, ports } = await page.call('chart', { id });
  expect(ports.map(({ name }) => name)).toEqual(['Port A', 'Port B']);
  const served = await page.handler.fetch(new Request(ORIGIN + picture!.href));
  expect(Buffer.from(await served.arrayBuffer())).toEqual(JPEG);

  const withMap = await exported(path, '--format', 'svg');
  expect(withMap).toContain('<image href="data:image/jpeg;base64,/9j/');
  expect(withMap).toContain('Port B');
  await page.call('showSeaPicture', { id, shown: false });
  await sitting.restart();
  expect((await page.call('chart', { id })).picture?.shown).toBe(false);
  expect(await exported(path, '--format', 'svg')).not.toContain('<image');
  expect(JSON.parse(await exported(path, '--format', 'json')).entries[0].time).toMatch(
    /T20:00:00\+09:00$/,
  );
});

test('a trial route gives its miles, or says which end is out of reach', async () => {
  const page = new Page();
  const trial = { sea: strait(), from: { x: 1.5, y: 0.5 }, to: { x: 4.5, y: 0.5 } };
  expect(await page.call('trySeaRoute', trial)).toMatchObject({
    nm: 120,
    squares: ['B1', 'C1', 'D1', 'E1'],
  });
  expect(await page.refusal('trySeaRoute', { ...trial, to: { x: 3, y: 2.5 } })).toBe(
    'There is no route: its end is on water that is cut off from the sea.',
  );
});

test('a picture that is no JPEG, or would unpack to a vast one, is refused', async () => {
  const page = new Page();
  const vast = Buffer.from(JPEG.toString('hex').replace('0800100018', '08ffffffff'), 'hex');
  for (const bytes of [Buffer.from('<svg/>'), JPEG.subarray(0, 12), vast]) {
    const contents = { ...PICTURED, jpeg: bytes.toString('base64') };
    expect(await page.refusal('addDocument', { noun: 'sea', contents })).toContain('is not a JPEG');
  }
});

test('a saved sea opens, and the command finds its routes and its sunrise', () => {
  const { nm } = json<{ nm: number }>('route', 'sasebo', 'Fusan', '--sea', SAVED);
  expect(nm).toBeGreaterThan(120);
  expect(nm).toBeLessThan(160);
  const dawn = ['almanac', 'Sasebo', '1905-05-27', '--sea', SAVED];
  expect(output(...dawn)).toMatch(/\(UTC\+9\)[^]*Sunrise +05:1\d/);
  expect(json(...dawn).sunrise).toMatch(/^1905-05-26T20:1\d:00Z$/);
  expectRefused(['route', 'A1', 'B1', '--sea', `${SAVED}x`], 1, 'no such file');
});

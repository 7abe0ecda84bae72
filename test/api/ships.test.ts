import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readyMade } from '../../electron/engine/room/repertory.ts';
import { addOwnShip } from '../../renderer/room/skirmish/edits.ts';
import { Page, Sitting } from './page.ts';

const noun = 'ship';
const SAVED = readFileSync(join(import.meta.dirname, '../saves/ship-1.dogger-ship'), 'utf8');
const given = (text: string) => ({ noun, name: 'Gift.dogger-ship', base64: btoa(text) }) as const;

test('a file of the first version is taken in and given back whole, and a spoilt one hides no other', async () => {
  const page = new Page();
  const { name } = await page.call('takeDocument', given(SAVED));
  writeFileSync(join(page.libraryDir, 'Ships', 'Torn.dogger-ship'), SAVED.slice(0, 90));
  expect(await page.call('ownShips', {})).toMatchObject([
    { file: name, summary: ['Cutter · 40 cm · medium', 'Seven guns, twelve figures, one boat'] },
  ]);
  expect((await page.call('giveDocument', { noun, name })).text).toBe(SAVED);
});

test.each([
  ['"lengthCm":40', '"lengthCm":400', /lengthCm/],
  ['"mount":"rail"', '"mount":"port"', /A volley gun stands on the rail/],
  ['"Tom Oakes"', `"${'x'.repeat(41)}"`, /crew\[3\]\.name/],
  ['"version":1', '"version":2', /newer version/],
])('a file with %s made %s is refused', async (from, to, why) => {
  await expect(new Page().call('takeDocument', given(SAVED.replace(from, to)))).rejects.toThrow(
    why,
  );
});

test('SKM-1: the editor is told the size, move and points of each length', async () => {
  const page = new Page();
  const { design } = JSON.parse(SAVED).contents;
  const shipClass = { id: 'model', name: 'Surly', sail: {} };
  const shown = async (lengthCm) =>
    (await page.call('surveyShip', { name: 'Surly', shipClass, design: { ...design, lengthCm } }))
      .shown;
  expect(await Promise.all([35, 36, 61].map(shown))).toMatchObject([
    { size: 'small', moveCm: 48, points: { port: 50, bow: 35, rigging: 40 } },
    { size: 'medium', moveCm: 36, points: { port: 65, bow: 45, rigging: 55 } },
    { size: 'large', moveCm: 24, points: { port: 75, bow: 55, rigging: 70 } },
  ]);
});

test('a kept ship joins a battle, and goes to the tabletop with her figures, at the skirmish’s scale', async () => {
  const page = new Page();
  await page.call('takeDocument', given(SAVED.replace('Tom Oakes', '<b>Tom</b>')));
  const battle = readyMade('cutting-out');
  addOwnShip(battle, 1, -1, (await page.call('ownShips', {}))[0]);
  const { id } = await page.call('beginBattle', { battle, side: 1, seed: 'own' });
  const sitting = new Sitting(page, id, await page.call('open', { id }));
  await sitting.move('command', {
    command: { kind: 'tabletop', battleId: 'battle' },
  });
  const briefing = await page.call('briefing', { id, battleId: 'battle' });
  const scale = await page.call('groundScale', { id });
  const surly = briefing.sides[0].pieces.find(({ rated }) => rated.name === 'Surly');
  expect(surly.company.figures[3]).toMatchObject({ name: '<b>Tom</b>', role: 'gunner' });
  expect(scale.read).toMatchObject({ unit: 'cm', yardsPerUnit: 10 });
  expect(
    briefing.skirmish.fire
      .filter(({ published }) => published)
      .map(({ weapon, shot }) => `${weapon} ${shot}`)
      .sort(),
  ).toEqual(['6-pounder case', '6-pounder round']);
});

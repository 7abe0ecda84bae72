import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import type { Input, Preview, Stretch } from '../../electron/api/types.ts';
import { plainTextOf } from '../../electron/diary/rich-text.ts';
import { output } from '../cli/dogger.ts';
import { JPEG } from './jpeg.ts';
import { arranged, begin, type Sitting } from './page.ts';
import { brinkOfBattle } from './positions.ts';

const WHOLE: Stretch = { from: 'beginning', to: 'end' };
const UNPOSTED: Stretch = { from: 'unposted', to: 'present' };

type Choices = Partial<Input<'print'>>;

function order({ id }: Sitting, choices: Choices = {}): Input<'print'> {
  const usual = { format: 'markdown', dice: true, pictures: true, into: 'file' } as const;
  return { id, stretch: WHOLE, ...usual, ...choices };
}

function preview(sitting: Sitting, stretch: Stretch, choices: Choices = {}): Promise<Preview> {
  return sitting.page.call('preview', order(sitting, { stretch, ...choices }));
}

function wordsOf({ proofs }: Preview): string[] {
  return proofs.flatMap((proof) => ('text' in proof ? plainTextOf(proof.text) : []));
}

async function printed(sitting: Sitting, choices: Choices) {
  const job = await sitting.page.call('print', order(sitting, choices));
  const pieces: Buffer[] = [];
  for (;;) {
    const { base64, printed } = await sitting.page.call('collect', job);
    pieces.push(Buffer.from(base64, 'base64'));
    if (printed) return { bytes: Buffer.concat(pieces), ...printed };
    await setTimeout(20);
  }
}

async function playOn(sitting: Sitting, turns: number): Promise<Sitting> {
  output('play', sitting.path, '--turns', String(turns));
  await sitting.restart();
  return sitting;
}

async function post(sitting: Sitting, stretch = UNPOSTED): Promise<string[]> {
  const shown = await preview(sitting, stretch);
  const leafId = shown.leaves?.last;
  if (leafId) await sitting.page.call('markPosted', { id: sitting.id, leafId });
  return wordsOf(shown);
}

test('instalments posted as the game goes on make up the whole diary, each entry once', async () => {
  const sitting = await begin();
  const posted: string[] = [];
  for (const turns of [1, 2, 1, 5, 3]) posted.push(...(await post(await playOn(sitting, turns))));
  expect(posted.length).toBeGreaterThan(5);
  expect(posted).toEqual(wordsOf(await preview(sitting, WHOLE)));
  expect(await preview(sitting, UNPOSTED)).toMatchObject({ proofs: [], leaves: null });
});

test('an instalment can end at any entry, and the next begins after it', async () => {
  const sitting = await playOn(await begin(), 8);
  const whole = await preview(sitting, WHOLE);
  const leafIds = whole.proofs.flatMap((proof) => (proof.kind === 'entry' ? proof.leafId : []));
  for (const leafId of leafIds) {
    await sitting.page.call('markPosted', { id: sitting.id, leafId: null });
    const first = await post(sitting, { from: 'unposted', to: { leafId } });
    expect([...first, ...(await post(sitting))]).toEqual(wordsOf(whole));
  }
  expect(leafIds.length).toBeGreaterThan(3);
});

test('a battle goes out in parts', async () => {
  const sitting = await arranged(brinkOfBattle());
  while (sitting.desk.view.battles.length === 0) await sitting.playOn('fight');
  await sitting.fight('watch');
  const battleId = sitting.desk.view.battles[0]!.id;
  const parts: string[] = [];
  while (sitting.desk.view.battles.some(({ locked }) => !locked)) {
    sitting.desk = await sitting.page.call('fightOn', { ...sitting.base, battleId });
    parts.push((await post(sitting)).join('\n'));
  }
  const told = parts.filter(Boolean);
  expect(told.length).toBeGreaterThan(1);
  expect(told.join('\n')).toBe(wordsOf(await preview(sitting, WHOLE)).join('\n'));
});

test('a chapter runs to the entry before the next', async () => {
  const sitting = await playOn(await begin(), 8);
  const { id, page } = sitting;
  const whole = await preview(sitting, WHOLE);
  const entries = whole.proofs.filter((proof) => 'text' in proof);
  const [one, two] = [randomUUID(), randomUUID()];
  await page.call('nameChapter', {
    id,
    chapterId: one,
    title: 'One',
    where: { before: entries[1]!.leafId },
  });
  await page.call('nameChapter', {
    id,
    chapterId: two,
    title: 'Two',
    where: { before: entries[3]!.leafId },
  });
  const chapter = await preview(sitting, { from: { leafId: one }, to: { before: two } });
  expect(chapter.proofs.filter(({ kind }) => kind === 'chapter')).toMatchObject([{ title: 'One' }]);
  expect(wordsOf(chapter)).toEqual(wordsOf(whole).slice(1, 3));
});

test('a saved post is a zip of the preview’s text and the pictures that it names', async () => {
  const sitting = await playOn(await begin(), 8);
  const { id, page } = sitting;
  const noteId = randomUUID();
  await page.call('writeNote', { id, noteId, markdown: 'The table' });
  // The bytes after a JPEG's end are where a telephone keeps a second picture or a film.
  const base64 = Buffer.concat([JPEG, Buffer.from('GPS 54N')]).toString('base64');
  await page.call('attachPhotograph', { id, noteId, photographId: randomUUID(), base64 });

  const stretch = { from: { turn: 2 }, to: 'end' } as const;
  const { bytes, fileName } = await printed(sitting, { stretch });
  const { 'war, turns 2-9.md': text, ...pictures } = unzipSync(bytes);
  expect(fileName).toBe('war, turns 2-9.zip');
  expect([strFromU8(text!)]).toEqual((await preview(sitting, stretch)).parts);
  expect(Object.keys(pictures)).toEqual(strFromU8(text!).match(/war-turn-2-\d+\.(svg|jpg)/g));
  expect(Object.keys(pictures).map((name) => name.slice(-3))).toEqual(
    expect.arrayContaining(['svg', 'jpg']),
  );
  expect(bytes.includes('GPS 54N')).toBe(false);
});

test('the parts to copy are those of the preview, and the choices are kept for next time', async () => {
  const sitting = await playOn(await begin(), 8);
  const choices = { format: 'discord', dice: true, pictures: false } as const;
  const { parts } = await printed(sitting, { into: 'parts', ...choices });
  expect(parts.length).toBeGreaterThan(1);
  expect(parts).toEqual((await preview(sitting, WHOLE, choices)).parts);

  const habit = async () => (await sitting.page.call('sharing', { id: sitting.id })).habit;
  expect(await habit()).toEqual({ format: 'blog', dice: false, pictures: true });
  await sitting.page.call('shared', order(sitting, choices));
  await sitting.restart();
  expect(await habit()).toEqual(choices);
});

test('a sealed view, a stopped job and a campaign that moves on are refused', async () => {
  const sitting = await begin();
  const { page } = sitting;
  for (const name of ['preview', 'print'] as const) {
    for (const viewer of ['entente', 'umpire']) {
      expect(await page.refusal(name, order(sitting, { viewer }))).toMatch(/sealed/);
    }
  }
  const stopped = await page.call('print', order(sitting));
  await page.call('cancel', stopped);
  expect(await page.refusal('collect', stopped)).toMatch(/has been stopped/);

  const overtaken = await page.call('print', order(sitting));
  output('play', sitting.path, '--turns', '1');
  await setTimeout(0);
  await expect.poll(() => page.refusal('collect', overtaken)).toMatch(/moved on/);
});

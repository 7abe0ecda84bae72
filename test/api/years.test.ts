import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Forecasting, forecastThreads } from '../../electron/api/forecasting.ts';
import { revealsOf } from '../../electron/api/news/reveal.ts';
import { delegate, firstStep } from '../../electron/api/play.ts';
import { Reveals } from '../../electron/diary/reveal/subjects.ts';
import { emptyTally, runOnce } from '../../electron/engine/battles/tally.ts';
import { readyMade } from '../../electron/engine/room/repertory.ts';
import { contactOf } from '../../electron/engine/room/staging.ts';
import { CampaignFile } from '../../electron/store/campaign-file.ts';
import { WORKER } from '../../scripts/setup/bundle.js';
import { scratchFolder } from '../tooling/scratch.ts';
import { begin, Page } from './page.ts';

const contact = contactOf(readyMade('brick-duel'));

test('a forecast on three threads has the tally of its runs fought one by one', async () => {
  const expected = emptyTally(contact);
  while (expected.runs < 9) runOnce(expected, 'brick', contact, 'forecast');
  const forecast = new Forecasting(WORKER, { rules: 'brick', contact, runs: 9 }, { cores: 3 });
  await forecast.ended;
  expect(forecast.tally).toEqual(expected);
});

test('a forecast that is stopped while it waits its turn fights nothing, and one whose thread dies fails', async () => {
  const job = { rules: 'brick', contact, runs: 9 } as const;
  const silent = `${scratchFolder({ 'worker.mjs': '' })}/worker.mjs`;
  const dying = new Forecasting(silent, job, { cores: 1 });
  const waiting = new Forecasting(WORKER, job, { after: dying.ended });
  waiting.stop();
  await waiting.ended;
  expect(waiting.tally.runs).toBe(0);
  expect(() => dying.tally).toThrow('ended before its work was done');
});

test('the chart at a turn is the one that the player had as it ended', async () => {
  const sitting = await begin();
  const { page, id } = sitting;
  const seen = new Map<number, unknown>();
  while (sitting.desk.view.turn < 4) {
    const { view, decision } = await (sitting.desk.decision ? sitting.answer() : sitting.advance());
    if (!decision && !seen.has(view.turn - 1)) seen.set(view.turn - 1, view);
  }
  const at = (when) => page.call('deskAtTurn', { id, when });
  for (const turn of [1, 2, 3]) expect((await at({ turn })).desk.view).toEqual(seen.get(turn));
  const second = await at({ turn: 2 });
  expect(await at({ at: second.desk.view.now - 1 })).toEqual(second);
  expect(new Set(second.desk.log.map(({ turn }) => turn <= 2))).toEqual(new Set([true]));
  expect([(await at({ turn: -5 })).turn, (await at({ turn: 900 })).turn]).toEqual([1, 4]);
  expect((await page.call('open', { id })).revision).toBe(sitting.desk.revision);
});

test('a reveal that is read as the war goes on, and undone, is the one read afresh', () => {
  const beginning = firstStep({ scenarioId: 'breakout-1905', side: 'umpire', seed: 'years' });
  const file = CampaignFile.create(`${scratchFolder()}/war.dogger`, beginning);
  const told = (reveals: Reveals) => [
    reveals.list(),
    reveals.open(null).outline,
    reveals.open(null).span(0),
  ];
  for (const move of [() => delegate(file, 5), () => delegate(file, 4), () => file.undo()]) {
    move();
    expect(told(revealsOf(file))).toEqual(told(new Reveals(file.state, file.events())));
  }
  expect(revealsOf(file).open(null).span(0).moments.length).toBeGreaterThan(3);
  file.close();
});

test('a campaign comes in by parts, once, and not with one missing', async () => {
  const bytes = readFileSync((await begin()).path);
  const page = new Page();
  const part = (parcelId: string, at: number, to?: number) => ({
    parcelId,
    at,
    base64: bytes.toString('base64', at, to),
  });
  const bringIn = async (parcelId = randomUUID()) => {
    await page.call('takePart', part(parcelId, 0, 5000));
    expect(await page.refusal('takePart', part(parcelId, 6000))).toContain('did not arrive');
    await page.call('takePart', part(parcelId, 5000));
    return page.call('takeParcel', { parcelId, name: 'Sent.dogger' });
  };
  expect(await bringIn()).toEqual(await bringIn());
  expect(readFileSync(`${page.libraryDir}/Sent.dogger`).equals(bytes)).toBe(true);
  expect(await page.refusal('takeParcel', { parcelId: randomUUID(), name: 'Lost' })).toContain(
    'did not arrive',
  );
});

test('the parts of an export are the same at once as in a list', async () => {
  const sitting = await begin();
  await sitting.move('run');
  const { page, id } = sitting;
  const printedInto = async (into: 'parts' | 'list') => {
    const stretch = { from: 'beginning', to: 'end' } as const;
    const job = await page.call('print', {
      id,
      format: 'discord',
      dice: true,
      pictures: false,
      stretch,
      into,
    });
    for (const pieces: Buffer[] = []; ; await new Promise((resolve) => setTimeout(resolve, 20))) {
      const { base64, printed } = await page.call('collect', job);
      pieces.push(Buffer.from(base64, 'base64'));
      if (printed)
        return into === 'list' ? JSON.parse(String(Buffer.concat(pieces))) : printed.parts;
    }
  };
  const parts = await printedInto('parts');
  expect(parts[0]).toContain('Breakout');
  expect(await printedInto('list')).toEqual(parts);
});

test.each([
  { cores: 8, usedMb: 70, threads: 8 },
  { cores: 16, usedMb: 130, threads: 6 },
  { cores: 16, usedMb: 290, threads: 2 },
  { cores: 1, usedMb: 130, threads: 1 },
])(
  'a host of $usedMb MB gives a forecast $threads of $cores cores',
  ({ cores, usedMb, threads }) => {
    expect(forecastThreads(cores, usedMb * 1e6)).toBe(threads);
  },
);

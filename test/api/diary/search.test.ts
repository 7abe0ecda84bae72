import { randomUUID } from 'node:crypto';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { contentsOf, daysOf } from '../../../electron/api/diary/days.ts';
import { indexAsPlayed } from '../../../electron/api/diary/indexing.ts';
import { Reader } from '../../../electron/api/diary/reader.ts';
import { filtersOf, search, type DiarySearch } from '../../../electron/api/diary/search.ts';
import { EDITION } from '../../../electron/diary/book/told.ts';
import { entriesOf } from '../../../electron/diary/entries.ts';
import { turnAt } from '../../../electron/engine/campaign/calendar.ts';
import type { CampaignEvent } from '../../../electron/engine/campaign/events.ts';
import { DAY, WATCH } from '../../../electron/engine/clock.ts';
import { CampaignFile } from '../../../electron/store/campaign-file.ts';
import { connect } from '../../../electron/store/sqlite.ts';
import { fact, scene } from '../../diary/facts.ts';
import { event, scenario, START } from '../../diary/logs.ts';
import { scratchFolder } from '../../tooling/scratch.ts';
import { JPEG } from '../jpeg.ts';
import { openingStep, Page, Sitting } from '../page.ts';
import { lonePassage } from '../positions.ts';
import { Diarist, diarist } from './diarist.ts';

const STATE = { ...lonePassage(), now: START };

/** Made-up watches. In every fourth, the force of this name arrives somewhere. */
function play(file: CampaignFile, watches: number, name: string): void {
  file.transaction(() => {
    for (let left = watches; left > 0; left--) {
      const { now } = file.state;
      const [minute, turn] = [now - START, turnAt(scenario, now)];
      const wind = { fromDeg: (turn * 20) % 360, force: 3 };
      const arrival = (force: string, knownTo: string[]): CampaignEvent =>
        event(minute + 10, fact('arrived', { force: { id: force, name: force, lone: true } }), {
          knownTo,
        });
      const events = [
        ...(turn % 4 === 0 ? [arrival(name, ['germany']), arrival('Secret', ['entente'])] : []),
        event(minute + WATCH, fact('watch-ended', { scene: { ...scene, wind } })),
      ];
      const entries = entriesOf(events, scenario);
      file.commit(openingStep({ ...STATE, now: now + WATCH }, { events, entries }));
      indexAsPlayed(file);
    }
  });
}

function cruise(watches: number): CampaignFile {
  const file = CampaignFile.create(join(scratchFolder(), 'war.dogger'), openingStep(STATE));
  onTestFinished(() => file.close());
  play(file, watches, 'Fürst Bismarck');
  return file;
}

function found(file: CampaignFile, sought: Partial<DiarySearch>, viewer?: string): string[] {
  const { hits, next } = search(new Reader(file, viewer), { text: '', order: 'oldest', ...sought });
  const later = next === null ? [] : found(file, { ...sought, from: next }, viewer);
  return [...hits.map(({ leafId }) => leafId), ...later];
}

describe('a long diary', () => {
  test('reads the same in any batches', () => {
    const file = cruise(30);
    const whole = daysOf(file, 'umpire', {}).flatMap(({ leaves }) => leaves);
    expect(daysOf(file, 'umpire', {})).toMatchObject(contentsOf(new Reader(file)).days);
    for (const size of [1, 6, 11]) {
      const starts = Array.from({ length: Math.ceil(31 / size) }, (_, batch) => 1 + batch * size);
      const days = starts.flatMap((fromTurn) =>
        daysOf(file, 'umpire', { fromTurn, toTurn: fromTurn + size - 1 }),
      );
      expect(days.flatMap(({ leaves }) => leaves)).toEqual(whole);
    }
  });

  test('is indexed as it is played, and searched page by page in its own view and line', () => {
    const file = cruise(100);
    const lastIndexed = file.consult(({ concordance }) => concordance.lastDay('germany', EDITION));
    expect(file.state.now / DAY - lastIndexed!).toBeLessThan(6);
    const arrivals = daysOf(file, 'germany', {}).flatMap(({ leaves }) =>
      leaves.filter(({ kind }) => kind === 'event').map(({ id }) => id),
    );
    expect(arrivals).toHaveLength(25);
    expect(found(file, { text: 'furst bis' })).toEqual(arrivals);
    expect(found(file, { ship: 'Fürst Bismarck', kind: 'passage', order: 'newest' })).toEqual(
      arrivals.toReversed(),
    );
    expect(found(file, { ship: 'Fürst Bismarck', kind: 'battle' })).toEqual([]);
    expect(found(file, { text: 'veer' }).length).toBeGreaterThan(10);
    expect(found(file, { text: 'secret' }, 'umpire')).toHaveLength(25);
    expect(search(new Reader(file), { text: 'secret', order: 'newest' })).toEqual({
      hits: [],
      days: 0,
      next: null,
    });

    file.transaction(() => Array.from({ length: 60 }, () => file.undo()));
    expect(found(file, { text: 'furst' })).toEqual(arrivals.slice(0, 10));
    play(file, 60, 'Hela');
    expect(search(new Reader(file), { text: 'furst', order: 'newest' }).days).toBe(7);
    expect(found(file, { text: 'hela' })).toHaveLength(15);
    expect(found(file, { text: 'hela' }, 'umpire')).toHaveLength(15);
    expect(filtersOf(new Reader(file)).ships).toEqual(['Fürst Bismarck', 'Hela']);
    expect(file.verify().problems).toEqual([]);
  });

  test('can be searched in a view that is not indexed, though the file cannot be written', () => {
    const file = CampaignFile.open(cruise(70).path, { readonly: true });
    expect(found(file, { text: 'secret' }, 'entente')).toHaveLength(17);
    file.close();
  });

  test.each([
    ['DELETE FROM indexed_days WHERE id = 2', 'The index of the diary does not match its days.'],
    [
      "INSERT INTO own_words (rowid, words) VALUES (8, 'stray')",
      'The index of your own writing does not match it.',
    ],
    [
      "INSERT INTO amendments VALUES (1, 'a', 'germany', 0, 1, 0, x'00', NULL, 1)",
      'The original of a rewritten entry cannot be read.',
    ],
  ])('verifying it notices %s', (sql, problem) => {
    const file = cruise(26);
    connect(file.path).exec(sql).close();
    expect(file.verify().problems).toEqual([problem]);
  });
});

test('the player’s own words are found however they are spelt, and marked', async () => {
  const player = await diarist();
  await player.order(12);
  const leafId = (await player.leaves())[0]!.id;
  const noteId = await player.write('**Großer** Kurfürst off Læsø. Крейсер «Орёл».');
  const photographId = randomUUID();
  await player.call('attachPhotograph', { noteId, photographId, base64: JPEG.toString('base64') });
  await player.call('writeCaption', { photographId, caption: 'Cotton-wool smoke' });
  await player.call('nameChapter', { chapterId: randomUUID(), title: 'Northabout' });
  await player.call('amendLeaf', { leafId, rewritten: 'We dawdled.' });
  const marked = async (text: string, kind?: 'note' | 'photograph' | 'amended') =>
    (await player.search({ text, kind })).map(({ part, snippet }) => [
      part,
      ...snippet.flatMap((run) => (run.marked ? run.text : [])),
    ]);

  expect(await marked('grosser KURFURST laeso')).toEqual([['note', 'Großer', 'Kurfürst', 'Læsø']]);
  expect(await marked('крейс орел', 'note')).toEqual([['note', 'Крейсер', 'Орёл']]);
  expect(await marked('cotton-wo')).toEqual([['caption', 'Cotton-wool']]);
  expect(await marked('north', 'note')).toEqual([]);
  expect(await marked('northab')).toEqual([['title', 'Northabout']]);
  expect(await marked('dawdle')).toEqual([['rewrite', 'dawdled']]);
  expect(await marked('twelve', 'amended')).toEqual([['original', 'twelve']]);
  expect(await marked('', 'photograph')).toEqual([['caption']]);
  expect(await marked('dawdled OR smoke')).toEqual([]);
  await player.call('writeNote', { noteId, markdown: 'Nothing.' });
  expect(await marked('kurfurst')).toEqual([]);
});

test('whatever is typed is text, and finds the note that holds it', async () => {
  const player = await diarist();
  const noteId = randomUUID();
  const bits = fc.constantFrom(
    ...'"\'*^():{}+-,.\\\0 '.split(''),
    'AND',
    'NOT',
    'NEAR',
    'words:',
    'tags',
    'é',
    'я',
    '🌊',
    '艦',
  );
  await fc.assert(
    fc.asyncProperty(fc.array(bits, { maxLength: 8 }), async (typed) => {
      const text = `smoke ${typed.join('')}`;
      await player.call('saveNote', { noteId: noteId, text });
      expect(await player.search({ text })).toMatchObject([{ leafId: noteId }]);
    }),
    { seed: 5, numRuns: 15 },
  );
});

test.each([
  [1, 'patrol line in the dark', 'scored 123'],
  [2, 'lines closing', 'scored fifty-five'],
  [3, 'island it is', 'scored 147'],
  [4, 'after supper', 'scored eighty-six'],
])(
  'a file of format %i can be searched, and has its battle’s plan',
  async (format, note, report) => {
    const page = new Page();
    copyFileSync(
      join(import.meta.dirname, `../../saves/format-${format}.dogger`),
      join(page.libraryDir, 'war.dogger'),
    );
    const { id } = (await page.call('library', {})).campaigns[0]!;
    const player = new Diarist(new Sitting(page, id, await page.call('open', { id })));
    expect(await player.search({ text: note, kind: 'note' })).toHaveLength(1);
    const [hit] = await player.search({ text: report, kind: 'battle' });
    expect(
      (await player.call('deskAtLeaf', { leafId: hit!.leafId })).view.now,
    ).toBeGreaterThanOrEqual(hit!.at);
    expect(await player.call('leafDrawing', { leafId: `${hit!.leafId}.report` })).toMatchObject({
      root: { tag: 'svg' },
    });
  },
);

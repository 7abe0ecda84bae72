import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { richProse, richTextOf } from '../../electron/diary/rich-text.ts';
import { nextToRead, placeOf } from '../../renderer/diary/book/paging.ts';
import { battleStretch, chapterStretch } from '../../renderer/diary/book/stretches.ts';
import { monthsOf } from '../../renderer/diary/rail/calendar.ts';
import { Search } from '../../renderer/diary/rail/search.svelte.ts';
import { markdownOf } from '../../renderer/diary/writing/amending.ts';

const DAY = 1440;
const daysAt = (...numbers: number[]) => numbers.map((day) => ({ at: day * DAY, heading: '' }));

describe('reading the days', () => {
  it.each([
    ['all that are unread', [1, 2, 3], [], [1, 3]],
    ['up to one that has been read', [1, 2, 3, 4], [1, 3], [2, 2]],
    ['up to a gap in the dates', [1, 2, 90], [], [1, 2]],
    ['a week at most', [1, 2, 3, 4, 5, 6, 7, 8, 9], [], [1, 7]],
    ['nothing', [1], [1], null],
  ])('asks for %s', (_, days, read, run) => {
    const next = nextToRead(daysAt(...days), new Set(read.map((day) => day * DAY)));
    expect(next && [next.from / DAY, next.to / DAY]).toEqual(run);
  });

  it('turns to the nearest day when the one wanted has been undone', () => {
    expect([0, 3, 4, 99].map((day) => placeOf(daysAt(2, 3, 9), day * DAY))).toEqual([0, 1, 1, 2]);
  });

  it('sets the days out by month and weekday', () => {
    const eve = Date.UTC(1905, 11, 31) / 864e5;
    expect(monthsOf(daysAt(eve - 1, eve, eve + 1))).toMatchObject([
      { year: 1905, name: 'December', days: [{ date: 30 }, { date: 31, weekday: 7 }] },
      { year: 1906, name: 'January', days: [{ date: 1, weekday: 1 }] },
    ]);
  });
});

describe('a stretch to share', () => {
  const leaves = [
    [{ id: 'one' }, { id: 'a' }, { id: 'two' }, { id: 'met', battleId: 'b' }],
    [
      { id: 'sitting', kind: 'note', sitting: { battleId: 'b' } },
      { id: 'other', battleId: 'c' },
    ],
    [],
    [{ id: 'three' }, { id: 'z' }],
  ];
  const chapters = [
    { id: 'one', day: 0 },
    { id: 'two', day: 0 },
    { id: 'three', day: 3 * DAY },
  ];
  const book = {
    contents: { days: daysAt(0, 1, 2, 3), chapters },
    leavesAt: async (place: number) => leaves[place] ?? [],
  } as never;

  it.each([
    ['one', 'a'],
    ['two', 'other'],
    ['three', undefined],
  ])('chapter %s ends at %s', async (fromLeaf, toLeaf) => {
    expect(await chapterStretch(book, fromLeaf)).toEqual({ fromLeaf, toLeaf });
  });

  it('a battle runs over midnight, and takes in its sittings', async () => {
    expect(await battleStretch(book, 'b', 0)).toEqual({ fromLeaf: 'met', toLeaf: 'sitting' });
  });

  it('a battle with a plan begins at its contact', async () => {
    const day = [
      { id: 'sailed', at: 10 },
      { id: 'contact', at: 20 },
      { id: 'report', at: 90, kind: 'battle', battleId: 'b', report: { plan: { from: 20 } } },
      { id: 'home', at: 90 },
    ];
    const leavesAt = async (place: number) => (place === 0 ? day : []);
    const stretch = await battleStretch({ leavesAt } as never, 'b', 0);
    expect(stretch).toEqual({ fromLeaf: 'contact', toLeaf: 'report' });
  });
});

it('an entry that is opened to be rewritten reads as it did, whatever its names hold', () => {
  const piece = fc.constantFrom(...'* _ ` [a](b) <b> &amp; \\ # - 1. > ~~ | Ж x'.split(' '));
  const name = fc.array(piece, { minLength: 1, maxLength: 4 }).map((pieces) => pieces.join(''));
  fc.assert(
    fc.property(name, name, (force, ship) => {
      const prose = [
        { text: `${force} was led by ` },
        { text: ship, ship: true as const },
        { text: '’s captain.' },
        { text: ' ', gap: true as const },
        { text: `${force} sailed.` },
      ];
      expect(richTextOf(markdownOf(prose))).toEqual(richProse(prose));
    }),
    { seed: 1905 },
  );
});

describe('a search', () => {
  beforeEach(() => void vi.useFakeTimers());
  afterEach(() => void vi.useRealTimers());

  function searching() {
    const asked: { input: object; answer: (page: object) => void }[] = [];
    const call = (_: string, input: object) =>
      new Promise((answer) => asked.push({ input, answer }));
    const search = new Search('id', call as never);
    const type = async (text: string) => {
      search.change({ text });
      await vi.runAllTimersAsync();
    };
    const answer = async (index: number, hits: string[], next: number | null = null) => {
      asked[index]!.answer({ hits, days: 2, next });
      await vi.runAllTimersAsync();
    };
    return { search, asked, type, answer };
  }

  it('drops an answer that comes after the question has changed or been cleared', async () => {
    const { search, type, answer } = searching();
    await type('Ber');
    await type('Berlin');
    await answer(1, ['Berlin']);
    await answer(0, ['Bergen']);
    expect(search.found?.hits).toEqual(['Berlin']);
    await type('Kiel');
    search.clear();
    await answer(2, ['Kiel']);
    expect(search.found).toBeNull();
  });

  it('is read again after an edit, as far as it had been read', async () => {
    const { search, asked, type, answer } = searching();
    await search.refresh();
    expect(asked).toEqual([]);
    await type('coal');
    await answer(0, ['deleted'], 7);
    void search.more();
    await answer(1, ['second'], 5);
    void search.refresh();
    await answer(2, ['written'], 7);
    expect(search.found?.hits).toEqual(['deleted', 'second']);
    await answer(3, ['second'], 5);
    expect([search.found?.hits, search.busy]).toEqual([['written', 'second'], false]);
  });

  it('adds each page once', async () => {
    const { search, asked, type, answer } = searching();
    await type('coal');
    await answer(0, ['first'], 7);
    void search.more();
    void search.more();
    await answer(1, ['second']);
    await search.more();
    expect(asked.map(({ input }) => input)).toMatchObject([{ text: 'coal' }, { from: 7 }]);
    expect(search.found?.hits).toEqual(['first', 'second']);
  });
});

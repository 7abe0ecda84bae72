import fc from 'fast-check';
import { extractText, getDocumentProxy, getMeta } from 'unpdf-node20';
import { beforeAll, describe, expect, test } from 'vitest';
import { darkroomOf } from '../../../electron/diary/darkroom/darkroom.ts';
import type { LogDocument } from '../../../electron/diary/document.ts';
import { pdf } from '../../../electron/diary/formats/pdf.ts';
import { linesOf } from '../../../electron/diary/formats/pdf/type.ts';
import type { Run } from '../../../electron/diary/rich-text.ts';
import { GREY, jpegOf, segment } from '../photographs.ts';
import { battle, chapter, darkRoll, documentWith, told, written } from './documents.ts';

const darkroom = darkroomOf(() => Promise.resolve(jpegOf([segment(0xfe, 'SECRET'), ...GREY])));
const unspaced = (text: string) => text.replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '');

async function read(document: LogDocument) {
  const bytes = Buffer.from(await pdf.write(document, darkroom));
  const book = await getDocumentProxy(new Uint8Array(bytes));
  return { bytes, book, pages: (await extractText(book)).text };
}

describe('a book', () => {
  /** Days of every length, so that some heading falls at the foot of a page. */
  const days = Array.from({ length: 26 }, (_, day) => [
    ...(day % 20 === 0 ? [chapter(`Chapter ${day / 20 + 1}`)] : []),
    ...Array.from({ length: 1 + (day % 7) }, () => told(`Entry of day ${day}.`)),
  ]);
  days[3].push(
    told('Rolled.', { dice: darkRoll() }),
    written('# Plan\n\n- [Coal](https://example.org/)\n-\n\n|a|b|\n|-|-|\n|c||\n\n> ---', {
      photographs: [{ id: 'photograph-id', caption: 'The table' }],
    }),
    battle('Action off Texel', 'Berlin'),
  );
  let printed: Awaited<ReturnType<typeof read>>;
  beforeAll(async () => {
    printed = await read(documentWith(days));
  });

  test('has contents that give the page of each chapter, day and battle', () => {
    const [title, contents, ...rest] = printed.pages;
    expect(title).toContain('28 April – 23 May 1905');
    const listed = [...contents.matchAll(/^(\D.+) (\d+)$/gm)];
    expect(listed).toHaveLength(2 + 26 + 1);
    for (const [, heading, page] of listed) {
      expect(rest[Number(page) - 3].split('\n')).toContain(heading);
    }
  });

  test('has running heads and page numbers, and no heading at the foot of a page', () => {
    for (const [index, page] of printed.pages.slice(2).entries()) {
      const [last, head, number] = page.split('\n').slice(-3);
      expect([head, number]).toEqual([
        expect.stringMatching(/^Nordwind Chapter \d · /),
        `${index + 3}`,
      ]);
      expect(last).not.toMatch(/1905$|^Action/);
    }
  });

  test('has bookmarks, notes, dice, captions and losses', async () => {
    const [first, second] = await printed.book.getOutline();
    expect([first.title, first.items.length, second.title]).toEqual(['Chapter 1', 20, 'Chapter 2']);
    expect(first.items[3].items[0].title).toBe('Action off Texel');
    const text = printed.pages.join('\n');
    for (const words of ['Coal', '(Darkness −1): 8', 'The table', 'Berlin 3 Sunk']) {
      expect(text).toContain(words);
    }
  });

  test('says nothing of itself but its title and whose log it is', async () => {
    const { info } = await getMeta(printed.book);
    expect(info).toMatchObject({
      Title: 'Nordwind',
      Subject: 'The Breakout, 1905 · Log of Germany',
      CreationDate: 'D:19700101000000Z',
    });
    expect(printed.bytes.toString('latin1')).not.toMatch(/SECRET|photograph-id|leaf-id/);
  });
});

test('names, titles, captions and notes stay text', async () => {
  const marks = [
    '<script>',
    '&',
    '[/quote]',
    '|',
    '@everyone',
    '=1',
    '🚢',
    '👩‍✈️',
    'Новикъ',
    ')',
    '\\',
  ];
  const texts = fc.string({ unit: fc.constantFrom(...marks), minLength: 1, maxLength: 4 });
  const names = [marks.join(' '), ...fc.sample(texts, { seed: 1905, numRuns: 12 })];
  const typed = (text: string) => text.replace(/[!-/:-@[-`{-~]/g, '\\$&');
  const points = [300, 200].map((y) => ({ x: 300, y }));
  const legs = [{ turn: 1, at: 240, own: true, side: '', force: 'Отрядъ 🚢 <b>&', points }];
  const leaves = names.flatMap((name, index) => [
    told('', { prose: [{ text: `a${index}${name}z`, ship: true }] }),
    written(`b${index}${typed(name)}z`, {
      photographs: [{ id: 'id', caption: `c${index}${name}z` }],
    }),
    battle(`d${index}${name}z`, 'Berlin', `e${index}${name}z`),
  ]);
  const chart = { kind: 'chart', chart: { from: 0, to: 1440, legs, marks: [] }, caption: '' };
  const document = documentWith([[chapter(names[0]), ...leaves, told('', chart)]], names[0]);
  const { pages, book } = await read(document);
  const text = unspaced(pages.join(''));
  for (const [index, name] of names.entries()) {
    for (const place of 'abcde') expect(text).toContain(unspaced(`${place}${index}${name}z`));
  }
  expect(text).toContain('Отрядъ🚢<b>&');
  expect((await getMeta(book)).info.Title).toBe(names[0]);
  expect((await book.getOutline())[0].title).toBe(names[0]);
});

test('a paragraph is parted only at its line breaks, and between words when it is very long', () => {
  const set = (runs: Run[]) =>
    linesOf(runs).map((line) => (line.text as Run[]).map(({ text }) => text).join(''));
  expect(set([{ text: 'one\n\ntwo ' }, { text: 'three', bold: true }])).toEqual([
    'one',
    ' ',
    'two three',
  ]);
  const long = set([{ text: 'seven words '.repeat(1000) }]);
  expect(long).toHaveLength(4);
  expect(long.flatMap((part) => part.trim().split(' ')).join(' ')).toBe(
    'seven words '.repeat(1000).trim(),
  );
});

test('a note that runs over the page leaves what follows it centred', async () => {
  const photographs = [{ id: 'id', caption: 'Middle' }];
  const { book } = await read(documentWith([[written('Line.\n\n'.repeat(40), { photographs })]]));
  const { items } = await (await book.getPage(book.numPages)).getTextContent();
  const { transform, width } = items.find(({ str }) => str === 'Middle');
  expect(transform[4] + width / 2).toBeCloseTo(595.28 / 2, 0);
});

test('a book that is too long is refused before it is set', async () => {
  const long = documentWith([Array.from({ length: 25 }, () => told('a\n'.repeat(40_000)))]);
  await expect(pdf.write(long, darkroom)).rejects.toThrow(
    /about 21,\d{3} pages, and one PDF holds 20,000/,
  );
});

test('a full table of losses breaks no word', async () => {
  const header = [
    'Ship',
    'Type',
    'Fate',
    'Hits taken',
    'Hull lost',
    'Speed lost',
    'Guns lost',
    'Casualties',
  ];
  const rows = ['Wrecked', 'Scuttled', 'Aground'].map((fate) => [
    'Kaiser Wilhelm der Grosse',
    'Coast defence ship',
    fate,
    '120',
    '100%',
    '100%',
    '12',
    '1,067',
  ]);
  const action = battle('Action', '');
  action.report.losses = [{ caption: 'German ships', header, rows }];
  const { pages } = await read(documentWith([[action]]));
  const words = [...header, ...rows.flat()].flatMap((cell) => cell.split(' '));
  expect(pages.join(' ').split(/\s+/)).toEqual(expect.arrayContaining(words));
});

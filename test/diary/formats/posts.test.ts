import { describe, expect, test } from 'vitest';
import { FORMATS } from '../../../electron/diary/formats/list.ts';
import { WATCH } from '../../../electron/engine/clock.ts';
import { START } from '../logs.ts';
import { battle, chapter, darkRoll, documentWith, rewritten, told, written } from './documents.ts';
import { readBBCode, readBgg, readDiscord, readHtml, unspaced } from './readers.ts';

const NOTE = '**Wise?** ~~No~~ `8)`\nSee [the rules](https://a.org/r).\n\n- One\n- Two';
const sample = documentWith([
  [
    chapter('Out'),
    told('', { prose: [{ text: 'Berlin', ship: true }, { text: ' sailed.' }], dice: darkRoll() }),
    written(NOTE, { photographs: [{ id: 'photograph-id', caption: 'The table' }] }),
    battle('Off Texel', 'Berlin'),
  ],
]);

describe('one day of a diary', () => {
  test.each(['blog', 'markdown', 'bbcode', 'xenforo', 'bgg', 'discord', 'csv'] as const)(
    'is set out for %s',
    (id) => {
      expect(FORMATS[id].write(sample)).toMatchSnapshot();
    },
  );

  test.each(['blog', 'markdown', 'bbcode', 'discord', 'csv', 'json'] as const)(
    'has in %s nothing that was hidden or rewritten, and no ID',
    (id) => {
      const leaves = [told('The secret.', { hidden: true }), rewritten('Mine.'), battle('A', 'B')];
      const text = FORMATS[id].write(documentWith([leaves])).join('');
      expect(text).toContain('Mine.');
      expect(text).not.toMatch(/secret\.|original|leaf-id|battle-1/);
    },
  );
});

const sentence = (number: number) => `Ship ${number} made smoke, and turned away.`;
const sentences = (count: number) => Array.from({ length: count }, (_, at) => sentence(at));

describe.each([
  { id: 'blog', most: 100_000, read: readHtml },
  { id: 'bbcode', most: 55_000, read: readBBCode },
  { id: 'xenforo', most: 9500, read: readBBCode },
  { id: 'bgg', most: 30_000, read: readBgg },
] as const)('a long log for $id', ({ id, most, read }) => {
  const entry = told('x'.repeat(most / 20));
  const postsOf = (...days: number[]) =>
    FORMATS[id].write(documentWith(days.map((entries) => Array(entries).fill(entry))));

  test('is parted between days, and each part is numbered', () => {
    const posts = postsOf(6, 6, 8, 6);
    expect(posts.map((post) => post.match(/Part \d of \d|\w+day|continued/g))).toEqual([
      ['Part 1 of 2', 'Friday', 'Saturday'],
      ['Part 2 of 2', 'Sunday', 'Monday'],
    ]);
  });

  test('is parted within a long day, which it names again', () => {
    const posts = postsOf(1, 30);
    expect(posts.map(({ length }) => length <= most)).toEqual([true, true]);
    expect(read(posts[1] ?? '').words).toMatch(/^Nordwind.*Saturday29April1905,continued20:00x/);
  });
});

describe('Discord’s messages', () => {
  const messagesOf = (...leaves: Parameters<typeof documentWith>[0][0]) =>
    FORMATS.discord.write(documentWith([leaves]));

  test('end with an entry and its dice, and never with a heading', () => {
    const day = [told(sentences(9).join(' '), { dice: darkRoll() })];
    const messages = FORMATS.discord.write(documentWith(Array(12).fill(day)));
    expect(messages.length).toBeGreaterThan(2);
    for (const message of messages) expect(message).toMatch(/^#[^]+Nothing is met$/);
  });

  test('part a long entry between sentences', () => {
    const messages = messagesOf(told(sentences(200).join(' ')));
    expect(messages.filter((message) => !message.endsWith('turned away.'))).toEqual([]);
    expect(messages.join(' ').match(/Ship[^.]+\./g)).toEqual(sentences(200));
  });

  const address = `https://a.org/${'a'.repeat(1990)}`;
  test.each([
    ['bold', `**${'Aa bb '.repeat(900)}c**`, `${'Aabb'.repeat(900)}c`],
    ['one word', 'я'.repeat(5000), 'я'.repeat(5000)],
    ['marks', '\\*\\|@'.repeat(1500), '*|@'.repeat(1500)],
    ['emoji', `a${'🚢'.repeat(3001)}`, `a${'🚢'.repeat(3001)}`],
    ['one letter’s accents', `e${'\u0301'.repeat(3000)}`, `e${'\u0301'.repeat(3000)}`],
    ['code', `\`\`\`\n${'a *b*\n'.repeat(900)}\`\`\``, 'a*b*'.repeat(900)],
    ['a list in a list', `- > - ${'a '.repeat(2500)}`, 'a'.repeat(2500)],
    ['a table', `a|b\n-|-\n${'c|d\n'.repeat(700)}`, `a·b${'c·d'.repeat(700)}`],
    ['a long mailbox', `[A](mailto:${'_'.repeat(990)})`, `A(mailto:${'_'.repeat(990)})`],
    ['a long link', `[Here](${address})`, `Here(${address})`],
  ])('keep to 2,000 characters, each whole, for a note of %s', (_, note, words) => {
    const messages = messagesOf(written(note));
    expect(messages.filter(({ length }) => length > 2000)).toEqual([]);
    expect(messages.filter((message) => /\p{Cs}/u.test(message))).toEqual([]);
    const read = messages.map((message) => readDiscord(message).words).join('');
    expect(read.split('20:00·Note')[1]).toBe(unspaced(words));
  });

  test('do not part the people of one emoji', () => {
    const messages = messagesOf(told('👩‍✈️'.repeat(901)));
    expect(messages.join('\n').match(/👩‍✈️/g)?.length).toBe(901);
  });

  test('ping nobody from a link or from code', () => {
    const [message] = messagesOf(written('https://a.org/@everyone `@here`\n```\n<@1>\n```'));
    expect(message).toContain('<https://a.org/%40everyone>');
    expect(message).not.toMatch(/@[\w!&]/);
  });
});

test('a note too long for Excel’s cell goes on in the next row', () => {
  const [text = ''] = FORMATS.csv.write(documentWith([[written(sentences(1500).join(' '))]]));
  const rows = text.trim().split('\r\n').slice(1);
  expect(rows.map((row) => row.startsWith('1,note,') && row.length < 32_767)).toEqual([true, true]);
  expect(text.match(/Ship[^.]+\./g)).toEqual(sentences(1500));
});

test('WordPress finds no shortcode, nor Obsidian a comment', () => {
  const document = documentWith([[told('[gallery] %%a%% ==b== {{c}}')]]);
  expect(FORMATS.blog.write(document).join('')).not.toContain('[');
  expect(FORMATS.markdown.write(document).join('')).not.toMatch(/%%|==|\{\{/);
});

test('what closes a day is timed 24:00', () => {
  const at = START + WATCH;
  const leaves = [
    told('A', { at }),
    told('B', { kind: 'quiet', at, dice: darkRoll() }),
    written('C', { at }),
  ];
  const text = FORMATS.markdown.write(documentWith([leaves])).join('');
  expect(text.match(/\S+ \d\d:\d\d|\d\d:\d\d/g)).toEqual(['24:00', '- 20:00', '24:00']);
});

import { afterEach, describe, expect, test, vi } from 'vitest';
import { EXPORT_FORMATS } from '../../electron/api/export.ts';
import { WATCH } from '../../electron/engine/clock.ts';
import { account, fact } from './facts.ts';
import { event, exported, note, roll } from './logs.ts';

const overheard = roll(6, {
  rule: 'WIR-5',
  title: 'Our signal is overheard',
  sides: 6,
  needs: { from: 5, to: 6 },
  row: 'The enemy overhears',
  secret: true,
});
const dark = roll(8, { modifiers: [{ reason: 'Darkness', by: -1 }], needs: { from: 1, to: 2 } });

const events = [
  event(10, fact('detached'), { rolls: [overheard] }),
  event(70, fact('nothing-met'), { rolls: [dark] }),
  event(WATCH, fact('watch-ended')),
  event(WATCH + 30, fact('merged')),
  event(2 * WATCH + 30, fact('speed-ordered')),
];
const notes = [note(WATCH + 40, 'Was that wise?', true)];

describe('Markdown', () => {
  test('gives a long battle three paragraphs, and a brush two', () => {
    const told = [3, 4].map((length) => {
      const highlights = [...account.highlights, ...account.highlights].slice(0, length);
      const fought = event(60, fact('battle-fought', { account: { ...account, highlights } }));
      return exported([fought]).split('**21:00**')[1]?.split('\n\n');
    });
    expect(told.map((paragraphs) => paragraphs?.length)).toEqual([2, 3]);
    expect(told[1]?.[2]).toMatch(/half an hour.* we drew clear/);
  });

  test('heads a sitting with the day that it was played', () => {
    const sitting = { battleId: 'battle-1', playedOn: '2026-03-01' };
    const notes = [{ ...note(10, 'Turn six.'), sitting }];
    expect(exported([], { notes })).toContain('> **20:10 · At the table, 1 March 2026**');
    expect(exported([], { notes, format: 'json' })).toContain('"playedOn": "2026-03-01"');
  });

  test('sets out days, paragraphs, folded lines, dice and notes', () => {
    expect(exported(events, { notes }).split('\n\n')).toEqual([
      '---\ntitle: "Nordwind"\nscenario: "The Breakout, 1905"\nview: "Germany"\nfirst_day: 1905-04-28\nlast_day: 1905-04-29\n---',
      '# Nordwind',
      '*The Breakout, 1905 · Log of Germany*',
      '## Friday 28 April 1905',
      '**20:10** *Berlin* was detached from the Raiding Squadron.',
      '- WIR-5 Our signal is overheard, 1d6 needing 5–6: rolled in secret',
      '*Nothing met in E8. Wind west, force 3.*',
      '- 21:10, Raiding Squadron, E8 · ENC-1 Open square, 1d10 needing 1–2 (Darkness −1): **8**. Nothing is met',
      '## Saturday 29 April 1905',
      '**00:30** *Berlin* joined the Raiding Squadron.',
      '> **00:40 · Note** *(written in a line of play since undone)*\n>\n> Was that wise?',
      '**04:30** The Raiding Squadron was ordered to make eighteen knots.\n',
    ]);
  });

  test('has no dice unless they are asked for', () => {
    expect(exported(events, { dice: false })).not.toMatch(/1d\d|Nothing met/);
  });

  test('shows the umpire how a secret die fell, and whose entry it is', () => {
    expect(exported(events, { viewer: 'umpire' })).toMatch(
      /\*\*20:10 · Germany\*\*.*\n\n.*\(secret\): \*\*6\*\*\. The enemy overhears/,
    );
  });

  test('does not show that a secret table was rolled again', () => {
    const table = roll(4, { needs: null, secret: true });
    const rolled = (...rolls: (typeof table)[]): string =>
      exported([event(0, fact('arrived'), { rolls })]);
    expect(rolled(table, table)).toBe(rolled(table));
  });
});

test('JSON has the documented shape', () => {
  const log = JSON.parse(exported(events, { notes, format: 'json', turns: { from: 1, to: 2 } }));
  const plain = { side: 'germany', undone: false };
  expect(log).toEqual({
    version: 1,
    campaign: 'Nordwind',
    scenario: { id: 'breakout-1905', title: 'The Breakout, 1905' },
    view: { id: 'germany', name: 'Germany' },
    turns: { from: 1, to: 2 },
    chapters: [],
    battles: [],
    entries: [
      {
        ...plain,
        kind: 'event',
        time: '1905-04-28T20:10:00Z',
        turn: 1,
        text: 'Berlin was detached from the Raiding Squadron.',
        dice: [
          {
            time: '1905-04-28T20:10:00Z',
            about: null,
            rule: 'WIR-5',
            title: 'Our signal is overheard',
            dice: '1d6',
            needs: '5–6',
            modifiers: [],
            faces: null,
            total: null,
            row: null,
            secret: true,
            source: null,
            was: null,
          },
        ],
      },
      {
        ...plain,
        kind: 'quiet',
        time: '1905-04-28T21:10:00Z',
        turn: 1,
        text: 'Nothing met in E8. Wind west, force 3.',
        dice: [
          {
            time: '1905-04-28T21:10:00Z',
            about: 'Raiding Squadron, E8',
            rule: 'ENC-1',
            title: 'Open square',
            dice: '1d10',
            needs: '1–2',
            modifiers: [{ reason: 'Darkness', by: -1 }],
            faces: [8],
            total: 8,
            row: 'Nothing is met',
            secret: false,
            source: 'Dogger',
            was: null,
          },
        ],
      },
      {
        ...plain,
        kind: 'event',
        time: '1905-04-29T00:30:00Z',
        turn: 2,
        text: 'Berlin joined the Raiding Squadron.',
        dice: [],
      },
      {
        kind: 'note',
        time: '1905-04-29T00:40:00Z',
        turn: 2,
        side: null,
        text: 'Was that wise?',
        undone: true,
        dice: [],
      },
    ],
  });
});

describe('a range of turns', () => {
  test.each([
    { from: 1, to: 1, title: 'Turn 1', found: ['detached'] },
    { from: 2, to: 2, title: 'Turn 2', found: ['joined', 'wise'] },
    { from: 2, to: 9, title: 'Turns 2–9', found: ['joined', 'wise', 'knots'] },
    { from: 8, to: 9, title: 'Turns 8–9', found: ['Nothing was logged'] },
  ])('$title has only its own entries and notes', ({ from, to, title, found }) => {
    const text = exported(events, { notes, turns: { from, to } });
    expect(text).toContain(` · ${title}*`);
    expect(text.match(/detached|joined|wise|knots|Nothing was logged/g)).toEqual(found);
  });
});

describe('time zones', () => {
  afterEach(() => vi.unstubAllEnvs());

  test.each(EXPORT_FORMATS)('%s is the same in each', (format) => {
    const timed = [...events, event(500, fact('battle-fought')), event(510, fact('touch-lost'))];
    const runs = ['UTC', 'Pacific/Kiritimati', 'America/St_Johns', 'Europe/Amsterdam'].map(
      (zone) => {
        vi.stubEnv('TZ', zone);
        return {
          offset: new Date(0).getTimezoneOffset(),
          text: exported(timed, { notes, format }),
        };
      },
    );
    expect(new Set(runs.map(({ offset }) => offset)).size).toBe(runs.length);
    expect(new Set(runs.map(({ text }) => text)).size).toBe(1);
  });
});

import { describe, expect, test } from 'vitest';
import type { CampaignEvent } from '../../electron/engine/campaign/events.ts';
import { DAY, WATCH } from '../../electron/engine/clock.ts';
import { fact, patrol, report, scene } from './facts.ts';
import { BOTH, event, linesOf, note, passagesOf, roll, START } from './logs.ts';

function watch(number: number, fromDeg = 270): CampaignEvent {
  const wind = { fromDeg, force: 3 };
  return event(number * WATCH, fact('watch-ended', { scene: { ...scene, wind } }));
}

function check(minute: number, square: string, face: number): CampaignEvent {
  return event(minute, fact('nothing-met', { scene: { ...scene, square } }), {
    rolls: [roll(face)],
  });
}

function facesOf(events: CampaignEvent[]): (number[] | null)[][] {
  return passagesOf(events).map((passage) =>
    passage.kind === 'note' ? [] : passage.dice.map(({ faces }) => faces),
  );
}

const arrival = (minute: number): CampaignEvent => event(minute, fact('arrived'));
const ARRIVED = expect.stringContaining('arrived');

/** A folded line of so many watches, in any of its wordings. */
function quiet(count: string, weather = '') {
  return expect.stringMatching(
    new RegExp(`^[^.]*\\b${count} (quiet )?watch[^.]*\\.${weather}$`, 'i'),
  );
}

describe('folding', () => {
  test('quiet watches make one line, which keeps their dice', () => {
    const events = [check(270, 'F7', 8), watch(2), check(540, 'F6', 9), watch(3), watch(4)];
    expect(linesOf(events)).toEqual([quiet('three', ' Wind west, force 3.')]);
    expect(passagesOf(events)[0]).toMatchObject({
      kind: 'quiet',
      dice: [
        { faces: [8], at: START + 270, about: 'Raiding Squadron, F7' },
        { faces: [9], at: START + 540, about: 'Raiding Squadron, F6' },
      ],
    });
  });

  test('a line ends with its day', () => {
    expect(linesOf([watch(1), watch(2), watch(3)])).toEqual([
      quiet('a', ' Wind west, force 3.'),
      quiet('two'),
    ]);
  });

  test('a watch in which something happened is not quiet, and only a change of weather is told', () => {
    expect(linesOf([watch(1), arrival(300), watch(2), watch(3, 225)])).toEqual([
      quiet('a', ' Wind west, force 3.'),
      ARRIVED,
      quiet('a', ' Wind backing south-west.'),
    ]);
  });

  test('the empty squares of a busy watch are gathered at its end', () => {
    const other = event(40, fact('arrived', { force: patrol }));
    const events = [check(10, 'F7', 8), arrival(20), check(30, 'F6', 9), other, watch(1)];
    expect(linesOf(events)).toEqual([
      ARRIVED,
      ARRIVED,
      'Nothing met in F7 or F6. Wind west, force 3.',
    ]);
    expect(facesOf(events)).toEqual([[], [], [[8], [9]]]);
  });

  test('their dice can be reached before the watch has ended', () => {
    expect(facesOf([check(10, 'F7', 8), arrival(20)])).toEqual([[[8]], []]);
  });

  test('a line that only holds dice is left out with them', () => {
    expect(linesOf([check(10, 'F7', 8), arrival(20)], { dice: false })).toEqual([ARRIVED]);
  });

  test('FOR-6: routine duty gets one line a day, however often it checks', () => {
    const routine = (minute: number): CampaignEvent =>
      event(minute, fact('nothing-met', { force: patrol, routine: true }), { rolls: [roll(7)] });
    const events = [300, 400, 500, 300 + DAY].map(routine);
    expect(linesOf(events).filter((line) => line.includes('Bight Patrol'))).toHaveLength(2);
    expect(facesOf(events).flat()).toHaveLength(4);
  });

  test('news too old to act on is folded', () => {
    const old = fact('report-received', {
      report: { ...report, source: 'story', at: START - DAY },
      stale: true,
    });
    expect(linesOf([event(10, old)])).toEqual(['A stale report came in of the enemy in D4.']);
  });

  test('signals that repeat are folded, and their watch is not called quiet', () => {
    const cipher = fact('report-received', { report: { ...report, source: 'enemy cipher' } });
    const signal = fact('signalled');
    const events = [
      event(200, cipher),
      event(250, signal),
      event(300, cipher),
      event(370, signal),
      watch(2),
    ];
    expect(linesOf(events)).toEqual([
      expect.stringContaining('D4'),
      'While the enemy stayed in sight, his position was signalled twice more. ' +
        'Enemy cipher was again picked up from D4. Wind west, force 3.',
    ]);
  });

  test('a chase is told again only when it changes', () => {
    const chase = (minute: number, square: string): CampaignEvent =>
      event(
        minute,
        fact('ordered', {
          order: 'intercept',
          squares: [square],
          reason: { kind: 'chasing', report },
        }),
      );
    expect(linesOf([chase(60, 'D3'), chase(120, 'D3'), chase(180, 'D2')])).toEqual([
      expect.stringMatching(
        /^[^.]*steered for D3[^.]*\. (At 23:00|Two hours later), [^.]*D2[^.]*\.$/,
      ),
    ]);
  });
});

describe('notes', () => {
  test('a note follows the entries of its minute, and its seam divides a quiet run', () => {
    const notes = [note(2 * WATCH, 'Too quiet.'), note(0, 'Off we go.')];
    const seams = [{ side: 'germany', turn: 2, entries: 1, at: START + 2 * WATCH }];
    expect(linesOf([arrival(0), watch(2), watch(3)], { notes, seams })).toEqual([
      ARRIVED,
      'Off we go.',
      quiet('a', ' Wind west, force 3.'),
      'Too quiet.',
      quiet('a'),
    ]);
  });

  test('a note from an undone future stays at its date, flagged', () => {
    const passages = passagesOf([arrival(0)], { notes: [note(DAY, 'A mistake.', true)] });
    expect(passages[1]).toMatchObject({ at: START + DAY, note: { undone: true } });
  });

  test('notes are in the player’s log and the umpire’s, and not in the enemy’s', () => {
    const read = (viewer: string): string[] => linesOf([], { viewer, notes: [note(0, 'Mine.')] });
    expect(['germany', 'umpire', 'entente'].map(read)).toEqual([['Mine.'], ['Mine.'], []]);
  });
});

test('the umpire reads both sides and his own entries, and a shared event once', () => {
  const events = [
    arrival(1),
    event(2, fact('arrived'), { knownTo: ['entente'] }),
    event(3, fact('neutral-mistaken'), { knownTo: [] }),
    event(4, fact('battle-fought'), { knownTo: BOTH }),
    event(4, fact('signalled'), { knownTo: ['entente'] }),
  ];
  const read = passagesOf(events, { viewer: 'umpire' });
  expect(read.map((passage) => ['side' in passage && passage.side, passage.at - START])).toEqual([
    ['germany', 1],
    ['entente', 2],
    [null, 3],
    ['germany', 4],
    ['entente', 4],
  ]);
});

test('a routine trip to coal is told in folded lines alone', () => {
  const chore = { force: patrol, routine: true };
  const events = [
    event(0, fact('ordered', { ...chore, reason: { kind: 'coal' } })),
    event(60, fact('entered-port', chore)),
    event(180, fact('ordered', { ...chore, order: 'patrol', reason: { kind: 'resuming' } })),
    event(180, fact('left-port', { ...chore, port: 'Kiel' })),
  ];
  expect(passagesOf(events)).toMatchObject([{ kind: 'quiet' }]);
  expect(linesOf(events).join()).toMatch(/(into|to|reached) Kiel\..* from Kiel\./);
});

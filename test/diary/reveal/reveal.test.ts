import { describe, expect, test } from 'vitest';
import { plainText } from '../../../electron/diary/prose.ts';
import { Reveals } from '../../../electron/diary/reveal/subjects.ts';
import { addCorners } from '../../../electron/diary/reveal/tracks.ts';
import type { TimedFix } from '../../../electron/diary/reveal/types.ts';
import type { CampaignEvent, Fact } from '../../../electron/engine/campaign/events.ts';
import { direct } from '../../../electron/engine/campaign/direction.ts';
import { umpireOf } from '../../../electron/engine/campaign/umpire.ts';
import { DAY, HOUR, WATCH } from '../../../electron/engine/clock.ts';
import type { Point } from '../../../electron/engine/plane.ts';
import { factOf, factsOf, play, playFor } from '../../engine/campaign/play.ts';
import { emptySea, MIDNIGHT, NOON, off, place, sailingTo } from '../../engine/campaign/sea.ts';
import { scripted } from '../../engine/dice/scripted.ts';
import { fact, scene } from '../facts.ts';
import { asUmpire, read, threadOf, withoutLedger, type History } from './reading.ts';

const OPERATION = fact('operation-began') as Fact & { kind: 'operation-began' };
const SUBJECT = OPERATION.operation.id;
const raider = { id: 'raider', name: 'Raiding Squadron', lone: false };
const hunter = { id: 'hunter', name: 'Hunting Squadron', lone: false };

function told(at: number, side: string | null, what: Fact): CampaignEvent {
  return { at, turn: 1, knownTo: side ? [side] : [], fact: what, rolls: [] };
}

interface Passing {
  /** When the two are abreast. Each is at sea from six hours before until twelve hours after. */
  abreast?: number;
  apartNm?: number;
  fog?: boolean;
  /** Something of the hunter's that outlasts his cruise, and until when. */
  matter?: [name: string, until: number];
  now: number;
}

/** Our raider steams east as their hunter steams west. Neither sees the other. */
function passing({ abreast = MIDNIGHT, apartNm = 6, fog = false, matter, now }: Passing): History {
  const [from, to] = [abreast - 6 * HOUR, abreast + 12 * HOUR];
  const whereAt = (at: number): [Point, Point] => {
    const runNm = (10 * (at - abreast)) / HOUR;
    return [off(runNm), off(-runNm, apartNm)];
  };
  const inPort = (kind: 'left-port' | 'entered-port', at: number) =>
    [raider, hunter].map((force, index) => {
      const there = { ...scene, position: whereAt(at)[index]! };
      const what = { ...fact(kind, { force, scene: there }), escorts: [], port: `Port ${index}` };
      return told(at, index === 0 ? 'germany' : 'entente', what as Fact);
    });
  const events = [
    told(from, 'germany', { ...OPERATION, force: raider }),
    ...inPort('left-port', from),
  ];
  for (let at = from + HOUR; at <= now; at += HOUR) {
    if (at === to) {
      const ended = fact('operation-ended', { force: raider, id: SUBJECT });
      events.push(...inPort('entered-port', at), told(at, 'germany', ended));
    }
    const [ours, theirs] = whereAt(at);
    const listed = matter && at < matter[1] ? { [matter[0]]: at < to ? ['hunter'] : [] } : {};
    events.push(
      told(at, null, {
        kind: 'hour-plotted',
        fixes: at < to ? { raider: [ours.x, ours.y], hunter: [theirs.x, theirs.y] } : {},
        wind: scene.wind,
        systems: fog ? [['fog', off(0).x, off(0).y, 100, 0]] : [],
        ...(at % WATCH === 0 && { matters: listed }),
      }),
    );
  }
  return { state: emptySea('germany', now), events };
}

const HOME = MIDNIGHT + 12 * HOUR;

describe('a near miss', () => {
  test.each([
    { abreast: MIDNIGHT, fog: false, apartNm: 6, title: 'Six miles apart, in the dark' },
    { abreast: NOON, fog: true, apartNm: 3, title: 'Three miles apart, in the fog' },
    {
      abreast: MIDNIGHT,
      fog: true,
      apartNm: 9,
      title: 'Nine miles apart, in the dark and the fog',
    },
    { abreast: MIDNIGHT, fog: true, apartNm: 1, title: 'A mile apart, in the fog' },
    { abreast: MIDNIGHT, fog: false, apartNm: 20, title: 'Twenty miles apart, over the horizon' },
  ])('says what hid them: $title', ({ title, ...how }) => {
    const misses = read(passing({ ...how, now: NOON + 3 * DAY }), SUBJECT).of('near miss');
    expect(misses.map((miss) => miss.title)).toEqual([title]);
    expect(Math.abs(misses[0]!.at - how.abreast)).toBeLessThanOrEqual(2);
  });

  test('is none at thirty miles', () => {
    expect(read(passing({ apartNm: 30, now: NOON + 3 * DAY }), SUBJECT).of('near miss')).toEqual(
      [],
    );
  });
});

test('an operation is listed with the force that sailed on it', () => {
  const { state, events } = passing({ now: HOME });
  expect(new Reveals(state, events).list()).toMatchObject([{ force: raider.name }]);
});

describe('an enemy force', () => {
  const isShown = (how: Passing) => read(passing(how), SUBJECT).enemyTracks.length > 0;

  test('is added a day after it is home, and not before', () => {
    expect([HOME, HOME + DAY - HOUR, HOME + DAY].map((now) => isShown({ now }))).toEqual([
      false,
      false,
      true,
    ]);
  });

  test('is kept back for as long as its beat is kept or its mines lie unfound, and a day more', () => {
    const matter: Passing['matter'] = ['its beat', HOME + 5 * DAY];
    const shown = [4, 5.5, 6].map((days) => isShown({ matter, now: HOME + days * DAY }));
    expect(shown).toEqual([false, false, true]);
  });

  test('is followed only while it had to do with us, and never into port', () => {
    const whole = read(passing({ now: HOME + 2 * DAY }), SUBJECT);
    const last = whole.enemyTracks[0]!.fixes.at(-1)!;
    expect(last[0]).toBeGreaterThan(MIDNIGHT);
    expect(last[0]).toBeLessThanOrEqual(MIDNIGHT + 3 * HOUR);
    expect(JSON.stringify(whole)).not.toContain('entered Port 1');
  });

  test('brings with it the secret draw among the plans written for it', () => {
    const withDraw = (now: number) => {
      const { state, events } = passing({ now });
      const { at } = events[0]!;
      const row = { faces: [2], total: 2, row: 'Night Raid', modifiers: [], needs: null };
      const rolls = [{ rule: 'FOR-6', title: 'Which plan', sides: 3, secret: true, ...row }];
      const drawn = fact('envelope-drawn', { name: 'Night Raid' });
      const reason = { kind: 'written', name: 'Night Raid' } as const;
      const order = told(at, 'entente', fact('ordered', { force: hunter, reason }));
      return read(
        { state, events: [{ ...told(at, null, drawn), rolls }, order, ...events] },
        SUBJECT,
      );
    };
    expect(JSON.stringify(withDraw(HOME))).not.toContain('Night Raid');
    const [order] = withDraw(HOME + DAY).of('order');
    expect(threadOf(order!)).toEqual([expect.stringContaining('draw fell on “Night Raid”')]);
    expect(order!.thread[0]!.dice).toMatchObject([{ faces: [2] }]);
  });

  test('is left out if it never came near', () => {
    expect(isShown({ apartNm: 130, now: HOME + 2 * DAY })).toBe(false);
  });

  test('is all there for an umpire, at once', () => {
    const whole = read(asUmpire(passing({ matter: ['its beat', Infinity], now: HOME })), SUBJECT);
    expect(whole.enemyTracks[0]!.fixes.at(-1)![0]).toBe(HOME);
    expect(whole.outline.guarded).toBe(false);
  });
});

describe('the verdict', () => {
  function judgedAt(at: number): History {
    const { state, events } = passing({ matter: ['its beat', Infinity], now: HOME + 2 * DAY });
    const index = events.findLastIndex((event) => event.at <= at) + 1;
    return { state, events: events.toSpliced(index, 0, told(at, 'germany', fact('verdict'))) };
  }

  test('must come before the war can be revealed, and an operation must be over', () => {
    const { state, events } = passing({ now: MIDNIGHT });
    const reveals = new Reveals(state, events);
    expect(reveals.list()).toEqual([]);
    expect(() => reveals.open(null)).toThrow('only after the verdict');
    expect(() => reveals.open(SUBJECT)).toThrow('once it has sailed and is over');
  });

  test('opens all that came before it', () => {
    const whole = read(judgedAt(HOME + HOUR), SUBJECT);
    expect(whole.of('near miss')).toHaveLength(1);
    expect(JSON.stringify(whole)).toContain('entered Port 1');
  });

  test.each([null, SUBJECT])('leaves secret what comes after it, for %s', (subject) => {
    const verdict = MIDNIGHT - 2 * HOUR;
    const whole = read(judgedAt(verdict), subject);
    const times = whole.enemyTracks.flatMap(({ fixes }) => fixes.map(([at]) => at));
    expect(times.length).toBeGreaterThan(0);
    expect(Math.max(...times)).toBeLessThanOrEqual(verdict);
    expect(whole.of('near miss')).toEqual([]);
  });
});

describe('the thread', () => {
  /** Our raider meets a ferry on entering F6. Their patrol lies forty miles south of her way. */
  function ferryAndCruisers(): History {
    const state = emptySea('germany', MIDNIGHT + 5 * HOUR);
    // With both forces in the umpire's hand, no admiralty has other ideas for them.
    state.role = { ...state.role, umpire: true, inHand: ['germany', 'entente'] };
    const ours = place(state, 'germany', {
      position: off(28),
      order: sailingTo(off(60)),
      speedKn: 10,
    });
    const beat = [off(60, 40), off(62, 40)];
    place(state, 'entente', {
      position: beat[0]!,
      order: { kind: 'patrol', waypoints: beat },
      speedKn: 8,
      routine: true,
    });
    const force = { id: ours.id, name: ours.name, lone: false };
    const opening = [
      told(state.now, 'germany', { ...OPERATION, force }),
      ...state.forces.map(({ id, side, position }) =>
        told(
          state.now,
          side,
          fact('left-port', {
            force: { id, name: id, lone: false },
            escorts: [],
            scene: { ...scene, position },
          }),
        ),
      ),
    ];
    const first = play(
      state,
      { kind: 'advance' },
      { dice: scripted({ 'ENC-1': 1, 'ENC-4': 9, 'WIR-1': 6, 'WIR-2': 6, 'WIR-4': 5 }) },
    );
    const umpire = umpireOf(first.state, scripted());
    const { report } = factOf(first, 'report-received', 'entente');
    const order = { kind: 'intercept', forceId: 'entente', reportId: report.id } as const;
    direct(umpire, 'entente', order, { kind: 'chasing', report });
    const rest = playFor(first.state, 8 * HOUR, { until: 'enemy-sighted' });
    const events = [...opening, ...first.events, ...umpire.events, ...rest.events];
    expect(factsOf({ events }, 'enemy-sighted', 'germany')).toHaveLength(1);
    const ended = told(rest.state.now, 'germany', fact('operation-ended', { force, id: SUBJECT }));
    return { state: emptySea('germany', rest.state.now), events: [...events, ended] };
  }
  const history = ferryAndCruisers();

  test.each([
    ['with the ledger', asUmpire(history)],
    ['in a campaign from before the ledger', asUmpire(withoutLedger(history))],
  ])('runs from the ferry’s signal to the meeting, with its dice, %s', (_, kept) => {
    const [meeting] = read(kept, SUBJECT).of('meeting');
    expect(threadOf(meeting!)).toEqual([
      expect.stringMatching(/^The germany met the .+F6/),
      'She had wireless, and reported warships.',
      expect.stringMatching(/admiralty had word of warships in F6 .+ It was the germany/),
      expect.stringMatching(/^On that news, the entente was ordered to intercept/),
      'The two came in sight of each other.',
    ]);
    expect(meeting!.thread[1]!.dice.map(({ rule, faces }) => [rule, faces])).toEqual([
      ['WIR-1', [6]],
      ['WIR-2', [6]],
      ['WIR-4', [5]],
    ]);
  });

  test('is told at once while the patrol is still kept, with no name, track or beat', () => {
    const whole = read(history, SUBJECT);
    const [meeting] = whole.of('meeting');
    expect(threadOf(meeting!)).toHaveLength(5);
    expect(meeting!.thread[3]!.position).toBeNull();
    expect(plainText(whole.of('order').at(-1)!.prose)).toMatch(/^The ships that found the germany/);
    expect(whole.enemyTracks).toEqual([]);
    expect(JSON.stringify(whole)).not.toContain('entente');
    expect(whole.spans[0]!.beliefs.filter(({ ours }) => !ours).length).toBeGreaterThan(0);
  });
});

test('a track goes round the corners that were turned between two fixes', () => {
  const fixes: TimedFix[] = [
    [0, 0, 0],
    [60, 5, 15],
  ];
  addCorners(
    fixes,
    [
      { x: 0, y: 0 },
      { x: 5, y: 0 },
      { x: 5, y: 15 },
    ],
    0,
  );
  expect(fixes[1]).toEqual([15, 5, 0]);
});

import { describe, expect, test } from 'vitest';
import { entriesOf } from '../../electron/diary/entries.ts';
import { plainText } from '../../electron/diary/prose.ts';
import type { Fact, Reason } from '../../electron/engine/campaign/events.ts';
import { STANCES } from '../../electron/engine/campaign/state.ts';
import { ACTIONS } from '../../electron/engine/tables/house-tables.ts';
import {
  account,
  berlin,
  fact,
  ferry,
  FLEET_MUST_SAY,
  force,
  KINDS,
  report,
  scene,
} from './facts.ts';
import { BOTH, event, faultsIn, linesOf, scenario, START } from './logs.ts';
import { WAR_MUST_SAY } from './war-facts.ts';

const MINUTES = Array.from({ length: 24 }, (_, index) => index * 17);

/** Ships' names are set between asterisks. */
function told(what: Fact, minute = 0, side = 'germany'): string {
  const [entry] = entriesOf([event(minute, what, { knownTo: [side] })], scenario);
  return entry?.prose.map(({ text, ship }) => (ship ? `*${text}*` : text)).join('') ?? '';
}

function faultsAtAnyMinute(what: Fact): string[] {
  return MINUTES.flatMap((minute) => faultsIn(told(what, minute).replaceAll('*', '')));
}

const MUST_SAY: Record<Fact['kind'], string[]> = {
  ...WAR_MUST_SAY,
  ...FLEET_MUST_SAY,
  'campaign-began': ['Take the cruisers north.'],
  'own-tables-revised': ['“Storms”', '2d6 each day'],
  'own-table-rolled': ['Raiding Squadron', 'E8', 'Flotsam: A hatch cover.'],
  'operation-began': ['“Operation Nordwind”', 'von Rehden', '“Reach the Atlantic”.', '75 per cent'],
  'operation-rewritten': ['Fresh orders', '“Keep wireless silence.”'],
  'operation-ended': ['So ended “Operation Nordwind”.'],
  'handed-over': ['Raiding Squadron was placed under the admiralty’s direction'],
  'pressed-on': ['Raiding Squadron was ordered to press on'],
  'sighting-order-given': ['sights a stronger enemy is to shadow him'],
  'lying-idle': ['still lay in E6'],
  'staff-counselled': ['a raid be made on the Bergen trade or the Dutch butter trade'],
  'lull-reported': ['days', 'Raiding Squadron and *Berlin* lay waiting'],
  'envelope-sealed': ['“Tyne raid” or nothing at all', 'in secret'],
  'envelope-drawn': ['“Tyne raid” was to be carried out'],
  'envelope-acted-on': ['“Tyne raid” lapsed'],
  ordered: ['Raiding Squadron', 'the Atlantic by F7 and E4', 'fifteen knots'],
  'speed-ordered': ['eighteen knots'],
  'wireless-ordered': ['keep wireless silence'],
  'formation-ordered': ['search line'],
  'standing-order-given': ['enemy steamers are to be taken as prizes'],
  'tables-changed': ['my own version of “Open square” (ENC-1). The throw: 1d12 (it was 1d10)'],
  'option-switched': ['may be mistaken for the enemy'],
  detached: ['*Berlin* was detached from the Raiding Squadron.'],
  merged: ['*Berlin* joined the Raiding Squadron.'],
  'left-port': ['*Berlin* and *Hamburg*', 'Heligoland', 'the Bight Patrol in company'],
  'entered-port': ['Kiel', '41 per cent of its coal'],
  arrived: ['on the Dogger Bank (E8)'],
  'nothing-met': ['met nothing'],
  'civilian-met': ['Danish ferry *Kronborg*', 'Dogger Bank (E8)', 'Esbjerg'],
  'civilian-dealt-with': ['1,800 tons', 'three-quarters of an hour', 'Danish opinion −1'],
  'warship-met': ['Dutch protected cruiser *Zeeland*', 'cipher'],
  'smoke-seen': ['smoke', 'E8'],
  'enemy-sighted': [
    'armoured cruisers',
    'four miles',
    'on the starboard bow',
    'steering north-east',
  ],
  'stance-taken': ['shadow'],
  'touch-lost': ['the enemy armoured cruisers'],
  'neutral-mistaken': ['*Zeeland* for the enemy'],
  'neutral-identified': ['opened fire', '*Zeeland*', 'Dutch opinion −20'],
  'watched-from-shore': ['coast watchers at Cromer saw the Raiding Squadron'],
  'report-traced': [],
  'hour-plotted': [],
  signalled: ['signalled the enemy’s position'],
  'report-received': ['n Icelandic liner', 'D4'],
  'battle-joined': ['two armoured cruisers', 'five miles'],
  'battle-fought': ['*Kent* opened fire on *Berlin* at 6,000 yards', 'half an hour'],
  'coal-low': ['22 per cent of her coal', 'Emden'],
  'coal-out': ['the last of their coal', 'drifting'],
  'broke-out': ['*Berlin* passed out into the Atlantic', '+10 points'],
  'patrol-rested': ['*Berlin*', 'Emden'],
  'watch-ended': ['Wind west, force 3.'],
  verdict: ['decisive victory for the Entente, by 30 points to 10', 'We were to pass'],
  'played-on': ['goes on'],
};

describe('every kind of fact', () => {
  test.each(KINDS)('%s gives its particulars, in sound sentences, in each wording', (kind) => {
    for (const minute of MINUTES) {
      for (const words of MUST_SAY[kind]) expect(told(fact(kind), minute)).toContain(words);
    }
    expect(faultsAtAnyMinute(fact(kind))).toEqual([]);
  });

  const reasons: Reason[] = [
    ...(['plan', 'coal', 'losses', 'time', 'duty done', 'resuming'] as const).map((kind) => ({
      kind,
    })),
    { kind: 'chasing', report },
    { kind: 'avoiding', report },
  ];
  const sources = [
    'sighting',
    'civilian wireless',
    'neutral cipher',
    'enemy cipher',
    'story',
    'master',
    'gunfire',
  ] as const;
  const families: Record<string, Fact[]> = {
    reasons: reasons.map((reason) => fact('ordered', { reason })),
    orders: (['sail', 'intercept', 'patrol', 'escort', 'stop'] as const).map((order) =>
      fact('ordered', { order }),
    ),
    actions: ACTIONS.map((action) => fact('civilian-dealt-with', { action })),
    stances: STANCES.map((stance) => fact('stance-taken', { stance })),
    partings: STANCES.map((stance) => fact('touch-lost', { stance })),
    sources: sources.map((source) =>
      fact('report-received', { report: { ...report, source, at: START - 300 }, haven: 'Bergen' }),
    ),
    endings: (['destroyed', 'escaped', 'darkness', 'broken off'] as const).map((ending) =>
      fact('battle-fought', { account: { ...account, ending } }),
    ),
  };
  test.each(Object.entries(families))('the %s are each told differently', (_, facts) => {
    expect(new Set(facts.map((each) => told(each))).size).toBe(facts.length);
    expect(facts.flatMap(faultsAtAnyMinute)).toEqual([]);
  });
});

describe('entries', () => {
  test('each side that knows gets its own, and the umpire gets what neither knows', () => {
    const events = [
      event(0, fact('played-on'), { knownTo: BOTH }),
      event(0, fact('neutral-mistaken'), { knownTo: [] }),
    ];
    expect(entriesOf(events, scenario).map(({ side, shared }) => [side, shared])).toEqual([
      ['germany', true],
      ['entente', true],
      [null, false],
    ]);
  });

  test('they carry the chart’s marks and tracks, and the way to a battle’s replay', () => {
    const facts = [fact('civilian-met'), fact('battle-fought'), fact('watch-ended')];
    const [met, battle, watch] = entriesOf(
      facts.map((each) => event(0, each)),
      scenario,
    );
    expect(met?.mark).toEqual({ position: scene.position, label: 'Danish ferry' });
    expect(battle?.battleId).toBe(account.battleId);
    expect(watch?.tracks).toEqual([
      { forceId: force.id, name: force.name, points: [{ x: 250, y: 500 }, scene.position] },
    ]);
  });

  test('a meeting is worded in several ways', () => {
    const wordings = new Set(MINUTES.map((minute) => told(fact('civilian-met'), minute)));
    expect(wordings.size).toBeGreaterThan(10);
  });

  test('a meeting, what was done and the signal make one paragraph', () => {
    const facts = [
      fact('civilian-met'),
      fact('civilian-dealt-with'),
      fact('signalled', { about: 'meeting' }),
    ];
    const lines = linesOf([...facts.map((each) => event(5, each)), event(6, fact('arrived'))]);
    expect(lines).toEqual([
      expect.stringMatching(/Kronborg.*1,800 tons/),
      expect.stringContaining('arrived'),
    ]);
  });

  test('“we” is used of a force only in the paragraph that has named it', () => {
    const sighted = event(5, fact('enemy-sighted'));
    const stance = fact('stance-taken', { force: berlin });
    expect(linesOf([sighted, event(5, fact('stance-taken'))])).toEqual([
      expect.stringMatching(/We .*shadow\.$/),
    ]);
    expect(linesOf([sighted, event(5, stance)])[1]).toBe('Berlin hauled off to shadow the enemy.');
  });

  test('a change of mind about two enemies at once is told once', () => {
    const change = event(5, fact('stance-taken', { force: berlin }));
    expect(linesOf([change, change])).toEqual(['Berlin hauled off to shadow the enemy.']);
  });

  test('a division is named for its ship', () => {
    const division = { id: 'germany-8', name: 'Berlin Division', lone: false };
    expect(told(fact('merged', { force: division }))).toContain('The *Berlin* Division joined');
  });

  test('an operation with no commander, orders or aim leaves no gaps', () => {
    const operation = {
      id: 'sweep',
      began: START,
      name: 'Sweep',
      commander: '',
      orders: '',
      aim: '',
      breakOffLossPct: 50,
      strengthAtStart: 1,
    };
    expect(told(fact('operation-began', { operation }))).toBe(
      '“Sweep” began. The Raiding Squadron was to break off on losing 50 per cent of its strength.',
    );
  });

  test('ENC-11: an enemy fishing boat is not named until her papers are seen', () => {
    const vessel = {
      ...ferry,
      kind: 'fishing boat',
      rig: 'trawler',
      adjective: 'British',
      allegiance: 'hostile',
    } as const;
    const taken = (reallyNeutral: string | null): string =>
      told(fact('civilian-dealt-with', { vessel, action: 'prize', reallyNeutral }));
    for (const minute of MINUTES) {
      expect(told(fact('civilian-met', { vessel }), minute)).not.toMatch(/Kronborg|Esbjerg/);
    }
    expect(taken(null)).toContain('*Kronborg* of Esbjerg');
    expect(taken('Dutch')).toMatch(/to be Dutch.*Dutch opinion −1/);
    expect(taken('Dutch')).not.toContain('Kronborg');
  });

  test('each side tells a battle as its own, and counts only its own hurts', () => {
    const [german = '', british = ''] = entriesOf(
      [event(0, fact('battle-fought'), { knownTo: BOTH })],
      scenario,
    ).map(({ prose }) => plainText(prose));
    expect(german).toMatch(/wrecking a 4.1-inch gun.*we drew clear.*badly holed.*nineteen men/);
    expect(german).toMatch(/\(Points: \+[\d.]+ to us, \+[\d.]+ to the enemy\.\)$/);
    expect(german).not.toContain('First Cruiser Squadron');
    expect(british).toMatch(/the enemy got away.*five hits and took one.*one man killed/);
    expect(british).not.toMatch(/wrecking|holed|nineteen|Raiding/);
  });
});

import { describe, expect, test } from 'vitest';
import { entriesOf } from '../../electron/diary/entries.ts';
import { plainText } from '../../electron/diary/prose.ts';
import { beginCampaign } from '../../electron/engine/campaign/begin.ts';
import type { Fact, Named } from '../../electron/engine/campaign/events.ts';
import { berlin, fact, ferry, force, patrol, report } from './facts.ts';
import { BOTH, event, faultsIn, linesOf, roll, passagesOf, scenario, START } from './logs.ts';

const MINUTES = Array.from({ length: 12 }, (_, index) => index * 17);

function together(minute: number, ...facts: Fact[]): string[] {
  const lines = linesOf(facts.map((each) => event(minute, each)));
  expect(lines.flatMap(faultsIn)).toEqual([]);
  return lines;
}

function sentOut(who: Named, commander: string): Fact[] {
  const terms = { orders: '', aim: '', breakOffLossPct: 50, strengthAtStart: 1 };
  const operation = { id: who.id, began: START, name: 'Sweep to D1', commander, ...terms };
  return [fact('operation-began', { force: who, operation }), fact('ordered', { force: who })];
}

describe('events of one minute', () => {
  test('forces that arrive in one place have it named once', () => {
    const lines = together(10, fact('arrived'), fact('arrived', { force: patrol }));
    expect(lines).toEqual([expect.stringMatching(/\. The Bight Patrol stopped there too\.$/)]);
  });

  test('an order does not go through a whole reported fleet again', () => {
    const types = ['battleship', 'armoured cruiser', 'destroyer'] as const;
    const ships = types.map((type) => ({ type, count: 3 }));
    const reason = { kind: 'chasing', report: { ...report, ships } } as const;
    const [line] = together(10, fact('ordered', { reason }));
    expect(line).toContain('three battleships and six other ships reported in D4');
  });

  test('forces that are given the same order share a sentence, with their commanders', () => {
    for (const minute of MINUTES) {
      const facts = [...sentOut(force, 'Captain A'), ...sentOut(patrol, 'Captain B')];
      expect(together(minute, ...facts)).toEqual([
        expect.stringMatching(
          /^The Raiding Squadron \(Captain A\) and the Bight Patrol \(Captain B\) were [^.]*fifteen knots\.$/,
        ),
      ]);
    }
  });

  test('sailings are told port by port', () => {
    const left = (who: Named, port: string) => fact('left-port', { force: who, port, escorts: [] });
    expect(together(0, left(force, 'Kiel'), left(patrol, 'Tyne'))).toEqual([
      expect.stringMatching(
        /^The Raiding Squadron .* from Kiel; the Bight Patrol .* from the Tyne\.$/,
      ),
    ]);
  });

  test('a prize is one story, with its score at the end and all its dice', () => {
    const cost = { minutes: 75, points: 2, opinion: 0 };
    const facts = [
      fact('civilian-met', { vessel: { ...ferry, allegiance: 'hostile' } }),
      fact('civilian-dealt-with', { action: 'prize', master: null, cost }),
      fact('prize-sent-in'),
      fact('signalled', { about: 'meeting' }),
    ];
    for (const minute of MINUTES) {
      expect(together(minute, ...facts)).toEqual([
        expect.stringMatching(
          /Kronborg.*Emden, 140 miles off.*by wireless\. \(Prize: \+2 points\.\)$/,
        ),
      ]);
    }
    const [paragraph] = passagesOf(facts.map((each) => event(0, each, { rolls: [roll(1)] })));
    expect(paragraph).toMatchObject({ dice: { length: facts.length } });
  });

  test('an order gives the report that caused it', () => {
    const reason = { kind: 'sallying', report, hours: 2, odds: null, base: null } as const;
    for (const minute of MINUTES) {
      expect(together(minute, fact('ordered', { reason }))[0]).toMatch(
        /warships.* D4, the Raiding/,
      );
    }
  });

  test('the enemy’s events, coming between, change nothing', () => {
    const own = [...sentOut(force, 'A'), ...sentOut(patrol, 'B')].map((each) => event(0, each));
    const theirs = event(0, fact('ordered', { force: berlin }), { knownTo: ['entente'] });
    expect(linesOf(own.flatMap((each) => [each, theirs]))).toEqual(linesOf(own));
  });
});

describe('events of different steps', () => {
  const chase = [
    event(0, fact('enemy-sighted')),
    event(0, fact('signalled', { about: 'meeting' })),
    event(0, fact('stance-taken', { stance: 'run' })),
  ];
  const lost = (minute: number, who = force) => event(minute, fact('touch-lost', { force: who }));

  test('a sighting, its signal and its end are one paragraph', () => {
    expect(linesOf([...chase, event(30, fact('nothing-met')), lost(70)], { dice: false })).toEqual([
      expect.stringMatching(/E8.*\. By 21:10, we had shaken off the armoured cruisers, last seen/),
    ]);
  });

  test('another force’s doings are not run on', () => {
    expect(linesOf([...chase, lost(70, patrol)])[1]).toContain('Bight Patrol');
  });

  test('nor is anything after more than a watch', () => {
    const morning = chase.map((each) => ({ ...each, at: START + 300, turn: 2 }));
    expect(linesOf([...morning, lost(500)])).toHaveLength(1);
    expect(linesOf([...morning, lost(600)])[1]).toContain('Raiding Squadron');
  });
});

describe('officers', () => {
  const { state } = beginCampaign({ scenarioId: 'breakout-1905', seed: '1' });
  const surnameIn = (name: string) =>
    state.forces
      .flatMap(({ ships }) => ships)
      .find((ship) => ship.name === name)!
      .captain!.name.split(' ')
      .at(-1)!;
  const told = (what: Fact, knownTo = ['germany']) =>
    entriesOf([event(0, what, { knownTo })], scenario, state).map(({ prose }) => plainText(prose));

  test('a ship that is lost is named with her captain', () => {
    const ship = { id: 'berlin', name: 'Berlin', type: 'light cruiser' } as const;
    expect(told(fact('ship-lost', { ship }))[0]).toContain(
      `Berlin (Fregattenkapitän ${surnameIn('Berlin')})`,
    );
  });

  test('a battle names our commander, and none of the enemy’s officers', () => {
    const [german, british] = told(fact('battle-fought'), BOTH);
    expect(german).toContain('the Raiding Squadron (Konteradmiral von Rehden)');
    expect(british).not.toMatch(new RegExp(`Rehden|${surnameIn('Berlin')}`));
  });
});

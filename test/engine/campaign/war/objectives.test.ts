import { describe, expect, test } from 'vitest';
import { beginCampaign } from '../../../../electron/engine/campaign/begin.ts';
import type { BattleAccount } from '../../../../electron/engine/campaign/events.ts';
import { loseShip } from '../../../../electron/engine/campaign/fleet/losses.ts';
import {
  giveVerdict,
  isVerdictDue,
  marginsAt,
} from '../../../../electron/engine/campaign/objectives.ts';
import { found, sideOf } from '../../../../electron/engine/campaign/sides.ts';
import { umpireOf } from '../../../../electron/engine/campaign/umpire.ts';
import { viewOf } from '../../../../electron/engine/campaign/view.ts';
import { booksOf } from '../../../../electron/engine/campaign/war/books.ts';
import { holdCouncil } from '../../../../electron/engine/campaign/war/directives.ts';
import { minesLaid } from '../../../../electron/engine/campaign/war/fulfilment.ts';
import { warAfterBattle } from '../../../../electron/engine/campaign/war/rounds.ts';
import { ERRANDS, THEATRES } from '../../../../electron/engine/campaign/war/waters.ts';
import { northSeaDefences } from '../../../../electron/engine/chart/defences.ts';
import { northSea } from '../../../../electron/engine/chart/north-sea.ts';
import { DAY } from '../../../../electron/engine/clock.ts';
import { keyedDice } from '../../../../electron/engine/dice/dice.ts';
import { distance } from '../../../../electron/engine/plane.ts';
import { account } from '../../../diary/facts.ts';
import { scripted } from '../../dice/scripted.ts';
import { factOf, factsOf } from '../play.ts';
import { off, OPEN_SEA, place, portAt, SIDES } from '../sea.ts';
import { ask, emptyWar, passHours, TABLES } from './war.ts';

function battle(
  changes: Partial<BattleAccount>,
  lost: 'sunk' | 'afloat' = 'afloat',
): BattleAccount {
  const sides = account.sides.map((side, index) => ({
    ...side,
    side: found(SIDES[index], 'side'),
    points: 0,
    ships: side.ships.slice(0, 1).map((ship) => ({
      ...ship,
      type: 'battleship' as const,
      fate: index === 0 ? lost : ('afloat' as const),
    })),
  }));
  return { ...account, victor: null, shore: [], sides, ...changes };
}

const NORTH_HOWITZERS = found(
  northSeaDefences().ports.heligoland?.batteries.find(({ id }) => id === 'north-howitzers'),
  'battery',
);

function howitzersLost(gunsLost: number): BattleAccount {
  const { name, guns } = NORTH_HOWITZERS;
  return battle({ shore: [{ name, side: 'germany', guns, gunsLost, damage: 0 }] });
}

describe('WAR-3: the government’s objectives', () => {
  test('all lie at sea, and every theatre sends both sides to the same water', () => {
    const places = [...THEATRES, ...ERRANDS].flatMap(({ at }) => at ?? []);
    expect(places.filter((at) => !northSea().isSea(at))).toEqual([]);
    for (const { at, briefs } of THEATRES) {
      expect(new Set(briefs.map(({ side }) => side))).toEqual(new Set(SIDES));
      for (const { port } of briefs)
        expect(distance(at, port ? portAt(port) : at)).toBeLessThan(60);
    }
  });

  test('an endless war goes on handing them down, fit for the ships, and its books stay small', () => {
    const state = emptyWar();
    state.war.nextCouncil = null;
    place(state, 'germany', { port: 'kiel', classes: ['s90', 's90', 's90'] });
    const set = factsOf(passHours(state, 200 * 24, keyedDice('long')), 'objective-set');
    const directives = set.map(({ directive }) => directive);
    expect(directives.length).toBeGreaterThan(200 / 14);
    expect(new Set(directives.map(({ kind }) => kind))).toEqual(
      new Set(['show the flag', 'sweep mines']),
    );
    expect(Math.max(...directives.map(({ leastStrength }) => leastStrength))).toBeLessThan(1.2);
    expect(JSON.stringify(state.war).length).toBeLessThan(3000);
  });

  test('what one side is asked does not hang on the other’s fleet', () => {
    const asked = (classes: string[]) => {
      const state = emptyWar();
      place(state, 'germany', { classes: ['braunschweig', 'bremen', 'pelikan'] });
      place(state, 'entente', { classes });
      const umpire = umpireOf(state, keyedDice('council'));
      holdCouncil(umpire);
      return umpire.events.filter(({ knownTo }) => knownTo.includes('germany'));
    };
    expect(asked(['river'])).not.toEqual([]);
    expect(asked(['river'])).toEqual(asked(['duncan', 'drake', 'apollo-minelayer']));
  });

  test.each([
    { eastNm: 29, leastStrength: 3, points: 20 },
    { eastNm: 31, leastStrength: 3, points: -10 },
    { eastNm: 0, leastStrength: 4, points: -10 },
  ])(
    'a cruiser $eastNm miles off, where strength $leastStrength is asked, scores $points',
    (row) => {
      const state = emptyWar();
      place(state, 'germany', { position: off(row.eastNm) });
      ask(state, 'germany', { hours: 12, leastStrength: row.leastStrength });
      passHours(state, 11);
      expect(sideOf(state, 'germany').points.objectives).toBe(0);
      passHours(state, 48);
      expect(sideOf(state, 'germany').points.objectives).toBe(row.points);
      expect(viewOf(state, 'germany').war.directives).toEqual([]);
    },
  );

  test('mines count only where they were asked for', () => {
    const state = emptyWar();
    const layer = place(state, 'germany');
    ask(state, 'germany', { kind: 'lay mines' });
    const umpire = umpireOf(state, scripted());
    minesLaid(umpire, layer, off(40));
    expect(umpire.events).toEqual([]);
    minesLaid(umpire, layer, OPEN_SEA);
    expect(factOf(umpire, 'objective-met').directive.points).toBe(20);
  });

  test('one that no ship is left to meet is withdrawn, and costs nothing', () => {
    const state = emptyWar();
    place(state, 'germany');
    ask(state, 'germany', { kind: 'lay mines' });
    expect(factOf(passHours(state, 48), 'objective-withdrawn').why).toBe('no ships');
    expect(sideOf(state, 'germany').points.objectives).toBe(0);
  });

  test('a lost battle brings the loser’s objectives nearer home', () => {
    const state = emptyWar();
    for (const side of SIDES) {
      place(state, side);
      ask(state, side);
    }
    const umpire = umpireOf(state, scripted());
    warAfterBattle(umpire, battle({ victor: 'entente' }));
    expect(umpire.events).toEqual([]);
    warAfterBattle(umpire, battle({ victor: 'entente' }, 'sunk'));
    expect(booksOf(state, 'germany').directives).toMatchObject([{ nearHome: true }]);
    expect(booksOf(state, 'entente').directives).toMatchObject([{ title: 'Trial' }]);
    expect(sideOf(state, 'germany').points.objectives).toBe(0);
  });

  test('can be switched off', () => {
    const state = emptyWar('germany', { noObjectives: true });
    state.war.nextCouncil = null;
    place(state, 'germany');
    ask(state, 'germany', { hours: 1 });
    expect(viewOf(state, 'germany').war.directives).toEqual([]);
    const { events } = passHours(state, 30 * 24);
    expect(events.filter(({ fact }) => fact.kind.startsWith('objective'))).toEqual([]);
  });
});

describe('WAR-3: the score', () => {
  test('a bombardment scores only its fresh harm, and meets the objective', () => {
    const state = emptyWar();
    state.shore['heligoland/north-howitzers'] = { damage: 0, gunsLost: 1 };
    ask(state, 'entente', { kind: 'bombard', port: 'heligoland' });
    warAfterBattle(umpireOf(state, scripted()), howitzersLost(3));
    const bombardments = 2 * TABLES.shore.pointsPerGun;
    expect(sideOf(state, 'entente').points).toMatchObject({ bombardments, objectives: 20 });
    expect(booksOf(state, 'germany').estimate).toMatchObject({ bombardments, objectives: 0 });
  });

  test('a sortie’s objective is shared by the harm done, and ends once the attacker is home', () => {
    const { state } = beginCampaign({ scenarioId: 'heligoland-1905', seed: 'guns' });
    const umpire = umpireOf(state, scripted());
    warAfterBattle(umpire, howitzersLost(4));
    expect(isVerdictDue(umpire)).toBe(false);
    for (const force of state.forces) force.operation = null;
    expect(isVerdictDue(umpire)).toBe(true);
    giveVerdict(umpire);
    const [held, done] = found(state.verdict, 'verdict').sides.map(
      ({ results }) => results[0]?.achieved ?? 0,
    );
    const { pointsPerGun, pointsPerWorks, fullHarm } = TABLES.shore;
    const share = (4 * pointsPerGun) / (12 * pointsPerGun + pointsPerWorks) / fullHarm;
    expect(done).toBe(Math.round(100 * share));
    expect(held).toBe(100 - Math.round(100 * share));
  });

  test('a ship lost unseen scores only when the news is published', () => {
    const state = emptyWar('entente');
    const force = place(state, 'germany');
    const before = viewOf(state, 'entente');
    loseShip(umpireOf(state, scripted()), force, found(force.ships[0], 'ship'), 'foundered', []);
    expect(viewOf(state, 'entente')).toEqual(before);
    expect(viewOf(state, 'germany').war.score?.estimate.warships).toBe(5.5);
    passHours(state, TABLES.newsOfLossHours - 1);
    expect(sideOf(state, 'entente').points.warships).toBe(0);
    passHours(state, 1);
    expect(sideOf(state, 'entente').points.warships).toBe(5.5);
  });

  test('the margins of victory grow with the scenario’s length', () => {
    const { setup, now } = emptyWar();
    expect(marginsAt(setup, now + 4 * DAY)).toEqual({ marginal: 3, decisive: 12 });
    expect(marginsAt(setup, now + 180 * DAY).decisive).toBeGreaterThan(50);
  });

  test('with no score kept, nothing is priced and nobody wins', () => {
    const state = emptyWar('germany', { noScore: true });
    place(state, 'germany');
    ask(state, 'germany', { hours: 1 });
    expect(viewOf(state, 'germany').war).toMatchObject({
      score: null,
      directives: [{ points: 0 }],
    });
    const umpire = passHours(state, 30);
    giveVerdict(umpire);
    expect(factOf(umpire, 'objective-met').directive.points).toBe(0);
    expect(factsOf(umpire, 'score-reckoned')).toEqual([]);
    expect(state.verdict).toMatchObject({
      winner: null,
      unscored: true,
      sides: [{ total: 0 }, { total: 0 }],
    });
  });
});

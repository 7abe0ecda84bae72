import { describe, expect, test } from 'vitest';
import { diceOf } from '../../../../electron/diary/dice.ts';
import { entriesOf } from '../../../../electron/diary/entries.ts';
import { Audit } from '../../../../electron/engine/campaign/audit.ts';
import { found, sideOf } from '../../../../electron/engine/campaign/sides.ts';
import type { Campaign, Setup } from '../../../../electron/engine/campaign/state.ts';
import { umpireOf } from '../../../../electron/engine/campaign/umpire.ts';
import { viewOf } from '../../../../electron/engine/campaign/view.ts';
import { enterAtlantic } from '../../../../electron/engine/campaign/war/atlantic.ts';
import { DAY, WATCH } from '../../../../electron/engine/clock.ts';
import { keyedDice } from '../../../../electron/engine/dice/dice.ts';
import { scripted } from '../../dice/scripted.ts';
import { factOf, factsOf, play, playFor, refusalOf, rollsOf } from '../play.ts';
import { place, type SideId } from '../sea.ts';
import { ask, emptyWar, passHours, passToSaturday, TABLES } from './war.ts';

const ROW_1 = { x: 250, y: 40 };

function box(state: Campaign, side: SideId, classes?: string[]) {
  const force = place(state, side, classes && { classes });
  enterAtlantic(umpireOf(state, scripted()), force, force.ships);
  return found(state.war.cruises.at(-1), 'cruise');
}

describe('WAR-5', () => {
  test('an officer who has broken out is given no command at home', () => {
    const state = emptyWar();
    const { commanders } = state.setup.scenario.sides[0];
    const sides = state.setup.scenario.sides.map((side) => ({
      ...side,
      commanders: commanders.slice(0, 2),
    }));
    state.setup = { ...state.setup, scenario: { ...state.setup.scenario, sides } } as Setup;
    place(state, 'germany', { position: { x: 250, y: 70 }, routine: true });
    place(state, 'germany', { id: 'second', port: 'wilhelmshaven', routine: true });
    const order = { waypoints: [ROW_1], speedKn: 15 };
    const sent = play(state, { kind: 'break out', forceId: 'germany', ...order });
    const out = playFor(sent.state, WATCH);
    const next = play(out.state, { kind: 'sail', forceId: 'second', port: null, ...order });
    const officers = [sent, next].map(
      (done) => factOf(done, 'operation-began').operation.commander,
    );
    expect(officers).toEqual([commanders[1], commanders[0]]);
  });

  test('cruisers under orders leave by row 1, and meet the government’s objective', () => {
    const state = emptyWar();
    place(state, 'germany', { position: { x: 250, y: 70 } });
    ask(state, 'germany', { kind: 'break out' });
    const order = { forceId: 'germany', waypoints: [ROW_1], speedKn: 15 };
    const out = playFor(play(state, { kind: 'break out', ...order }).state, WATCH);
    expect(new Audit(state).faultsAfter(out.state, out.events)).toEqual([]);
    expect(viewOf(out.state, 'germany')).toMatchObject({
      forces: [],
      points: { objectives: 20 },
      war: { atlantic: { cruises: [{ conduct: 'wary' }] } },
    });
    expect(viewOf(out.state, 'entente').war.atlantic).toMatchObject({ cruises: [], heard: null });

    const recalled = play(play(state, { kind: 'break out', ...order }).state, {
      kind: 'stop',
      forceId: 'germany',
    });
    const sailed = play(playFor(recalled.state, WATCH).state, {
      kind: 'sail',
      port: null,
      ...order,
    });
    expect(playFor(sailed.state, WATCH).state.war.cruises).toEqual([]);
  });

  test('refuses what cannot be done, and the enemy’s cruise as if it were none', () => {
    const state = emptyWar();
    place(state, 'germany', { id: 'boats', classes: ['bremen', 's90'] });
    place(state, 'germany', { id: 'cruiser', port: 'kiel' });
    const theirs = box(state, 'entente');
    expect(
      refusalOf(state, { kind: 'break out', forceId: 'boats', waypoints: [], speedKn: 10 }),
    ).toMatch(/Detach boats-ship-2/);
    expect(refusalOf(state, { kind: 'hunt', forceId: 'cruiser' })).toMatch(
      /only way to the Atlantic is to break out/,
    );
    const refusals = [theirs.id, 'nothing'].map((cruiseId) =>
      refusalOf(state, { kind: 'come home', cruiseId }),
    );
    expect(refusals).toEqual(Array(2).fill('You have no such ships in the Atlantic.'));
  });

  test('a week takes prizes and burns coal, and the enemy hears of it', () => {
    const state = emptyWar();
    const cruise = box(state, 'germany');
    const week = passToSaturday(state, scripted({ prizes: 5, collier: 1 }));
    const tons = 3 * TABLES.atlantic.tonsEach;
    expect(factOf(week, 'cruise-week')).toMatchObject({ prizes: 3, tons, coaled: null });
    expect(factOf(week, 'cruise-week').coalPct).toBeLessThan(90);
    expect(rollsOf(week, 'WAR-5')).toHaveLength(3);
    expect(viewOf(state, 'entente').war).toMatchObject({
      lostT: tons,
      atlantic: { heard: { tons, ships: cruise.ships.map(({ name }) => name) } },
    });
  });

  test('a raider that lies low is not heard of, and cannot tell how many hunt her', () => {
    const told = (hunters: boolean) => {
      const state = emptyWar();
      box(state, 'germany').conduct = 'lie low';
      if (hunters) box(state, 'entente', ['drake', 'drake', 'drake']);
      const week = passToSaturday(state, scripted({ hunted: 1 }));
      expect(factsOf(week, 'raiders-heard-of')).toEqual([]);
      const entries = entriesOf(week.events, week.scenario).filter(
        ({ side }) => side === 'germany',
      );
      return entries.map((entry) => [entry.prose, diceOf(entry, false)]);
    };
    expect(told(true)).toEqual(told(false));
  });

  test('hunters turn a miss into an action, and a sunk raider is struck off', () => {
    const hunt = (hunters: boolean) => {
      const state = emptyWar('entente');
      box(state, 'germany');
      place(state, 'entente', { port: 'rosyth', classes: ['drake', 'drake', 'drake', 'drake'] });
      const sent = hunters ? play(state, { kind: 'hunt', forceId: 'entente' }).state : state;
      const audit = new Audit(sent);
      const week = passToSaturday(sent, scripted({ hunted: 4, action: 4 }));
      expect(audit.faultsAfter(sent, week.events)).toEqual([]);
      return sideOf(sent, 'entente').points.warships;
    };
    expect([hunt(false), hunt(true)]).toEqual([0, 5.5]);
  });

  test('called home, raiders reappear at the gate bound for port, and hunters in the port they left', () => {
    const state = emptyWar();
    const { id } = box(state, 'germany');
    box(state, 'entente').due = state.now + DAY;
    const called = play(state, { kind: 'come home', cruiseId: id }).state;
    passHours(called, TABLES.atlantic.passageDays * 24);
    expect(called.war.cruises).toEqual([]);
    expect(called.forces).toMatchObject([
      { side: 'entente', port: 'rosyth' },
      { side: 'germany', square: 'D1', order: { kind: 'sail', port: 'heligoland' } },
    ]);
  });

  test('hunters whose squadron was formed again while they were away come back and join it', () => {
    const state = emptyWar('entente');
    const cruise = box(state, 'entente', ['drake', 'drake']);
    cruise.due = state.now + DAY;
    place(state, 'entente', { id: 'rest', name: 'entente', port: 'rosyth', routine: true });
    passHours(state, 24);
    expect(state.forces.map(({ name }) => name)).toEqual(['entente', 'entente-ship-1 Division']);
    expect(playFor(state, WATCH).state.forces).toMatchObject([
      { name: 'entente', ships: { length: 3 } },
    ]);
  });

  test('raiders never share a name with a force at home', () => {
    const state = emptyWar();
    const force = place(state, 'germany', { classes: ['bremen', 'bremen'] });
    enterAtlantic(umpireOf(state, scripted()), force, force.ships.slice(0, 1));
    expect([force.name, state.war.cruises[0].name]).toEqual(['germany', 'germany-ship-1']);

    const whole = box(state, 'entente', ['drake', 'drake']);
    place(state, 'entente', { id: 'new', name: whole.name, port: 'rosyth', routine: true });
    expect(factOf(passHours(state, 1), 'renamed').name).toBe('entente-ship-1 Division');
  });

  test('without the coal to come home they are interned', () => {
    const state = emptyWar();
    for (const ship of box(state, 'germany').ships) ship.coalT = 200;
    const audit = new Audit(state);
    const week = passToSaturday(state, scripted({ collier: 1 }));
    expect(audit.faultsAfter(state, week.events)).toEqual([]);
    expect(factOf(passHours(state, TABLES.newsOfLossHours), 'loss-published').how).toBe('interned');
  });

  test.each(['a', 'b'])(
    'left alone, a cruise comes to an end with every ship accounted for (%s)',
    (seed) => {
      const state = emptyWar();
      box(state, 'germany', ['prinz-adalbert', 'bremen', 'bremen']);
      const audit = new Audit(state);
      const { events } = passHours(state, 120 * 24, keyedDice(seed));
      expect(state.war.cruises).toEqual([]);
      expect(audit.faultsAfter(state, events)).toEqual([]);
    },
  );
});

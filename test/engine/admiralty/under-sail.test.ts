import { describe, expect, it } from 'vitest';
import { ledgerOf } from '../../../electron/engine/admiralty/temper.ts';
import { beginCampaign } from '../../../electron/engine/campaign/begin.ts';
import { firstThoughts } from '../../../electron/engine/campaign/captains.ts';
import { straggle } from '../../../electron/engine/campaign/commerce/passages.ts';
import { isTrade } from '../../../electron/engine/campaign/commerce/calling.ts';
import { setupOf } from '../../../electron/engine/campaign/setup.ts';
import { sideOf } from '../../../electron/engine/campaign/sides.ts';
import { simulate } from '../../../electron/engine/campaign/simulation.ts';
import type { Campaign, ShipCount, Wind } from '../../../electron/engine/campaign/state.ts';
import { sightEachOther } from '../../../electron/engine/campaign/touch.ts';
import { umpireOf } from '../../../electron/engine/campaign/umpire.ts';
import { viewOf } from '../../../electron/engine/campaign/view.ts';
import { DAY } from '../../../electron/engine/clock.ts';
import { distance, type Point } from '../../../electron/engine/plane.ts';
import type { Temper } from '../../../electron/engine/tables/strategy-tables.ts';
import { BRITAIN, DENMARK, launch, seaOf1808 } from '../campaign/sea-of-1808.ts';
import { reportOf } from '../campaign/sea.ts';
import { scripted } from '../dice/scripted.ts';
import { copy, positionsOfAWar, sitting, unattended } from './war.ts';

const SCENARIO = 'gunboat-war-1808';
const OPENING = positionsOfAWar(
  1,
  beginCampaign({ scenarioId: SCENARIO, seed: 'sail', unattended: true }).state,
)[0]!;
const NORTH_OF_THE_BELT: Point = { x: 529, y: 390 };
const OFF_ANHOLT: Point = { x: 548, y: 335 };
const count = (count: number, type: ShipCount['type']): ShipCount => ({ type, count });
const CONVOY = [count(1, 'ship of the line'), count(3, 'merchantman')];
const BOATS = Array<string>(6).fill('danish-gun-shallop');

/** The second watch, in one wind everywhere, with every squadron idle and no council due. */
function quietSeason(wind: Wind, temper: Temper = 'steady'): Campaign {
  const state = copy(OPENING);
  state.weather = { wind, systems: [] };
  for (const force of state.forces) force.order = { kind: 'stop', resume: [] };
  for (const books of Object.values(state.war.sides)) books.directives = [];
  for (const ledger of Object.values(state.admiralty)) {
    Object.assign(ledger, { council: state.now + 9 * DAY, duties: {}, weighed: [], temper });
  }
  return state;
}

function hear(state: Campaign, side: string, at: Point, ships: ShipCount[], courseDeg = 180): void {
  sideOf(state, side).reports.push(reportOf(at, state.now, { ships, courseDeg }));
}

function ordersFor(state: Campaign, side: string, why: string, missionDie?: number) {
  return sitting(state, side, missionDie).decisions.flatMap(({ command, reason }) =>
    reason.kind === why ? [command] : [],
  );
}

describe('WAR-2: gunboats', () => {
  const sentAfter = (
    force: number,
    ships: ShipCount[],
    at = NORTH_OF_THE_BELT,
    courseDeg = 180,
  ) => {
    const state = quietSeason({ fromDeg: 270, force });
    hear(state, DENMARK, at, ships, courseDeg);
    return ordersFor(state, DENMARK, 'lying in wait').map(
      (order) => 'forceId' in order && order.forceId,
    );
  };

  it('gather ahead of a convoy, from the ports that can reach its way', () => {
    expect(sentAfter(2, CONVOY)).toEqual(['nyborg-division', 'lolland-division']);
  });

  it('stay in when it blows, and when the convoy has passed them', () => {
    expect(sentAfter(4, CONVOY)).toEqual([]);
    expect(sentAfter(2, CONVOY, NORTH_OF_THE_BELT, 20)).toEqual([]);
  });

  it('row out to a brig only if she is becalmed, and never to a ship of the line', () => {
    const offNyborg = { x: 535, y: 424 };
    expect(sentAfter(0, [count(1, 'brig')], offNyborg)).toEqual(['nyborg-division']);
    expect(sentAfter(2, [count(1, 'brig')], offNyborg)).toEqual([]);
    expect(sentAfter(0, [count(1, 'ship of the line')], offNyborg)).toEqual([]);
  });

  it('are called in when the wind gets up', () => {
    const state = quietSeason({ fromDeg: 270, force: 4 });
    const boats = launch(unattended(state), DENMARK, 'boats', NORTH_OF_THE_BELT, BOATS);
    expect(ordersFor(state, DENMARK, 'gale')).toEqual([{ kind: 'return', forceId: boats.id }]);
  });
});

describe('FOR-2: a captain under sail', () => {
  it.each([
    [DENMARK, BOATS, 0, 'steady', [count(1, 'sloop')], 'fight'],
    [DENMARK, BOATS, 3, 'steady', [count(1, 'sloop')], 'run'],
    [DENMARK, BOATS, 0, 'bold', CONVOY, 'shadow'],
    [BRITAIN, ['cruizer-1797'], 0, 'bold', [count(6, 'gunboat')], 'run'],
    [BRITAIN, ['cruizer-1797'], 4, 'steady', [count(6, 'gunboat')], 'fight'],
    [DENMARK, ['lougen-1805'], 3, 'steady', [count(1, 'brig')], 'fight'],
    [DENMARK, ['lougen-1805'], 3, 'cautious', [count(1, 'brig')], 'run'],
    [BRITAIN, ['apollo-1799'], 3, 'steady', [count(1, 'lugger')], 'hold on'],
  ] as const)('case %#: %s', (side, classIds, force, temper, seen, stance) => {
    const umpire = seaOf1808();
    umpire.state.weather.wind.force = force;
    ledgerOf(umpire.state, side).temper = temper;
    expect(
      firstThoughts(umpire, launch(umpire, side, 'ours', OFF_ANHOLT, [...classIds]), seen),
    ).toBe(stance);
  });

  it.each([
    [1, 'archer-1801', 1],
    [3, 'archer-1801', 0],
    [1, 'apollo-1799', 0],
  ])('in force %i, with gunboats near, %s hauls off: %i', (force, classId, orders) => {
    const state = quietSeason({ fromDeg: 270, force });
    const ship = launch(unattended(state), BRITAIN, 'ship', OFF_ANHOLT, [classId]);
    ship.order = { kind: 'patrol', waypoints: [OFF_ANHOLT] };
    hear(state, BRITAIN, { x: 545, y: 345 }, [count(4, 'gunboat')]);
    expect(ordersFor(state, BRITAIN, 'hauling off')).toHaveLength(orders);
  });
});

describe('WAR-2: convoys', () => {
  const withConvoy = (side: string, wind: Wind, temper?: Temper) => {
    const state = quietSeason(wind, temper);
    const convoy = state.forces.filter(isTrade).find((force) => force.side === side)!;
    return { state, convoy };
  };

  it.each([
    [{ fromDeg: 200, force: 3 }, 0, 'steady', 'dusk'],
    [{ fromDeg: 350, force: 3 }, 0, 'steady', 'hold'],
    [{ fromDeg: 200, force: 0 }, 0, 'steady', 'hold'],
    [{ fromDeg: 350, force: 3 }, 2, 'steady', 'dusk'],
    [{ fromDeg: 350, force: 3 }, 2, 'cautious', 'hold'],
  ] as const)(
    'grain, in %o after %i days, under a %s admiralty: %s',
    (wind, days, temper, when) => {
      const { state, convoy } = withConvoy(DENMARK, wind, temper);
      Object.assign(convoy.calling, { due: state.now - days * DAY, when: 'routine' });
      ledgerOf(state, DENMARK).weighed = [`${convoy.id}/0`];
      expect(ordersFor(state, DENMARK, 'timed')).toMatchObject([{ forceId: convoy.id, when }]);
    },
  );

  it('get a second escort only if the danger calls for one', () => {
    const { state, convoy } = withConvoy(BRITAIN, { fromDeg: 270, force: 3 });
    const escort = state.forces.find(({ id }) => id === 'yarmouth-escort')!;
    escort.order = { kind: 'escort', forceId: convoy.id };
    expect(ordersFor(state, BRITAIN, 'escorting')).toEqual([]);
    hear(state, BRITAIN, { x: 430, y: 304 }, [count(5, 'brig')]);
    expect(ordersFor(state, BRITAIN, 'escorting')).toMatchObject([{ forceId: 'north-sea-escort' }]);
  });

  it('keep to the deep water south of Lolland', () => {
    const stages = viewOf(OPENING, BRITAIN).commerce!.trades.flatMap((trade) => trade.stages);
    const belts = stages.flatMap(({ ways }) => ways.filter(({ id }) => id === 'belt'));
    const isInTheShoals = ({ x, y }: Point) => x > 545 && x < 572 && y > 420 && y < 452;
    expect(belts.map(({ track }) => track.filter(isInTheShoals))).toEqual([[], []]);
  });

  it.each([
    [1, 1],
    [3, 0],
  ])('TRD-1: with gunboats in sight in force %i, leave %i astern', (force, stragglers) => {
    const { state, convoy } = withConvoy(BRITAIN, { fromDeg: 270, force });
    Object.assign(convoy, { port: null, position: OFF_ANHOLT });
    const umpire = { ...umpireOf(state, scripted({ straggles: 4 })), player: null };
    sightEachOther(umpire, convoy, launch(umpire, DENMARK, 'boats', { x: 545, y: 342 }, BOATS));
    straggle(umpire, convoy);
    const astern = state.forces.filter(isTrade).filter(({ calling }) => calling.straggler);
    expect(astern.filter(({ position }) => distance(position, OFF_ANHOLT) > 1)).toHaveLength(
      stragglers,
    );
  });
});

describe('WAR-2: the council under sail', () => {
  it.each([
    [BRITAIN, 80, 'hunt'],
    [BRITAIN, 95, 'blockade'],
    [DENMARK, 95, 'raid trade'],
  ])('of %s throws %i, and sends ships to %s', (side, missionDie, mission) => {
    const state = quietSeason({ fromDeg: 270, force: 3 });
    ledgerOf(state, side).council = state.now;
    const { decisions } = sitting(state, side, missionDie);
    expect(decisions.filter(({ reason }) => reason.kind === 'mission')).toMatchObject([
      { command: { kind: 'patrol' }, reason: { mission } },
    ]);
  });

  it.each([
    ['idle', BRITAIN],
    ['random', DENMARK],
  ] as const)('plays on against the %s stand-in for %s, with no order refused', (plays, side) => {
    const setup = setupOf(SCENARIO);
    const week = { ...setup, scenario: { ...setup.scenario, lengthHours: 7 * 24 } };
    const kinds = simulate(week, 'sail', { opponent: { side, plays } }).events.map(
      ({ fact }) => fact.kind,
    );
    expect(kinds).toContain('convoy-ordered');
    expect(kinds).not.toContain('order-refused');
  });
});

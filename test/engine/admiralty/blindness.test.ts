import { Linter } from 'eslint';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { admiraltiesOnTheHour } from '../../../electron/engine/admiralty/rounds.ts';
import { ledgerOf } from '../../../electron/engine/admiralty/temper.ts';
import { beginCampaign } from '../../../electron/engine/campaign/begin.ts';
import { enemyOf, sideOf } from '../../../electron/engine/campaign/sides.ts';
import type { Campaign, ShipCount } from '../../../electron/engine/campaign/state.ts';
import { northSea } from '../../../electron/engine/chart/north-sea.ts';
import { TEMPERS } from '../../../electron/engine/tables/strategy-tables.ts';
import { blindBoard } from '../../../scripts/lint/blind-board.js';
import { reportOf, sailingTo } from '../campaign/sea.ts';
import { copy, positionsOfAWar, unattended } from './war.ts';

const SETTINGS = { seed: 1905, numRuns: 30, endOnFailure: true };

const WARS = [
  {
    year: 1905,
    positions: positionsOfAWar(30),
    waters: { x: { min: 120, max: 440 }, y: { min: 60, max: 600 } },
    ships: [{ type: 'armoured cruiser', count: 2 }] as ShipCount[],
    reasons: ['mission', 'sallying', 'chasing', 'directive'],
  },
  {
    year: 1808,
    positions: positionsOfAWar(
      24,
      beginCampaign({ scenarioId: 'gunboat-war-1808', seed: 'board' }).state,
    ),
    waters: { x: { min: 490, max: 590 }, y: { min: 240, max: 420 } },
    ships: [{ type: 'merchantman', count: 2 }] as ShipCount[],
    reasons: ['mission', 'lying in wait', 'routed', 'chasing'],
  },
];
type War = (typeof WARS)[number];

function trialsOf({ positions, waters, ships }: War) {
  const place = fc
    .record({ x: fc.integer(waters.x), y: fc.integer(waters.y) })
    .map((point) => northSea().nearestSea(point));
  return fc.record({
    watch: fc.nat(positions.length - 1),
    side: fc.constantFrom(...positions[0]!.sides.map(({ id }) => id)),
    missionDie: fc.integer({ min: 69, max: 100 }),
    news: place,
    secrets: fc.record({
      places: fc.array(place, { minLength: 5, maxLength: 5 }),
      damage: fc.integer({ min: 1, max: 9 }).map((tenths) => tenths / 10),
      sunk: fc.nat(12),
      temper: fc.constantFrom(...TEMPERS),
    }),
    ships: fc.constant(ships),
  });
}
type Trial = ReturnType<typeof trialsOf> extends fc.Arbitrary<infer Value> ? Value : never;

/** Rewrites all that a side cannot know. Ships that it has in sight are left as they are. */
function alterSecrets(state: Campaign, side: string, secrets: Trial['secrets']): void {
  const enemy = enemyOf(state.setup.scenario, side).id;
  const at = (index: number) => secrets.places[index % secrets.places.length]!;
  const inSight = [
    ...state.touches.map(({ forceId }) => forceId),
    ...state.touches.map(({ target }) => ('forceId' in target ? target.forceId : '')),
    ...state.engagements.flatMap(({ forceIds }) => forceIds),
  ];
  const unseen = state.forces.filter(({ id, side }) => side === enemy && !inSight.includes(id));
  unseen.forEach((force, index) => {
    const order = sailingTo(at(index + 1));
    Object.assign(force, { position: at(index), port: null, order, track: [], silent: true });
    for (const ship of force.ships) {
      ship.coalT *= 1 - secrets.damage;
      ship.storesUsedDays = secrets.damage;
      ship.condition.hullDamage = secrets.damage;
    }
  });
  state.forces = state.forces.filter((force) => force !== unseen[secrets.sunk]);
  const field = { id: 'new', side: enemy, mines: 120, radiusNm: 3, laidAt: state.now };
  state.tasks.fields.push({ ...field, centre: at(2) });
  sideOf(state, enemy).reports = [reportOf(at(3), state.now)];
  if (state.commerce && state.setup.commerce?.granary.side === enemy)
    state.commerce.granary.days = 0;
  sideOf(state, enemy).points.objectives += 500;
  state.war.sides[enemy]!.directives = [];
  state.stories.push({ side, arrives: state.now + 1, haven: 'Hull', report: reportOf(at(4), 0) });
  Object.assign(ledgerOf(state, enemy), { temper: secrets.temper, duties: {} });

  const scenario = structuredClone(state.setup.scenario);
  for (const force of scenario.sides.find(({ id }) => id === enemy)!.forces) {
    force.plans = [{ kind: 'patrol', waypoints: [at(0), at(1)] }];
    force.port = 'bergen';
  }
  state.setup = { ...state.setup, scenario };
}

/** What a side's admiralty does in one hour, with a council due and news just in. */
function conductOf(state: Campaign, { side, missionDie, news, ships }: Trial) {
  sideOf(state, side).reports.push(reportOf(news, state.now, { ships }));
  Object.assign(ledgerOf(state, side), { council: state.now, weighed: [] });
  const umpire = unattended(state, missionDie);
  admiraltiesOnTheHour(umpire);
  return {
    events: umpire.events.filter(({ knownTo }) => knownTo.includes(side)),
    forces: state.forces.filter((force) => force.side === side),
    ledger: ledgerOf(state, side),
  };
}

function blindness(war: War, conduct: (state: Campaign, each: Trial) => unknown) {
  return fc.property(trialsOf(war), (each) => {
    const altered = copy(war.positions[each.watch]!);
    alterSecrets(altered, each.side, each.secrets);
    expect(conduct(altered, each)).toEqual(conduct(copy(war.positions[each.watch]!), each));
  });
}

describe('WAR-2: the admiralty', () => {
  it.each(WARS)(
    'gives the same orders in $year when only what is hidden from it changes',
    (war) => {
      const orders: string[] = [];
      const honest = (state: Campaign, each: Trial) => {
        const conduct = conductOf(state, each);
        for (const { fact } of conduct.events) {
          if ((fact.kind === 'ordered' || fact.kind === 'convoy-ordered') && fact.reason)
            orders.push(fact.reason.kind);
        }
        return conduct;
      };
      fc.assert(blindness(war, honest), SETTINGS);
      expect(orders).toEqual(expect.arrayContaining(war.reasons));
    },
  );

  it.each(WARS)('would be caught in $year if it were told where the enemy’s fleet is', (war) => {
    const cheat = (state: Campaign, each: Trial) => {
      const his = state.forces.find(({ side }) => side !== each.side)!;
      return conductOf(state, { ...each, news: his.position }).forces.map(({ order }) => order);
    };
    expect(fc.check(blindness(war, cheat), SETTINGS).errorInstance).toMatchObject({
      name: 'AssertionError',
    });
  });

  it.each([
    ["import { SCENARIOS } from '../../campaign/setup.ts';", 1],
    ["import war from '../../../../assets/scenarios/war-1905.json';", 1],
    ["import { viewOf } from '../../campaign/view.ts';", 1],
    ["import { Campaign } from '../../campaign/state.ts';", 1],
    ["import { keyedDice } from '../../dice/dice.ts';", 1],
    ["import { Dossier } from '../dossier.ts';", 1],
    ["import { ledgerOf } from '../temper.ts';", 1],
    ["import { View } from '../../campaign/view.ts';", 0],
  ])('is kept by the linter from %s: %i', (code, faults) => {
    expect(new Linter().verify(code, { rules: blindBoard })).toHaveLength(faults);
  });
});

import { describe, expect, test } from 'vitest';
import { ServiceBook } from '../../../electron/api/fleet/service.ts';
import { warRecordOf } from '../../../electron/api/war/record.ts';
import { Reveals } from '../../../electron/diary/reveal/subjects.ts';
import { Audit, shipsOnTheBooks } from '../../../electron/engine/campaign/audit.ts';
import { beginCampaign } from '../../../electron/engine/campaign/begin.ts';
import type { Command } from '../../../electron/engine/campaign/commands.ts';
import { listedShipsOf } from '../../../electron/engine/campaign/fleet/reinforcements.ts';
import { removeForce } from '../../../electron/engine/campaign/force.ts';
import { setupOf } from '../../../electron/engine/campaign/setup.ts';
import type { Campaign } from '../../../electron/engine/campaign/state.ts';
import { viewOf } from '../../../electron/engine/campaign/view.ts';
import { DAY, minuteOf, WATCH } from '../../../electron/engine/clock.ts';
import { keyedDice } from '../../../electron/engine/dice/dice.ts';
import { factsOf, forceIn, play, refusalOf, type Played } from './play.ts';
import { OPEN_SEA } from './sea.ts';

const WAR = setupOf('war-1905').scenario;
const dice = keyedDice('carry on');

/** A sortie that is called off after its first watch. */
function judged(scenarioId: string): Campaign {
  const { state } = beginCampaign({ scenarioId, seed: 'carry on' });
  return play({ ...state, ends: state.now + WATCH }, { kind: 'delegate' }, { dice }).state;
}

function carried(state: Campaign): Played {
  return play(state, { kind: 'carry on' }, { dice });
}

function shipIdsOf(state: Campaign): string[] {
  return shipsOnTheBooks(state).map(({ id }) => id);
}

describe.each(['breakout-1905', 'humber-1905', 'heligoland-1905'])('WAR-3: %s', (scenarioId) => {
  test('carries on with every ship once, where she was, and the clock running on', () => {
    const before = judged(scenarioId);
    const setup = JSON.stringify(before.setup);
    const { state } = carried(before);

    expect(JSON.stringify(before.setup)).toBe(setup);
    const [was, is] = [viewOf(before, 'germany'), viewOf(state, 'germany')];
    expect(was).toMatchObject({ finished: true, role: { carryOn: WAR.title } });
    expect(is).toMatchObject({ title: WAR.title, now: was.now, turn: was.turn, finished: false });
    expect(is.role).toMatchObject({ carryOn: null, outset: true });
    expect(state.ends).toBe(minuteOf(new Date(WAR.begins)) + 180 * DAY);

    const ofTheWar = WAR.sides.flatMap(({ forces, pools, reinforcements }) => [
      ...forces,
      ...pools,
      ...reinforcements,
    ]);
    const wanted = [
      ...shipIdsOf(before),
      ...ofTheWar.flatMap(({ ships }) => ships.map(({ id }) => id)),
    ];
    expect(shipIdsOf(state).toSorted()).toEqual([...new Set(wanted)].toSorted());
    for (const { id, position, ships } of before.forces) {
      expect(forceIn({ state }, id)).toMatchObject({
        position,
        ships: expect.arrayContaining(ships),
      });
    }
    for (const { id } of state.sides) {
      const names = viewOf(state, id).forces.map(({ name }) => name);
      expect(new Set(names).size).toBe(names.length);
      const listed = listedShipsOf(state.setup.scenario, id).map((ship) => ship.id);
      expect(new Set(listed).size).toBe(listed.length);
    }

    const next = play(state, { kind: 'delegate' }, { dice });
    expect(new Audit(state).faultsAfter(next.state, next.events)).toEqual([]);
    expect(next.state.verdict).toBeNull();
  });
});

test('the points of the sortie’s objectives stand, and each side knows the other’s', () => {
  const before = judged('humber-1905');
  const earned = before.verdict!.sides.find(({ id }) => id === 'entente')!.objectives;
  expect(earned).toBeGreaterThan(0);
  const { state } = carried(before);
  expect(viewOf(state, 'entente').points.objectives).toBe(earned);
  expect(viewOf(state, 'germany').war.score?.estimate.objectives).toBe(earned);
});

test('the score is plotted from the carrying on, against the war’s handicap', () => {
  const { state, events } = carried(judged('humber-1905'));
  const { scores } = warRecordOf(state, events);
  expect(scores).toHaveLength(2);
  expect(scores[0]).toEqual(scores[1]);
});

test('a ship that is mustered for the war has no share in her squadron’s sortie', () => {
  const sortie = judged('humber-1905');
  const order = {
    kind: 'sail',
    forceId: 'battle-squadron',
    waypoints: [OPEN_SEA],
    port: null,
    speedKn: 10,
  } satisfies Command;
  const sailed = play({ ...sortie, player: 'entente', ends: null }, order, { dice });
  const { state, events } = carried(sailed.state);
  const { records } = new ServiceBook(state.setup.scenario, 'entente', [
    ...sailed.events,
    ...events,
  ]);
  expect(records.get('exmouth')?.operations).toBe(1);
  expect(shipIdsOf(state)).toContain('montagu');
  expect(records.get('montagu')?.operations ?? 0).toBe(0);
});

test('the sunk stay sunk, the hurt stay hurt, and the shore keeps its scars', () => {
  const before = judged('humber-1905');
  const lost = forceIn({ state: before }, 'battle-squadron');
  removeForce(before, lost);
  const hurt = forceIn({ state: before }, 'i-squadron').ships[0]!;
  Object.assign(hurt, { name: 'Old Ironsides', condition: { ...hurt.condition, hullDamage: 0.4 } });
  before.shore = { 'a battery': { gunsLost: 2, damage: 0.5 } as Campaign['shore'][string] };

  const { state } = carried(before);
  for (const { id } of lost.ships) expect(shipIdsOf(state)).not.toContain(id);
  expect(shipsOnTheBooks(state)).toContainEqual(hurt);
  expect(state.shore).toEqual(before.shore);
  expect(viewOf(state, 'entente').forces.map(({ name }) => name)).toContain(lost.name);
});

test('raiders that an older campaign let out are found in the Atlantic', () => {
  const before = judged('breakout-1905');
  const raiders = forceIn({ state: before }, 'raiding-squadron');
  const out = raiders.ships.splice(2).map(({ id }) => id);
  before.sides[0]!.brokenOut.push(...out);

  const { state } = carried(before);
  const { cruises } = viewOf(state, 'germany').war.atlantic;
  expect(cruises.flatMap(({ ships }) => ships.map(({ id }) => id))).toEqual(out);
  expect(shipIdsOf(state).filter((id) => out.includes(id))).toEqual(out);
});

test('after plain play has gone on for weeks, what is due arrives at once', () => {
  const playedOn = play(judged('breakout-1905'), { kind: 'play on' }).state;
  expect(playedOn).toMatchObject({ ends: null, setup: { scenario: { id: 'breakout-1905' } } });

  const now = minuteOf(new Date('1905-06-08T12:00:00Z'));
  const due = WAR.sides
    .flatMap((side) => side.reinforcements)
    .filter(({ arrives }) => arrives < '1905-06-08');
  const arrived = factsOf(carried({ ...playedOn, now }), 'reinforced');
  expect(due).not.toEqual([]);
  expect(arrived.map(({ ships }) => ships[0]?.id)).toEqual(due.map(({ ships }) => ships[0]?.id));
  expect(carried({ ...playedOn, now: now + 200 * DAY }).state.ends).toBeNull();
});

test('only a sortie carries on, and only after its verdict', () => {
  const { state } = beginCampaign({ scenarioId: 'breakout-1905', seed: 'early' });
  for (const each of [state, carried(judged('breakout-1905')).state]) {
    expect(refusalOf(each, { kind: 'carry on' })).toContain('has had its verdict');
  }
});

test('WAR-2: a sortie’s reveal keeps its name once the war has begun', () => {
  const begun = beginCampaign({ scenarioId: 'humber-1905', seed: 'carry on' });
  const { title } = begun.state.setup.scenario;
  const last = play(
    { ...begun.state, ends: begun.state.now + WATCH },
    { kind: 'delegate' },
    { dice },
  );
  const war = carried(last.state);
  const reveals = new Reveals(war.state, [...begun.events, ...last.events, ...war.events]);
  expect(war.state.setup.scenario.title).not.toBe(title);
  expect([reveals.list()[0].name, reveals.open(null).outline.title]).toEqual([title, title]);
});

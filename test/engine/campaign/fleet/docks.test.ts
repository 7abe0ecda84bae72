import { describe, expect, it } from 'vitest';
import { dockWorkMin } from '../../../../electron/engine/campaign/fleet/damage.ts';
import type { Campaign } from '../../../../electron/engine/campaign/state.ts';
import { viewOf } from '../../../../electron/engine/campaign/view.ts';
import { DAY, HOUR, WATCH } from '../../../../electron/engine/clock.ts';
import { ADVANCE, factOf, factsOf, forceIn, playFor, refusalOf, timesOf } from '../play.ts';
import { emptySea, NOON, off, place, portAt, sailingTo, type Placing } from '../sea.ts';
import { inPort, musterOf, ordered, until } from './harbour.ts';

const [FIRST, SECOND] = ['germany-ship-1', 'germany-ship-2'];
const PAIR = { classes: ['bremen', 'bremen'] };

function damagedAt(port: string, hulls: number[], placing: Placing = {}): Campaign {
  const state = emptySea('germany');
  const { ships } = inPort(state, port, { ...PAIR, ...placing });
  for (const [index, hull] of hulls.entries()) ships[index]!.condition.hullDamage = hull;
  return state;
}

function berthsOf(state: Campaign) {
  return viewOf(state, 'germany').fleet.berths;
}

/** Emden has one dock. */
function queued(): Campaign {
  const shipIds = [FIRST, SECOND];
  const state = damagedAt('emden', [0.4, 0.2]);
  return ordered(state, { kind: 'dock', forceId: 'germany', shipIds, port: 'emden' });
}

describe('FOR-4: docks', () => {
  it('mends slight damage alongside, and docks a ship from 10 in 100', () => {
    const { state } = playFor(damagedAt('wilhelmshaven', [0.099, 0.1]), WATCH);
    expect(berthsOf(state).map(({ ship }) => ship.id)).toEqual([SECOND]);
    expect(state.forces[0]?.ships).toMatchObject([{ condition: { hullDamage: 0.095 } }]);
  });

  it('takes 40 days for the hull of a ship of 12,000 tons, in proportion', () => {
    const state = emptySea('germany');
    const [ship] = place(state, 'entente', { classes: ['cressy'] }).ships;
    ship!.condition.hullDamage = 0.5;
    expect(dockWorkMin(state.setup, ship!)).toBe(20 * DAY);
    ship!.captain = { name: 'Smith', traits: ['connected'] };
    expect(dockWorkMin(state.setup, ship!)).toBe(16 * DAY);
  });

  it('sails a ship to a dock and back, on the day promised, and gives her back her flag', () => {
    const there = until(damagedAt('cuxhaven', [0.1]), 'docked', 24);
    expect(factOf(there, 'left-port').ships).toEqual([FIRST]);
    expect(factsOf(there, 'operation-began')).toEqual([]);
    const back = until(there.state, 'rejoined', 96);
    expect(timesOf(back, 'undocked')).toEqual([factOf(there, 'docked').ready]);
    expect(musterOf(back.state)).toEqual({ germany: [FIRST, SECOND] });
    expect(forceIn(back, 'germany').ships[0]?.condition.hullDamage).toBe(0);
  });

  it('finds her force when it has moved, and been merged into another', () => {
    const { state } = playFor(damagedAt('wilhelmshaven', [0, 0.1]), WATCH);
    inPort(state, 'wilhelmshaven', { id: 'other' });
    const moved = ordered(
      state,
      { kind: 'merge', forceId: 'germany', intoId: 'other' },
      { kind: 'sail', forceId: 'other', waypoints: [], port: 'heligoland', speedKn: 12 },
    );
    const back = until(moved, 'rejoined', 96);
    expect(factOf(back, 'rejoined').port).toBe('Heligoland');
    expect(musterOf(back.state)).toEqual({ other: ['other-ship-1', FIRST, SECOND] });
  });

  it('goes out to a force that is on patrol', () => {
    const { state } = playFor(damagedAt('wilhelmshaven', [0, 0.1]), WATCH);
    const { x, y } = portAt('heligoland');
    const waypoints = [-10, -30].map((north) => ({ x: x - 15, y: y + north }));
    const out = ordered(state, { kind: 'patrol', forceId: 'germany', waypoints, speedKn: 8 });
    const back = until(out, 'rejoined', 96);
    expect(factOf(back, 'rejoined').port).toBeNull();
    expect(musterOf(back.state)).toEqual({ germany: [FIRST, SECOND] });
  });

  it('forms a force again, under its old name and master, when all its ships were in dock', () => {
    const handed = ordered(damagedAt('kiel', [0.1, 0.1], { name: 'Scouts' }), {
      kind: 'hand over',
      forceId: 'germany',
      toAdmiralty: true,
    });
    const { state } = playFor(handed, WATCH);
    expect(state.forces).toEqual([]);
    const back = until(state, 'rejoined', 96);
    expect(back.state.forces).toMatchObject([{ id: 'germany', name: 'Scouts', ships: [{}, {}] }]);
    expect(back.state.staff.handedOver).toEqual(['germany']);
  });

  it('sends a patrol from a pool back to her pool', () => {
    const state = damagedAt('emden', [0.1], { classes: ['bremen'], pool: 'emden', since: NOON });
    const back = until(state, 'patrol-rested', 96);
    expect(factsOf(back, 'undocked')).toHaveLength(1);
    const pool = back.state.sides[0]?.pools.find(({ port }) => port === 'emden');
    expect(pool?.ships.at(-1)).toMatchObject({ id: FIRST, condition: { hullDamage: 0 } });
  });

  it('passes over a full yard for one that is free', () => {
    const played = playFor(damagedAt('emden', [0.4, 0.4]), WATCH);
    expect(factOf(played, 'docked').port).toBe('Emden');
    expect(factOf(played, 'sent-to-dock').port).toBe('Wilhelmshaven');
  });

  it('queues, and loses no work when the queue is reordered', () => {
    const [first, second] = berthsOf(queued());
    expect(second).toMatchObject({ inDock: false, begins: first?.ready });
    const { state } = playFor(queued(), DAY);
    const after = berthsOf(ordered(state, { kind: 'dock queue', shipId: SECOND, place: 0 }));
    expect(after).toMatchObject([
      { ship: { id: SECOND }, inDock: true },
      { ship: { id: FIRST }, inDock: false, ready: second?.ready },
    ]);
    expect(after[1]?.ship.condition.hullDamage).toBeCloseTo(
      0.4 * (1 - DAY / (first!.ready - NOON)),
      2,
    );
  });

  it('gives up a ship half mended, and does not take her back unasked', () => {
    const out = ordered(playFor(queued(), DAY).state, { kind: 'undock', shipId: FIRST });
    const { state } = playFor(out, 8 * HOUR);
    expect(berthsOf(state)).toMatchObject([{ ship: { id: SECOND }, inDock: true }]);
    expect(state.forces[0]?.ships[0]?.condition.hullDamage).toBeCloseTo(0.36, 2);
  });

  it('leaves a ship to her commander once he has given her other orders', () => {
    const state = damagedAt('heligoland', [0.3]);
    const sent = ordered(state, {
      kind: 'dock',
      forceId: 'germany',
      shipIds: [FIRST],
      port: 'kiel',
    });
    const { forceId } = sent.fleet.errands[0]!;
    const kept = playFor(ordered(sent, { kind: 'belay errand', forceId }), WATCH);
    expect(forceIn(kept, forceId).port).toBe('heligoland');
    expect(kept.state.fleet.errands).toEqual([]);
  });

  it.each([
    { routine: true, sent: 1 },
    { routine: false, sent: 0 },
  ])('sends a cripple in from the sea: on routine duty $routine', ({ routine, sent }) => {
    const state = emptySea('germany');
    const force = place(state, 'germany', { ...PAIR, routine, order: sailingTo(off(0, -100)) });
    force.ships[1]!.condition.hullDamage = 0.6;
    expect(factsOf(playFor(state, WATCH), 'sent-to-dock')).toHaveLength(sent);
  });

  it('docks nobody in a sortie, whose ships must be counted home', () => {
    const state = { ...damagedAt('kiel', [0.5]), ends: NOON + DAY };
    expect(ordered(state, ADVANCE).fleet.berths).toEqual([]);
    const dock = { kind: 'dock', forceId: 'germany', shipIds: [FIRST], port: null } as const;
    expect(refusalOf(state, { ...dock, shipIds: [FIRST] })).toMatch(/before this sortie is over/);
  });

  it('keeps one side’s docks from the other', () => {
    const state = { ...queued(), player: 'entente' };
    expect(viewOf(state, 'entente').fleet.berths).toEqual([]);
    expect(refusalOf(state, { kind: 'undock', shipId: FIRST })).toBe(
      refusalOf(state, { kind: 'undock', shipId: 'nobody' }),
    );
  });
});

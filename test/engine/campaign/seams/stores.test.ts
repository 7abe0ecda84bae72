import { describe, expect, it } from 'vitest';
import { mend, needsDock } from '../../../../electron/engine/campaign/fleet/damage.ts';
import { reckon } from '../../../../electron/engine/campaign/reckoning.ts';
import type { Campaign } from '../../../../electron/engine/campaign/state.ts';
import { supplyLeft } from '../../../../electron/engine/campaign/supply.ts';
import { viewOf } from '../../../../electron/engine/campaign/view.ts';
import { DAY, WATCH } from '../../../../electron/engine/clock.ts';
import { distance } from '../../../../electron/engine/plane.ts';
import { ADVANCE, factOf, factsOf, forceIn, play, playFor, refusalOf } from '../play.ts';
import { off, OPEN_SEA, sailingTo, type Placing } from '../sea.ts';
import { BRIG, BRITAIN, GUNBOAT, put, seaUnder, WORLD } from './under-sail.ts';

function brigWith(days: number, placing: Placing = {}): Campaign {
  const state = seaUnder({ fromDeg: 0, force: 4 });
  put(state, BRITAIN, placing).ships[0]!.storesUsedDays = 42 - days;
  return state;
}

function daysIn(played: { state: Campaign }): number {
  return supplyLeft(WORLD, forceIn(played, BRITAIN).ships[0]!);
}

describe('STO-1', () => {
  it('stores a ship by her type', () => {
    const state = seaUnder({ fromDeg: 0, force: 4 });
    put(state, BRITAIN, { classes: [GUNBOAT, BRIG, 'ardent-1764'] });
    const { ships } = viewOf(state, BRITAIN).forces[0]!;
    expect(ships.map(({ storesDays, coalPct }) => [storesDays, coalPct])).toEqual([
      [7, 100],
      [42, 100],
      [120, 100],
    ]);
  });

  it('uses a day’s stores in a day, sailing or stopped', () => {
    expect(daysIn(playFor(brigWith(30), DAY))).toBeCloseTo(29);
    expect(daysIn(playFor(brigWith(30, { order: sailingTo(off(0, 200)) }), DAY))).toBeCloseTo(29);
  });

  it('uses none when supply is switched off', () => {
    const state = brigWith(42);
    state.options.noCoal = true;
    expect(daysIn(playFor(state, WATCH))).toBe(42);
  });

  it('takes in two days’ stores an hour in port', () => {
    expect(daysIn(play(brigWith(10, { port: 'yarmouth' }), ADVANCE))).toBe(18);
  });

  it('takes them from a victualler, who has that much less', () => {
    const state = brigWith(10);
    put(state, BRITAIN, { id: 'victualler', classes: ['armed-transport'] });
    const played = playFor(state, WATCH, { until: 'coaled-at-sea' });
    const tons = (32 * WORLD.classes[BRIG]!.complement * 6) / 1000;
    expect(daysIn(played)).toBeCloseTo(42, 0);
    expect(forceIn(played, 'victualler').ships[0]!.cargoSpentT).toBe(Math.ceil(tons));
  });

  it('marks the point of no return, and warns of it beforehand', () => {
    const state = brigWith(4.5, { order: sailingTo(off(100, -80)) });
    const view = viewOf(state, BRITAIN);
    const { noReturn } = reckon(WORLD, view, view.forces[0]!)!;
    const played = playFor(state, 2 * DAY, { until: 'coal-low' });
    expect(played.halted && factOf(played, 'coal-low').port).toBe('Aberdeen');
    expect(noReturn!.at).toBeGreaterThan(played.state.now);
  });

  it('turns routine duty for port in time to get there', () => {
    const order = { kind: 'patrol' as const, waypoints: [off(0, 20), OPEN_SEA] };
    const played = playFor(brigWith(4.5, { order, routine: true }), 4 * DAY, {
      until: 'entered-port',
    });
    expect(factOf(played, 'entered-port').coalPct).toBeGreaterThan(0);
  });

  it('with none left, sends her to port under sail, and nowhere else', () => {
    const state = brigWith(0.05, { order: sailingTo(off(120)), warnedOfCoal: true });
    const played = playFor(state, 2 * WATCH);
    expect(factsOf(played, 'short-allowance')).toMatchObject([{ port: 'Aberdeen' }]);
    expect(factsOf(played, 'tugs-sent')).toEqual([]);
    const { order, position } = forceIn(played, BRITAIN);
    expect(order).toMatchObject({ port: 'aberdeen' });
    expect(distance(position, OPEN_SEA)).toBeGreaterThan(10);
    const sail = { kind: 'sail' as const, forceId: BRITAIN, speedKn: 12 };
    expect(refusalOf(played.state, { ...sail, waypoints: [off(50)], port: null })).toMatch(
      /short allowance/,
    );
    expect(refusalOf(played.state, { ...sail, waypoints: [], port: 'leith' })).toBeNull();
  });

  it.each([{ mastsLost: 1 }, { rudderLost: true }])('needs a dockyard for %j', (loss) => {
    const ship = brigWith(42).forces[0]!.ships[0]!;
    Object.assign(ship.condition, loss);
    mend(ship, 0.5);
    expect(needsDock(WORLD, ship)).toBe(true);
    mend(ship, 1);
    expect(needsDock(WORLD, ship)).toBe(false);
  });
});

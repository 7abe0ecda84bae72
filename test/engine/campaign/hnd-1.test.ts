import { afterEach, describe, expect, it, vi } from 'vitest';
import { isLost } from '../../../electron/engine/battles/contact.ts';
import { steamResolver } from '../../../electron/engine/battles/steam/resolver.ts';
import { found } from '../../../electron/engine/campaign/sides.ts';
import type { Campaign } from '../../../electron/engine/campaign/state.ts';
import { viewOf } from '../../../electron/engine/campaign/view.ts';
import { DAY, WATCH } from '../../../electron/engine/clock.ts';
import { sum } from '../../../electron/engine/plane.ts';
import { USUAL_OPTIONS } from '../../../electron/engine/tables/options.ts';
import { factOf, forceIn, play, playFor, refusalOf, type Played } from './play.ts';
import { cover, emptySea, NOON, off, OPEN_SEA, place } from './sea.ts';

/** The resolver's dice are too many to script, so these tests script its outcome. */
function resolveWith(fates: Record<string, 'sunk' | 'aground' | number>): void {
  const { close } = { ...steamResolver };
  vi.spyOn(steamResolver, 'close').mockImplementation((...battle) => {
    const { outcome, rescues } = close(...battle);
    for (const side of outcome.sides) {
      const withdrew = side.side === 'entente';
      Object.assign(side, { withdrew, position: off(withdrew ? 20 : -10) });
      for (const ship of side.ships) {
        const fate = fates[ship.id] ?? 0;
        const damage = typeof fate === 'number' ? fate : Number(fate === 'sunk');
        ship.fate = typeof fate === 'number' ? 'afloat' : fate;
        Object.assign(ship.condition, { hullDamage: damage, engineDamage: damage });
        ship.condition.gunsLost.fill(0);
        ship.condition.roundsFired.fill(0);
      }
    }
    return { outcome: { ...outcome, durationMin: 90 }, rescues };
  });
}

function inRange(): Campaign {
  const state = emptySea('germany');
  place(state, 'germany', { classes: ['prinz-adalbert', 'bremen'] });
  place(state, 'entente', { position: off(5), classes: ['monmouth', 'eclipse'] });
  return state;
}

function joined(state: Campaign): Campaign {
  return playFor(state, WATCH, { choice: 'fight', until: 'battle-joined' }).state;
}

function fought(state: Campaign): Played {
  return playFor(state, 2 * WATCH, { choice: 'fight', until: 'battle-fought' });
}

afterEach(() => vi.restoreAllMocks());

describe('HND-1', () => {
  it('hands the resolver the ships as they stand, with the light and weather', () => {
    const state = inRange();
    cover(state, 'depression', off(150), 9);
    for (const ship of forceIn({ state }, 'germany').ships) ship.condition.hullDamage = 0.3;
    expect(joined(state).openBattles[0]?.contact).toMatchObject({
      at: NOON,
      light: 'day',
      visibilityNm: 12,
      wind: { force: 6 },
      seaState: 4,
      sides: [
        {
          side: 'germany',
          aim: 'fight',
          position: OPEN_SEA,
          ships: Array(2).fill({ condition: { hullDamage: 0.3 } }),
        },
        { side: 'entente', position: off(5) },
      ],
    });
  });

  it('applies the outcome when the clock reaches its end', () => {
    resolveWith({ 'germany-ship-1': 0.5, 'entente-ship-2': 'sunk' });
    const played = fought(inRange());
    expect(played).toMatchObject({ halted: true, state: { now: NOON + 90, engagements: [] } });
    expect(forceIn(played, 'germany').position).toEqual(off(-10));
    expect(forceIn(played, 'entente').ships.map(({ id }) => id)).toEqual(['entente-ship-1']);
    expect(played.state.sides.map(({ points }) => points.warships)).toEqual([9.3, 3.8]);
  });

  it('leaves the damage with the ship, at sea and in port', () => {
    resolveWith({ 'germany-ship-1': 0.5, 'entente-ship-1': 'sunk', 'entente-ship-2': 'sunk' });
    const won = fought(inRange());
    expect(factOf(won, 'operation-ended', 'entente').ending).toBe('lost');
    expect(viewOf(won.state, 'germany').forces[0]?.bestSpeedKn).toBe(10.2);
    const homeward = play(won.state, { kind: 'return', forceId: 'germany' }).state;
    const home = playFor(homeward, 2 * DAY, { until: 'entered-port' });
    // FOR-4: her people have patched 15 parts in 100 of it on the way.
    expect(home.state.forces).toMatchObject([
      { port: 'heligoland', ships: [{ condition: { hullDamage: 0.425 } }, {}] },
    ]);
  });

  it.each([
    [{ 'entente-ship-1': 'sunk', 'entente-ship-2': 'sunk' }, []],
    [{ 'entente-ship-1': 'sunk' }, [[{ type: 'protected cruiser', count: 1 }]]],
  ] as const)('after %j, reports only the ships that are left', (fates, reported) => {
    resolveWith(fates);
    const { reports } = viewOf(fought(inRange()).state, 'germany');
    const sightings = reports.filter(({ source }) => source === 'sighting');
    expect(sightings.map(({ ships }) => ships)).toEqual(reported);
  });

  it.each([
    ['aground', false],
    [0, true],
  ] as const)(
    'NSH-8: a force whose ship was left %s can run from a new enemy: %s',
    (fate, runs) => {
      resolveWith({ 'germany-ship-2': fate, 'entente-ship-1': 'sunk', 'entente-ship-2': 'sunk' });
      const { state } = fought(inRange());
      place(state, 'entente', { id: 'newcomer', position: off(-21), classes: ['majestic'] });
      const played = playFor(state, 10, { choice: 'run' });
      expect(played.questions).toMatchObject([{ kind: 'enemy' }]);
      expect(forceIn(played, 'germany').position.x !== off(-10).x).toBe(runs);
    },
  );

  it('keeps just what the real resolver gave', () => {
    const resolve = vi.spyOn(steamResolver, 'close');
    const { state } = fought(inRange());
    const { outcome } = resolve.mock.results[0]?.value as ReturnType<typeof steamResolver.close>;
    const afloat = outcome.sides.flatMap(({ ships }) => ships).filter(({ fate }) => !isLost(fate));
    const conditions = state.forces
      .flatMap(({ ships }) => ships)
      .map(({ id, condition }) => ({ id, condition }));
    expect(conditions).toEqual(afloat.map(({ id, condition }) => ({ id, condition })));
    expect(sum(conditions.flatMap(({ condition }) => condition.roundsFired))).toBeGreaterThan(0);
  });

  it.each([
    [0.5, 'stop'],
    [0.53, 'sail'],
  ])(
    'FOR-6: at a breaking point of 40 in 100, damage of %d to the flagship leaves the order "%s"',
    (damage, kind) => {
      resolveWith({ 'germany-ship-1': damage });
      const state = inRange();
      found(forceIn({ state }, 'germany').operation, 'operation').breakOffLossPct = 40;
      expect(forceIn(fought(state), 'germany').order.kind).toBe(kind);
    },
  );

  it('takes no orders from a force in action, and shows nothing of the outcome', () => {
    resolveWith({ 'germany-ship-1': 'sunk' });
    const state = joined({ ...inRange(), options: { ...USUAL_OPTIONS, resultsAtOnce: true } });
    expect(refusalOf(state, { kind: 'return', forceId: 'germany' })).toMatch(/in action/);
    expect(viewOf(state, 'germany').forces).toMatchObject([
      { inAction: true, ships: { length: 2 } },
    ]);
  });
});

import { describe, expect, it } from 'vitest';
import { enduranceNm } from '../../../../electron/engine/campaign/coal.ts';
import type { BattleAccount } from '../../../../electron/engine/campaign/events.ts';
import { noteDamage } from '../../../../electron/engine/campaign/fleet/damage.ts';
import { fullOutfitOf } from '../../../../electron/engine/campaign/fleet/magazines.ts';
import { takePrizes } from '../../../../electron/engine/campaign/fleet/prizes.ts';
import { havenFor } from '../../../../electron/engine/campaign/navigation.ts';
import { umpireOf } from '../../../../electron/engine/campaign/umpire.ts';
import { viewOf } from '../../../../electron/engine/campaign/view.ts';
import { DAY, HOUR, WATCH } from '../../../../electron/engine/clock.ts';
import { scripted } from '../../dice/scripted.ts';
import { factOf, factsOf, forceIn, playFor, refusalOf, rollsOf, timesOf } from '../play.ts';
import { cover, emptySea, NOON, off, OPEN_SEA, place, portAt, sailingTo } from '../sea.ts';
import { inPort, ordered, until } from './harbour.ts';

describe('FOR-4: at sea', () => {
  function steaming(hullDamage: number, speedKn = 10, traits: string[] = []) {
    const state = emptySea('germany');
    const [ship] = place(state, 'germany', { speedKn, order: sailingTo(off(0, -200)) }).ships;
    ship!.condition.hullDamage = hullDamage;
    ship!.captain = { name: 'Smith', traits };
    return state;
  }

  it.each([
    { traits: [], hullDamage: 0.34, engineDamage: 0.14 },
    { traits: ['handy'], hullDamage: 0.28, engineDamage: 0.08 },
  ])('patches a part of new damage, and no more: $traits', ({ traits, ...left }) => {
    const state = steaming(0, 5, traits);
    const ship = state.forces[0]!.ships[0]!;
    const before = { ...ship.condition };
    Object.assign(ship.condition, { hullDamage: 0.4, engineDamage: 0.2 });
    noteDamage(state.setup, ship, before);
    expect(forceIn(playFor(state, 32 * HOUR), 'germany').ships[0]?.condition).toMatchObject(left);
  });

  it.each([
    { hull: 0.59, speedKn: 10, to: undefined },
    { hull: 0.6, speedKn: 10, to: 1 },
    { hull: 0.75, speedKn: 10, to: 3 },
    { hull: 0.9, speedKn: 10, to: 7 },
    { hull: 0.6, speedKn: 15, to: 6 },
    { hull: 0.9, speedKn: 10, traits: ['seaman'], to: 4 },
    { hull: 0.6, speedKn: 10, gale: true, to: 10 },
  ])('founders on up to $to: $hull, $speedKn knots', ({ hull, speedKn, traits, gale, to }) => {
    const state = steaming(hull, speedKn, traits);
    if (gale) cover(state, 'depression', off(0, -30), 9);
    expect(rollsOf(playFor(state, WATCH), 'FOR-4')[0]?.needs?.to).toBe(to);
  });

  it('sinks on the last face of her range, and swims on the next', () => {
    const sunk = until(steaming(0.75), 'ship-lost', 4, { dice: scripted({ founders: 3 }) });
    expect(sunk.state.forces).toEqual([]);
    expect(factOf(sunk, 'operation-ended').ending).toBe('lost');
    expect(factsOf(sunk, 'ship-lost', 'entente')).toEqual([]);
    const swum = until(steaming(0.75), 'pumps-held', 4, { dice: scripted({ founders: 4 }) });
    expect(swum.state.forces).toHaveLength(1);
  });

  it.each([
    { hullDamage: 0.85, withdrew: false, port: 'Heligoland' },
    { hullDamage: 0.86, withdrew: false, port: null },
    { hullDamage: 0.5, withdrew: true, port: null },
  ])('sends a struck ship in to $port', ({ hullDamage, withdrew, port }) => {
    const state = emptySea('germany');
    place(state, 'germany');
    const umpire = umpireOf(state, scripted());
    const sides = [
      { side: 'germany', withdrew, forces: [{ id: 'germany' }], ships: [{ fate: 'afloat' }] },
      { side: 'entente', forces: [], ships: [{ name: 'Kent', fate: 'struck', hullDamage }] },
    ];
    takePrizes(umpire, { sides, scene: { seaState: 2 } } as unknown as BattleAccount);
    expect(factsOf(umpire, 'prize-disposed-of', 'germany')).toMatchObject([{ port }]);
  });
});

describe('FOR-4: neutral ports', () => {
  function atBergen() {
    const state = emptySea('germany');
    const position = portAt('bergen');
    const order = { kind: 'sail', waypoints: [position], port: 'bergen', resume: [] };
    const force = place(state, 'germany', { position, order: order as never });
    force.ships[0]!.coalT = 20;
    force.ships[0]!.condition.roundsFired = [100];
    return until(state, 'neutral-stay', 4);
  }

  it('warns, sells only the coal to get home, and then interns', () => {
    const entered = atBergen();
    const deadline = factOf(entered, 'neutral-stay').until;
    expect(deadline - timesOf(entered, 'entered-port')[0]!).toBeGreaterThanOrEqual(DAY);
    const warned = until(entered.state, 'internment-near', 24);
    expect([warned.state.now, warned.halted]).toEqual([deadline - 4 * HOUR, true]);

    const umpire = umpireOf(warned.state, scripted());
    const force = forceIn(warned, 'germany');
    const spareNm = enduranceNm(umpire, force.ships) - havenFor(umpire, force, force.position).nm;
    expect(spareNm).toBeGreaterThanOrEqual(0);
    expect(spareNm).toBeLessThan(10);
    expect(force.ships[0]?.condition.roundsFired).toEqual([100]);

    const interned = until(warned.state, 'interned', 8);
    expect(timesOf(interned, 'interned')).toEqual([deadline]);
    expect(interned.state.forces).toEqual([]);
  });

  it('lets a force go that sails on its warning', () => {
    const warned = until(atBergen().state, 'internment-near', 24);
    const sail = { forceId: 'germany', waypoints: [], port: 'heligoland', speedKn: 10 };
    const played = playFor(ordered(warned.state, { kind: 'sail', ...sail }), 8 * HOUR);
    expect(forceIn(played, 'germany').port).toBeNull();
  });

  it('takes the program’s forces out in time', () => {
    const state = { ...atBergen().state, player: 'entente' };
    expect(factsOf(until(state, 'left-port', 24), 'interned')).toEqual([]);
  });
});

describe('FOR-3: colliers, tugs and stores', () => {
  function alongside(cargoSpentT?: number) {
    const state = emptySea('germany');
    const { ships } = place(state, 'germany', { classes: ['bremen', 'bremen', 'bremen'] });
    for (const ship of ships) ship.coalT = 400;
    const [collier] = place(state, 'germany', { id: 'train', classes: ['german-collier'] }).ships;
    if (cargoSpentT) collier!.cargoSpentT = cargoSpentT;
    return state;
  }

  function cargoOf(state: ReturnType<typeof emptySea>) {
    return viewOf(playFor(state, WATCH).state, 'germany').forces[1]?.ships[0]?.cargoT;
  }

  it('coals two ships at a time at 40 tons an hour', () => {
    expect(cargoOf(alongside())).toBe(4500 - 4 * 2 * 40);
    const { ships } = forceIn(playFor(alongside(), WATCH), 'germany');
    expect(ships.map(({ coalT }) => Math.round(coalT / 40) * 40)).toEqual([520, 520, 480]);
  });

  it('does not coal in a swell, or under way', () => {
    const [rough, moving] = [alongside(), alongside()];
    cover(rough, 'depression', OPEN_SEA, 5);
    moving.forces[0]!.order = sailingTo(off(0, -100));
    expect([cargoOf(rough), cargoOf(moving)]).toEqual([4500, 4500]);
  });

  it('runs out of cargo', () => {
    expect(factOf(until(alongside(4450), 'coaled-at-sea', 4), 'coaled-at-sea').cargoLeftT).toBe(0);
  });

  function adrift() {
    const state = emptySea('germany');
    const { x, y } = portAt('heligoland');
    const force = place(state, 'germany', { position: { x: x - 30, y: y - 20 } });
    force.ships[0]!.coalT = 0;
    return state;
  }

  it('fetches in a force that is adrift, unasked', () => {
    const played = until(adrift(), 'entered-port', 48);
    expect(timesOf(played, 'taken-in-tow')).toEqual([factOf(played, 'tugs-sent').due]);
    expect(forceIn(played, 'germany').ships[0]).not.toHaveProperty('underTow');
  });

  it('is towed in sooner by a force that is sent, which is then free again', () => {
    const state = adrift();
    inPort(state, 'heligoland', { id: 'help' });
    const help = { kind: 'send help', forceId: 'help', helpedId: 'germany' } as const;
    const played = playFor(ordered(state, help), 16 * HOUR);
    expect(factOf(played, 'taken-in-tow').by?.id).toBe('help');
    const lying = { port: 'heligoland', order: { kind: 'stop' } };
    expect(played.state.forces).toMatchObject([lying, lying]);
    expect(refusalOf(played.state, help)).toBe('germany is not adrift.');
  });

  it('rearms in five hours in port, and never at sea', () => {
    const state = emptySea('germany');
    for (const { ships } of [inPort(state, 'cuxhaven'), place(state, 'germany', { id: 'out' })]) {
      Object.assign(ships[0]!.condition, {
        roundsFired: fullOutfitOf(state.setup.classes.bremen!).rounds,
      });
    }
    const shellAfter = (minutes: number) =>
      viewOf(playFor(state, minutes).state, 'germany').forces.map(
        ({ ships }) => ships[0]?.shellPct,
      );
    expect([shellAfter(WATCH), shellAfter(2 * WATCH)]).toEqual([
      [80, 0],
      [100, 0],
    ]);
  });

  it('wears the engines, three times as fast at speed', () => {
    const state = emptySea('germany');
    for (const speedKn of [10, 20]) {
      const placing = { id: `at-${speedKn}`, speedKn, order: sailingTo(off(0, -200)) };
      place(state, 'germany', placing).ships[0]!.steamedHours = 140;
    }
    expect(playFor(state, WATCH).state.forces.map(({ ships }) => ships[0])).toMatchObject([
      { steamedHours: 144, condition: { engineDamage: 0 } },
      { steamedHours: 152, condition: { engineDamage: 0.01 } },
    ]);
  });

  it('refits the worn ships of a force by turns', () => {
    const state = emptySea('germany');
    for (const ship of inPort(state, 'kiel', { classes: ['s90', 's90', 's90'] }).ships) {
      ship.steamedHours = 900;
      ship.condition.engineDamage = 0.06;
    }
    const played = until(state, 'undocked', 72);
    expect(timesOf(played, 'docked')).toEqual([NOON + HOUR, NOON + 2 * DAY + 2 * HOUR]);
    expect(forceIn(played, 'germany').ships.map((ship) => ship.steamedHours)).toContain(0);
  });

  it('burns nothing, and plans for nothing, with coal switched off', () => {
    const state = emptySea('germany', NOON, { noCoal: true });
    place(state, 'germany', { classes: ['s90'], speedKn: 26, order: sailingTo(off(0, -300)) });
    const { ships } = viewOf(playFor(state, WATCH).state, 'germany').forces[0]!;
    expect(ships[0]?.coalPct).toBe(100);
    expect(enduranceNm(state.setup, ships)).toBeGreaterThan(100_000);
  });
});

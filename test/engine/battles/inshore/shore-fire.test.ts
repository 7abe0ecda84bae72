import { describe, expect, it } from 'vitest';
import type { ShoreBattery } from '../../../../electron/engine/battles/ground.ts';
import { controlsOf } from '../../../../electron/engine/battles/panel.ts';
import { steamResolver as steam } from '../../../../electron/engine/battles/steam/resolver.ts';
import { STEAM_TABLES } from '../../../../electron/engine/battles/steam/tables.ts';
import { aimsOf } from '../../../../electron/engine/battles/steam/targets.ts';
import { byHand, kindsIn, order, play, playFor, salvoOf } from '../range.ts';
import { at, dice, fort, groundOf, inshore, island, rollsIn, town } from './waters.ts';

const STOPPED = { key: 'test', blue: { speedKn: 0 } };
const FORT = 1;

const under = (eastYd: number, changes: Partial<ShoreBattery> = {}, setting = {}) =>
  inshore(['majestic'], { batteries: [fort(at(eastYd, 0), changes)] }, { ...STOPPED, ...setting });

describe('NSH-1 in play', () => {
  it('lands fire on a battery as on a ship, at its share of a ship’s base', () => {
    const pctOf = (guns: number) => salvoOf(play(under(3000, { guns }), dice()), 0, 1)!.totalPct;
    expect(pctOf(2) / pctOf(4)).toBeCloseTo(0.5, 1);
    expect(pctOf(3) / pctOf(4)).toBeCloseTo(0.75, 1);
    expect(pctOf(6)).toBe(pctOf(4));
  });

  it('silences a battery, which replies in that turn, and ends the bombardment', () => {
    const battle = under(3000, { guns: 1 });
    const turn = play(battle, dice({ 'to-hit': 1, fort: 11 }));
    expect(salvoOf(turn)?.hits[0]).toMatchObject({
      part: 'works',
      row: 'Gun dismounted',
      modifiers: [{ by: 4 }],
    });
    expect(salvoOf(turn, FORT)).toMatchObject({ target: 0, guns: 1 });
    expect(turn.damage).toContainEqual(
      expect.objectContaining({ ship: FORT, hullPct: 100, wrecked: [[0]] }),
    );
    expect(steam.news(battle, turn, 0)).toMatch(/^Silenced: The Fort\./);
    expect(steam.ending(battle)).toBe('silenced');
    expect(steam.close(battle, 'silenced', dice()).outcome.shore[0]).toEqual({
      id: 'fort',
      condition: { damage: 1, gunsLost: 1 },
    });
  });

  it('fires with the guns that an earlier battle left it', () => {
    const turn = play(under(3000, { condition: { damage: 0.2, gunsLost: 3 } }), dice());
    expect(salvoOf(turn, FORT)).toMatchObject({ guns: 1, shells: 3 });
  });

  it('lets the holder of a coast order his batteries', () => {
    const battle = under(3000);
    order(battle, { '1/fire': 'hold' }, 1);
    expect(salvoOf(play(battle, dice()), FORT)).toBeUndefined();
    steam.handOver(battle, 1, 'captains');
    expect(salvoOf(play(battle, dice()), FORT)).toBeDefined();
  });

  it.each([
    ['land', false],
    ['sands', true],
  ])('has ships fire across %s: %s', (kind, fires) => {
    const land = [island(2000, -3000, 2500, 3000)];
    const ground = groundOf({ land, sands: kind === 'sands' ? land : [] });
    const turn = play(byHand(['majestic'], ['roon'], { rangeNm: 2.5, ground }), dice());
    expect(turn.salvoes.length > 0).toBe(fires);
  });

  it.each(['captains', 'nearest', 'opposite', 1] as const)(
    'passes over a nearer ship that lies behind land, when the order for firing is %s',
    (fire) => {
      const ground = groundOf({ land: [island(2000, -1000, 2500, 1000)] });
      const battle = byHand(['majestic'], ['roon', 'roon'], { rangeNm: 2.5, ground });
      const [ours, hidden, open] = battle.ships;
      const { x, y } = ours!.position;
      hidden!.position = hidden!.cameFrom = { x: x + 4000, y };
      open!.position = open!.cameFrom = { x, y: y - 5000 };
      battle.divisions[0]!.fire = fire;
      const targets = () => aimsOf(battle, 0, STEAM_TABLES)[0]!.targets.map(({ place }) => place);
      expect(targets()).toEqual([2]);
      battle.inshore = null;
      expect(targets()).toEqual([1]);
    },
  );

  it.each([
    ['sea level', false],
    ['hillside', false],
    ['hilltop', true],
  ] as const)('has a %s battery fire over an island: %s', (height, fires) => {
    const batteries = [fort(at(5000, 0), { height })];
    const own = island(4500, -3000, 6000, 3000);
    const firesOver = (land: (typeof own)[]) =>
      salvoOf(play(inshore(['majestic'], { land, batteries }, STOPPED), dice()), FORT) !==
      undefined;
    expect(firesOver([own])).toBe(true);
    expect(firesOver([own, island(2000, -3000, 2500, 3000)])).toBe(fires);
  });
});

describe('NSH-2 in play', () => {
  const shelling = (land: ReturnType<typeof island>[]) => {
    const battle = inshore(['majestic'], { land, softTargets: [town(at(5000, 0))] }, STOPPED);
    order(battle, { 'division-0/fire': '1' });
    return { battle, turn: play(battle, dice({ fall: 12 })) };
  };

  it('rolls for every two guns, or every four over land, and offends the neutrals', () => {
    const rollsOf = ({ incidents }: ReturnType<typeof play>) =>
      incidents.flatMap((each) =>
        each.kind === 'bombarded' && each.battery < 2
          ? [[each.guns, each.indirect, each.rolls?.length]]
          : [],
      );
    const { battle, turn } = shelling([]);
    expect(rollsOf(turn)).toEqual([
      [4, false, 2],
      [6, false, 3],
    ]);
    expect(rollsOf(shelling([island(2000, -3000, 2500, 3000)]).turn)).toEqual([
      [4, true, 1],
      [6, true, 1],
    ]);
    const { sides, shore } = steam.close(battle, 'broken off', dice()).outcome;
    expect(sides[0].opinion).toBeLessThan(-0.5);
    expect(shore[0]?.condition.damage).toBeGreaterThan(0.2);
    expect(sides[0].ships[0]?.condition.roundsFired[0]).toBe(
      4 * battle.ships[0]!.batteries[0]!.shellsPerTurn,
    );
  });

  it('leaves a town alone unless it is named, or is all that there is to shell', () => {
    const ground = { batteries: [fort(at(20_000, 0))], softTargets: [town(at(5000, 0))] };
    expect(rollsIn(play(inshore(['majestic'], ground, STOPPED), dice()), 'NSH-2')).toEqual([]);
  });
});

describe('NSH-3 in play', () => {
  it('offers heeling only where something is too high', () => {
    const offered = (height: ShoreBattery['height']) =>
      controlsOf(steam.panel(under(3000, { height }), 0)).some(
        ({ id }) => id === 'division-0/heel',
      );
    expect([offered('hillside'), offered('hilltop')]).toEqual([false, true]);
  });

  it('fires on a hilltop only once she has stopped and flooded her disengaged side', () => {
    const battle = under(3000, { height: 'hilltop' }, { blue: { speedKn: 12 } });
    order(battle, { 'division-0/heel': true });
    const turns = playFor(battle, 4, dice());
    expect(turns.map((turn) => salvoOf(turn) !== undefined)).toEqual([false, false, false, true]);
    expect(turns.map(kindsIn)).toEqual([[], [], ['heeled'], []]);
    expect(turns[2]?.damage[0]).toMatchObject({
      flooding: [2, 0, 2, 0],
      listDeg: -10,
      troubles: ['heeled'],
    });
    expect(
      steam.close(structuredClone(battle), 'broken off', dice()).outcome.sides[0].ships[0]
        ?.condition.hullDamage,
    ).toBe(battle.ships[0]?.hullDamage);

    order(battle, { 'division-0/speed': 8 });
    const righting = playFor(battle, 2, dice());
    expect(righting.map((turn) => salvoOf(turn))).toEqual([undefined, undefined]);
    expect(righting.map(({ damage }) => damage[0]?.listDeg)).toEqual([-4, undefined]);
  });

  it('may capsize her in a seaway, as any list may', () => {
    const battle = under(3000, { height: 'hilltop' }, { seaState: 4 });
    order(battle, { 'division-0/heel': true });
    playFor(battle, 3, dice({ capsize: 1 }));
    expect(battle.ships[0]?.lost).toBe('capsized');
  });
});

describe('NSH-4 and NSH-5 in play', () => {
  it.each<[number, Partial<ShoreBattery>, boolean]>([
    [2060, { height: 'hilltop' }, false],
    [2070, { height: 'hilltop' }, true],
    [11_990, {}, true],
    [12_010, {}, false],
    [15_990, { height: 'hilltop', calibreMm: 280 }, true],
    [19_990, { siting: 'powerful modern' }, true],
    [4000, { siting: 'badly sited' }, false],
    [3000, { facingDeg: 317 }, true],
    [3000, { facingDeg: 318 }, false],
  ])('at %d yards, a battery with %o fires: %s', (eastYd, changes, fires) => {
    const salvo = salvoOf(play(under(eastYd, changes), dice()), FORT);
    expect((salvo?.basePct ?? 0) > 0).toBe(fires);
  });

  it('holds its last penetration beyond the third bracket', () => {
    const turn = play(under(19_000, { siting: 'powerful modern' }), dice({ 'to-hit': 1 }));
    expect(salvoOf(turn, FORT)?.hits).toMatchObject([{ penetration: 2 }]);
  });
});

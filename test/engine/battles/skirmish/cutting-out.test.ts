import { describe, expect, it } from 'vitest';
import { whyNotOut } from '../../../../electron/engine/battles/skirmish/prizes.ts';
import { withBattery } from './battery.ts';
import {
  box,
  hands,
  kinds,
  order,
  outcomeOf,
  play,
  skirmish,
  TABLES,
  type Placed,
} from './table.ts';

describe('a cutting-out', () => {
  function carried(consorts: Placed[] = []) {
    const boats = [{ name: 'launch', oars: 6, seats: 8 }];
    const battle = withBattery({ at: [0, 140], crew: hands(9), boats }, [
      { at: [0, 80], courseDeg: 90 },
      ...consorts,
    ]);
    battle.terms.cuttingOut = 0;
    const prize = battle.ships[1]!;
    prize.anchored = true;
    prize.orders.way = 'anchor';
    order(battle, 0, `0/launch/${battle.boats[0]!.place}`, 8);
    const told = [1, 2].flatMap(() => kinds(play(battle, { yield: 1, '/wound/': 1 })));
    expect(told).toEqual(['launched', 'boarded', 'melee', 'yielded', 'lost']);
    return battle;
  }

  it('is won by boarding from boats, cutting her cable and sailing her out', () => {
    const battle = carried();
    order(battle, 0, '1/cut', true);
    order(battle, 0, '1/course', 90);
    const told = [];
    while (skirmish.ending(battle) === null) told.push(...kinds(play(battle)));
    expect(told).toEqual(['cut-cable', 'brought-out']);
    expect(outcomeOf(battle)).toMatchObject({
      verdict: 0,
      sides: [{}, { ships: [{ fate: 'struck', under: { skirmish: { lostTo: 'blue-0' } } }] }],
    });
  });

  it('ends as she comes out, though the enemy has another ship', () => {
    const battle = carried([{ at: [-900, 0] }]);
    order(battle, 0, '1/cut', true);
    let told: string[] = [];
    while (skirmish.ending(battle) === null) told = kinds(play(battle));
    expect([told, outcomeOf(battle).verdict]).toEqual([['brought-out'], 0]);
  });

  it.each([
    ['too near her berth', -149, 80],
    [null, -150, 80],
    ['under the guns', 0, -100],
    [null, 0, -200],
    ['short of open water', 200, 80],
  ])('a prize is kept in by being %s at %d, %d', (why, x, y) => {
    const battle = carried();
    battle.land = [box(100, -99, 400, 30), box(260, 0, 400, 200), box(100, 130, 400, 300)];
    expect(whyNotOut({ battle, tables: TABLES }, battle.ships[1]!, { x, y })).toBe(why);
  });

  it('has no signal to break off from a side whose only ship is taken', () => {
    const battle = carried();
    battle.sides[1].commanded = false;
    battle.sites[0]!.orders.byCaptain = true;
    const { incidents } = skirmish.play(battle, (_, sides) => sides);
    expect([battle.sides[1].breakOff, incidents]).toEqual([true, []]);
  });

  it('leaves room on her deck for the prize crew and every prisoner', () => {
    const aboard = carried().figures.filter(({ on }) => on === 1);
    const gaps = aboard.flatMap((one, at) =>
      aboard
        .slice(at + 1)
        .map((other) => Math.hypot(one.foreCm - other.foreCm, one.starboardCm - other.starboardCm)),
    );
    expect(aboard).toHaveLength(12);
    expect(Math.min(...gaps)).toBeGreaterThan(2.1);
  });

  it('is lost if she is left under the battery', () => {
    const battle = carried();
    order(battle, 0, '1/cut', false);
    order(battle, 0, '1/way', 'anchor');
    while (skirmish.ending(battle) === null) play(battle);
    expect(outcomeOf(battle)).toMatchObject({
      verdict: 1,
      sides: [{}, { ships: [{ fate: 'afloat' }] }],
    });
  });
});

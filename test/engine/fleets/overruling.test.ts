import { expect, it } from 'vitest';
import { RESOLVERS } from '../../../electron/engine/battles/resolvers.ts';
import { rateShip } from '../../../electron/engine/battles/steam/ratings.ts';
import { resolveSteam } from '../../../electron/engine/battles/steam/resolver.ts';
import { STEAM_TABLES } from '../../../electron/engine/battles/steam/tables.ts';
import { RULEBOOK } from '../../../electron/engine/campaign/setup.ts';
import { keyedDice } from '../../../electron/engine/dice/dice.ts';
import { roomBattleSchema } from '../../../electron/engine/room/room-battle.ts';
import { contactOf } from '../../../electron/engine/room/staging.ts';

const { cressy } = RULEBOOK.classes;
const overruled = (steam) => ({ ...cressy, id: 'own', overruled: { steam } });
const rate = (shipClass) => rateShip(shipClass, STEAM_TABLES);

it('every value that is offered changes her rating', () => {
  for (const { key, derived, least } of RESOLVERS.steam.gameValues(cressy)) {
    const other = derived === least ? least + 1 : least;
    expect(rate(overruled({ [key]: other })), key).not.toEqual(rate(cressy));
  }
});

it('a value that hangs on his follows it, unless it is overruled too', () => {
  expect(rate(overruled({ size: 100 })).endurance).toBe(526);
  expect(rate(overruled({ size: 100, endurance: 7 })).endurance).toBe(7);
});

it('a number out of bounds is brought within them, and one that means nothing is passed over', () => {
  const rating = rate(overruled({ endurance: -5, '234 mm rate': 1e9, '999 mm rate': 2 }));
  expect([rating.endurance, rating.batteries[0].rateOfFire]).toEqual([1, 12]);
});

it('the battle is fought with his values, and its record marks them', () => {
  const fight = (own) => {
    const side = (name, classId) => ({ name, squadrons: [{ name, ships: [{ name, classId }] }] });
    const battle = roomBattleSchema.parse({
      title: 'Duel',
      when: 'day',
      weather: { wind: { fromDeg: 0, force: 2 } },
      rangeYd: 3000,
      classes: [own],
      sides: [side('Mine', 'own'), side('Hers', 'cressy')],
    });
    return resolveSteam(contactOf(battle), keyedDice('duel'));
  };
  const frail = fight(overruled({ endurance: 5, vitals: 0, upperworks: 0 }));
  const stout = fight(overruled({ endurance: 9999 }));
  const hurt = ({ replay }) =>
    replay.turns.flatMap(({ damage }) => damage).findLast(({ ship }) => ship === 0).hullPct;
  expect(hurt(frail)).toBeGreaterThan(hurt(stout) + 50);
  expect(stout.replay.ships.map((ship) => ship.overruled)).toEqual([
    ['Hull, endurance 9999 (not 256)'],
    undefined,
  ]);
});

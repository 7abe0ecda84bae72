/** Whole skirmishes under the program's captains, and the plain ways of fighting that they are measured against. */
import { bestOf } from '../../../../../electron/engine/battles/best.ts';
import type { Contact, Outcome } from '../../../../../electron/engine/battles/contact.ts';
import {
  nearestPointDeg,
  sailableDeg,
} from '../../../../../electron/engine/battles/sailing/wind.ts';
import { fighting } from '../../../../../electron/engine/battles/skirmish/battle.ts';
import type { Battle, Ship } from '../../../../../electron/engine/battles/skirmish/battle.ts';
import type { SkirmishTurn } from '../../../../../electron/engine/battles/skirmish/parts.ts';
import { skirmishResolver } from '../../../../../electron/engine/battles/skirmish/resolver.ts';
import { victorOf } from '../../../../../electron/engine/battles/victory.ts';
import type { Dice } from '../../../../../electron/engine/dice/dice.ts';
import { bearingDeg, distance, turnDeg } from '../../../../../electron/engine/plane.ts';

/** Gives a side's orders before each turn. */
export type Player = (battle: Battle, side: number, dice: Dice) => void;

function steering(courseFor: (ship: Ship, enemy: Ship, die: number) => number): Player {
  return (battle, side, dice) => {
    for (const ship of fighting(battle, side)) {
      const enemies = fighting(battle, 1 - side);
      const enemy = bestOf(enemies, (each) => -distance(ship.position, each.position)) ?? ship;
      const wanted = nearestPointDeg(
        courseFor(ship, enemy, dice(`course/${battle.turn}/${ship.id}`, 360)),
      );
      const courseDeg = sailableDeg(wanted, battle.wind.fromDeg, ship.courseDeg);
      Object.assign(ship.orders, { byCaptain: false, courseDeg });
    }
  };
}

/** None steers into the wind's eye, and each gun fires round shot at the hull at its best chance. */
export const HELMSMEN = {
  'a straight course': steering((ship) => ship.courseDeg),
  'random courses': steering((_ship, _enemy, die) => die),
  'a charge at the nearest': steering((ship, enemy) => bearingDeg(ship.position, enemy.position)),
  'closing to 70 cm, and then keeping her abeam': steering((ship, enemy) => {
    const bearing = bearingDeg(ship.position, enemy.position);
    if (distance(ship.position, enemy.position) > 70) return bearing;
    return bearing + (turnDeg(bearing, ship.courseDeg) < 0 ? -80 : 80);
  }),
};

export interface Action {
  battle: Battle;
  outcome: Outcome;
  victor: 0 | 1 | null;
  turns: SkirmishTurn[];
}

export function fight(contact: Contact, dice: Dice, players: (Player | undefined)[] = []): Action {
  const { battle } = skirmishResolver.open(contact);
  const turns: SkirmishTurn[] = [];
  for (;;) {
    const ending = skirmishResolver.ending(battle);
    if (ending !== null) {
      const { outcome } = skirmishResolver.close(battle, ending, dice);
      return { battle, outcome, victor: victorOf(contact, outcome), turns };
    }
    for (const [side, player] of players.entries()) player?.(battle, side, dice);
    turns.push(skirmishResolver.play(battle, dice).under!.skirmish!);
  }
}

/** STM-2: the game values that a player may put in place of the derived ones. */
import { clamp, round } from '../../plane.ts';
import type { ShipClass } from '../../ships/ship-class.ts';
import type { GameValue } from '../game-value.ts';

const HULL = 'Hull';
const ARMOUR = 'Armour';
const TORPEDOES = 'Torpedoes';
const GUNS = 'guns';

type Entry = [group: string, label: string, least: number, most: number, decimals?: number];

const VALUES = {
  size: [HULL, 'Size', 0.1, 999, 1],
  endurance: [HULL, 'Endurance', 1, 9999],
  vitals: [ARMOUR, 'Vitals', 0, 99],
  upperworks: [ARMOUR, 'Upperworks', 0, 99],
  'gun size': [GUNS, 'Size', 0.1, 999, 1],
  rate: [GUNS, 'Rate of fire', 1, 12],
  reach: [GUNS, 'Reach in yards', 1000, 12_000],
  shells: [GUNS, 'Shells a gun', 1, 2000],
  'pierces near': [GUNS, 'Pierces near', 0, 99],
  'pierces midway': [GUNS, 'Pierces midway', 0, 99],
  'pierces far': [GUNS, 'Pierces far', 0, 99],
  torpedoes: [TORPEDOES, 'Carried', 1, 120],
  'torpedo run': [TORPEDOES, 'Run in yards', 100, 12_000],
  'torpedo attack': [TORPEDOES, 'Attack', 1, 999],
} satisfies Record<string, Entry>;

/** One for each bracket. */
export const PIERCES = ['pierces near', 'pierces midway', 'pierces far'] as const;

/** Gives the value to play with. A gun's values go by its calibre, and not by its place in the list. */
export type Settle = (name: keyof typeof VALUES, derived: number, calibreMm?: number) => number;

const AS_DERIVED: Settle = (_, derived) => derived;

/** `note` is told of each value as it is settled. */
export function settlerFor(shipClass: ShipClass, note?: (value: GameValue) => void): Settle {
  const own = shipClass.overruled?.steam;
  if (!own && !note) return AS_DERIVED;
  return (name, derived, calibreMm) => {
    const [group, label, least, most, decimals = 0]: Entry = VALUES[name];
    const gun = calibreMm === undefined ? '' : `${calibreMm} mm `;
    const key = gun + name;
    const given = own?.[key];
    // A file from elsewhere may hold any number.
    const value = given === undefined ? derived : clamp(round(given, decimals), least, most);
    const overruled = given !== undefined;
    note?.({ key, group: gun + group, label, derived, value, overruled, least, most, decimals });
    return value;
  };
}

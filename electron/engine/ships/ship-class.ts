import { z } from 'zod';
import { sum } from '../plane.ts';
import { Refusal } from '../refusal.ts';
import { isSailingType, SAILING_TYPES, type Sail, type SailingType } from './sail.ts';
import type { Condition } from './ship.ts';

/** The types of 1890–1914. */
export const SHIP_TYPES = [
  'battleship',
  'coast defence ship',
  'armoured cruiser',
  'protected cruiser',
  'light cruiser',
  'scout cruiser',
  'destroyer',
  'torpedo boat',
  'armed auxiliary',
  'auxiliary cruiser',
  'minelayer',
  'collier',
] as const;
export type SteamType = (typeof SHIP_TYPES)[number];
export type ShipType = SteamType | SailingType;

/** What a report may call a ship. One that was built to a design may be of no type of 1905. */
export const SHIP_KINDS = [
  ...SHIP_TYPES.slice(0, 2),
  'aircraft carrier',
  'cruiser',
  ...SHIP_TYPES.slice(2),
  ...SAILING_TYPES,
] as const;
export type ShipKind = (typeof SHIP_KINDS)[number];

export const ARMOUR_KINDS = ['krupp', 'harvey', 'compound', 'none'] as const;
export type ArmourKind = (typeof ARMOUR_KINDS)[number];

const gunsSchema = z.object({ count: z.int().positive(), calibreMm: z.number().positive() });
export type Guns = z.infer<typeof gunsSchema>;

const MOST_OVERRULED = 120;

/** By rule set, and then by that resolver's own name for each value. */
export const overruledSchema = z
  .record(z.string().max(20), z.record(z.string().max(40), z.number()))
  .refine(
    (sets) => Object.values(sets).flatMap(Object.keys).length <= MOST_OVERRULED,
    `A class can have at most ${MOST_OVERRULED} values overruled`,
  );
export type Overruled = z.infer<typeof overruledSchema>;

/** The particulars of a class of steamers. */
export const shipClassSchema = z.object({
  id: z.string(),
  name: z.string(),
  nation: z.string(),
  type: z.enum(SHIP_TYPES),
  year: z.int(),
  displacementT: z.number().positive(),
  lengthM: z.number().positive(),
  speedKn: z.number().positive(),
  coalT: z.number().positive(),
  rangeNm: z.number().positive(),
  rangeAtKn: z.number().positive(),
  /** Heaviest first. */
  batteries: z.array(gunsSchema),
  torpedoTubes: gunsSchema.nullable(),
  armour: z.enum(ARMOUR_KINDS),
  beltMm: z.number().nonnegative(),
  deckMm: z.number().nonnegative(),
  complement: z.int().positive(),
  /** The figures above that are estimates, with no source behind them. */
  unsourced: z.array(z.string()),
  /** Game values that the player has put in place of those that the rules derive. */
  overruled: overruledSchema.optional(),
});
export type SteamClass = z.infer<typeof shipClassSchema> & { sail?: undefined };

/**
 * She has no coal, range, tubes or armour, so those are nought. Her length is that of her gun deck,
 * and her speed is her best, with a fresh wind on the quarter.
 */
export interface SailingClass extends Omit<SteamClass, 'type' | 'sail'> {
  type: SailingType;
  sail: Sail;
}

/** A class's real particulars. Each resolver derives its own game values from them. */
export type ShipClass = SteamClass | SailingClass;

export function isSailing(shipClass: ShipClass): shipClass is SailingClass {
  return shipClass.sail !== undefined;
}

/** The way into any table of the steam age, which has no row for a sailing ship. */
export function steamType(type: ShipType): SteamType {
  if (!isSailingType(type)) return type;
  throw new Refusal('A sailing ship can fight only under the frigate or skirmish rules.');
}

export function soundCondition({ batteries }: ShipClass): Condition {
  return {
    hullDamage: 0,
    engineDamage: 0,
    gunsLost: batteries.map(() => 0),
    roundsFired: batteries.map(() => 0),
    torpedoesFired: 0,
    casualties: 0,
    bottomTorn: false,
  };
}

export function isSmallCraft({ type }: Pick<ShipClass, 'type'>): boolean {
  return type === 'destroyer' || type === 'torpedo boat' || type === 'armed auxiliary';
}

export function gunsIn({ batteries }: ShipClass): number {
  return sum(batteries.map(({ count }) => count));
}

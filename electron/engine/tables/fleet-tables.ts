import { z } from 'zod';
import { checkSchema } from './table.ts';

function amounts<Name extends string>(...names: Name[]): z.ZodType<Record<Name, number>> {
  return z.record(z.enum(names), z.number().positive());
}

/** What a trait can multiply. */
export const TRAIT_FACTORS = [
  'coalBurn',
  'coaling',
  'wear',
  'patching',
  'dockTime',
  'learning',
  'shock',
  'pace',
] as const;
export type TraitFactor = (typeof TRAIT_FACTORS)[number];

const factor = z.number().positive().optional();

const traitSchema = z.strictObject({
  name: z.string(),
  /** A captain has at most one trait of each group. */
  group: z.string(),
  skill: z.number().optional(),
  foundering: z.int().optional(),
  coalBurn: factor,
  coaling: factor,
  wear: factor,
  patching: factor,
  dockTime: factor,
  learning: factor,
  shock: factor,
  /** Only under sail or oars, where a captain can get more out of her or less. */
  pace: factor,
});
export type Trait = z.infer<typeof traitSchema>;

/** FOR-3, FOR-4, FOR-5. */
export const fleetTablesSchema = z.object({
  harbour: amounts(
    'rearmingSharePerHour',
    'draftsSharePerHour',
    'mendingSharePerHour',
    'lightGunsUnderMm',
    'hoursPerLightGun',
  ),
  patching: amounts('hullShare', 'engineShare', 'sharePerHour', 'mostSeaState'),
  docks: amounts(
    'fromHullDamage',
    'fromEngineDamage',
    'daysForHull',
    'daysForEngines',
    'daysForGuns',
    'daysForBottom',
    'leastDays',
    'standardT',
    'sizePower',
    'worthMovingDays',
    'passageKn',
    'crippleSailsUpToSeaState',
  ),
  wear: amounts(
    'hoursPerStep',
    'speedLostPerStep',
    'refitAtSteps',
    'mostSteps',
    'hardFromShare',
    'hardFactor',
    'shareOfForceAway',
  ),
  colliers: amounts('cargoShare', 'tph', 'alongside', 'mostSeaState', 'loadingTph'),
  tugs: amounts('readyHours', 'speedKn', 'silentHours'),
  foundering: z.object({
    check: checkSchema,
    fromHullDamage: z.number().positive(),
    /** The worst first. */
    hull: z.array(z.object({ from: z.number(), by: z.int() })),
    tornBottom: z.int(),
    fromSeaState: z.int(),
    perSeaState: z.int(),
    safeKn: z.int(),
    perKnot: z.int(),
  }),
  neutrals: amounts('stayHours', 'warningHours', 'opinionLost'),
  prizes: amounts('mostHullDamage', 'mostSeaState'),
  crews: amounts(
    'atOutset',
    'newlyJoined',
    'trainedFrom',
    'crackFrom',
    'perSeaDay',
    'perBattle',
    'lostPerShareOfMen',
    'secondTraitShare',
  ),
  traits: z.record(z.string(), traitSchema),
});

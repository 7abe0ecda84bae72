import { z } from 'zod';
import { SAILING_TYPES } from '../ships/sail.ts';
import { tableSchema } from './table.ts';

function numbers<Name extends string>(...names: Name[]): z.ZodType<Record<Name, number>> {
  return z.record(z.enum(names), z.number());
}

/** From a calm to force 7. In more than that, no ship holds a course. */
const byForce = z.array(z.number()).length(8);
const rig = numbers('closestDeg', 'closeHauled', 'beam', 'quarter', 'astern');
const harm = numbers('rigging', 'hull');

/** WND-1 to WND-6, STO-1: the campaign's numbers for wind, oars and stores. All are house rules. */
export const sailTablesSchema = z.object({
  climate: numbers('fromDeg', 'mostVeerDeg', 'settlingWatches'),
  calms: z.object({
    /** The chance that one forms in a watch is the product of these two. */
    byMonth: z.array(z.number()).length(12),
    byWatch: z.array(z.number()).length(6),
    /** One for each face of a D10. */
    waters: z.array(z.object({ name: z.string(), x: z.number(), y: z.number() })).min(1),
  }),
  /** All but the angles are shares of a ship's best speed. */
  speed: z.object({
    byForce,
    square: rig,
    foreAndAft: rig,
    easySail: z.number(),
    juryRig: z.number(),
    noRudder: z.number(),
    underTow: z.number(),
  }),
  oars: z.object({
    fullKn: z.number(),
    easyKn: z.number(),
    sweepsKn: z.number(),
    towingKn: z.number(),
    byForce,
    freshHours: z.number(),
    restHours: z.number(),
    inshoreNm: z.number(),
    shelterAtForce: z.number(),
  }),
  shoals: numbers('withinNm', 'draughtM'),
  chase: numbers('givenUpHours').optional(),
  harbour: numbers('foulFromForce'),
  gales: z.object({
    driftKn: z.number(),
    leeShoreNm: z.number(),
    onLeeShore: z.int(),
    inStorm: z.int(),
    crippled: z.int(),
    openBoats: z.int(),
    table: tableSchema(z.enum(['unharmed', 'spars', 'strained', 'lost'])),
    harm: z.object({ spars: harm, strained: harm }),
  }),
  topsailsFactor: z.number(),
  planning: z.object({
    /** How much of the time it blows at each force, outside any calm. */
    usualForces: byForce,
    usualShare: z.number(),
    usualOarsKn: z.number(),
    soonestShare: z.number(),
    latestShare: z.number(),
  }),
  stores: z.object({
    days: numbers(...SAILING_TYPES),
    daysTakenInAnHour: z.number(),
    kgPerManDay: z.number(),
    /** The IDs of the classes that carry stores for others. */
    victuallers: z.array(z.string()),
  }),
});
export type SailTables = z.infer<typeof sailTablesSchema>;

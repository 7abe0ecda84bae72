import { z } from 'zod';
import { checkSchema, tableSchema } from './table.ts';

function numbers<Name extends string>(...names: Name[]): z.ZodType<Record<Name, number>> {
  return z.record(z.enum(names), z.number());
}

/** From the best fed to the worst. */
export const HUNGERS = ['fed', 'short commons', 'bark bread', 'famine'] as const;
export type Hunger = (typeof HUNGERS)[number];

/** TRD-1 to TRD-5: convoys, grain, privateers, prizes and the winter. All are house rules. */
export const commerceTablesSchema = z.object({
  convoys: numbers(
    'callHours',
    'escortWaitDays',
    'escortCalledNm',
    'breezeFromForce',
    'lateShareADay',
    'mostLateShare',
    'singlyHours',
  ),
  straggling: z.object({
    check: checkSchema,
    galeFromForce: z.int(),
    /** With the enemy in sight, in a wind too light for the dull sailers to close up. */
    beset: numbers('toForce', 'by', 'asternNm'),
    escorted: z.int(),
    dark: z.int(),
    sail: tableSchema(z.int()),
    behindHours: z.int(),
    mostAtSea: z.int(),
  }),
  granary: z.record(z.enum(HUNGERS), numbers('fromDays', 'ownPoints', 'enemyPoints')),
  privateers: z.object({
    fitsOut: checkSchema,
    cruiseDays: z.int(),
    restDays: z.int(),
    fightOdds: z.number(),
  }),
  overhauling: z.object({
    escapes: checkSchema,
    obscured: z.int(),
    calm: z.int(),
    afterTheFirst: z.int(),
  }),
  prizes: z.object({
    consorts: tableSchema(z.int()),
    tonsAMan: z.number(),
    leastCrew: z.int(),
    spareShare: z.number(),
    mostHullDamage: z.number(),
    destroyedShare: z.number(),
    salvageShare: z.number(),
    warshipShare: z.number(),
    boughtInFromT: z.number(),
    refitDays: z.int(),
  }),
  winter: numbers('lastPassageDays', 'granaryShare'),
});
export type CommerceTables = z.infer<typeof commerceTablesSchema>;

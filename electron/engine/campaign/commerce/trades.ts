/** A war's seaborne trade, as scenario data. A war with none has no convoys that are forces. */
import { z } from 'zod';
import tables from '../../../../assets/tables/commerce.json' with { type: 'json' };
import { commerceTablesSchema, type CommerceTables } from '../../tables/commerce-tables.ts';
import { found } from '../sides.ts';
import type { Rulebook, Setup } from '../state.ts';
import { placeSchema } from '../war/waters.ts';

const dayOfYear = z.string().regex(/^\d\d-\d\d$/);

const waySchema = z.object({
  id: z.string(),
  /** "by the Great Belt". */
  name: z.string(),
  /** What a master would say of it. */
  note: z.string(),
  via: z.array(placeSchema),
});
export type Way = z.infer<typeof waySchema>;

const stageSchema = z.object({
  to: z.string(),
  pointsPerSail: z.number(),
  ways: z.array(waySchema).min(1),
});
export type Stage = z.infer<typeof stageSchema>;

const tradeSchema = z.object({
  id: z.string(),
  side: z.string(),
  /** What its forces are called: "Baltic Convoy". */
  name: z.string(),
  cargo: z.string(),
  classId: z.string(),
  from: z.string(),
  stages: z.array(stageSchema).min(1),
  /** The first gathers so long after the season opens, and the rest at intervals. */
  firstHours: z.int().nonnegative(),
  everyDays: z.int().positive(),
  gatherHours: z.int().nonnegative(),
  sail: z.tuple([z.int().positive(), z.int().positive()]),
  /** The most of its ships that have names, and stand for the rest in a battle. */
  named: z.int().positive(),
  /** Routine looks for an escort that is rated at about so many guns in all. */
  escortGuns: z.number().positive(),
  /** Its side has too few ships to risk: routine takes none of the player's unless he bids it. */
  escortOnlyByOrder: z.boolean().optional(),
  /** What the enemy scores for each sail that he brings in. */
  prizePoints: z.number(),
  /** TRD-2: the days of bread in each cargo. Such ships may run singly. */
  breadDays: z.number().optional(),
});
export type Trade = z.infer<typeof tradeSchema>;

export const commerceSchema = z.object({
  season: z.object({ opens: dayOfYear, closes: dayOfYear }),
  trades: z.array(tradeSchema),
  granary: z.object({
    side: z.string(),
    country: z.string(),
    openingDays: z.number(),
    mostDays: z.number(),
  }),
  privateers: z.object({
    side: z.string(),
    classId: z.string(),
    names: z.array(z.string()).min(1),
    atTheOutset: z.int(),
    most: z.int(),
    nests: z.array(z.object({ port: z.string(), grounds: z.array(z.array(placeSchema).min(2)) })),
  }),
});
export type Commerce = z.infer<typeof commerceSchema>;

export const COMMERCE_TABLES = commerceTablesSchema.parse(tables);

export function commerceTablesOf({ house }: Rulebook): CommerceTables {
  return house.commerce ?? COMMERCE_TABLES;
}

export function tradeOf({ commerce }: Pick<Setup, 'commerce'>, tradeId: string): Trade {
  return found(
    commerce?.trades.find(({ id }) => id === tradeId),
    `trade ${tradeId}`,
  );
}

export function stageOf({ stages, name }: Trade, stage: number): Stage {
  return found(stages[stage], `stage of the ${name}`);
}

/** The port from which a stage begins. */
export function originOf({ stages, from }: Trade, stage: number): string {
  return stages[stage - 1]?.to ?? from;
}

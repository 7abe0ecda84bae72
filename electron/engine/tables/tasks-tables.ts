import { z } from 'zod';
import { SAILING_TYPES } from '../ships/sail.ts';
import { SHIP_TYPES } from '../ships/ship-class.ts';
import { checkSchema, tableSchema } from './table.ts';

const shipType = z.enum([...SHIP_TYPES, ...SAILING_TYPES]);
const modifier = z.object({ reason: z.string(), by: z.int() });
const share = z.number().min(0).max(1);
const count = z.int().positive();
const miles = z.number().positive();

export const tasksTablesSchema = z.object({
  /** Mines are neither laid nor swept in a worse sea. */
  mostSeaState: count,
  weatherWaitHours: count,
  rendezvousWaitHours: count,
  /** With less of her shell than this, a ship seeks no fight. */
  spentUnderPct: count,
  shadowing: z.object({ hours: count, mostSearches: count, searchNm: miles }),
  bombardment: z.object({
    opensNm: miles,
    defendersNm: miles,
    sortieNm: miles,
    sortieOdds: z.number().nonnegative(),
    /** A force with no other ships does not come out. */
    stayIn: z.array(shipType),
    /** How long the navigator allows for one. */
    reckonedMin: count,
    mendedInADay: share,
    daysToRemount: count,
  }),
  mines: z.object({
    carried: z.partialRecord(shipType, count),
    shippedInADay: count,
    inOneMileField: count,
    layingMin: count,
    lifeDays: count,
    mostFields: count,
    relaidAfterDays: count,
    delayMin: count,
    thinUnderShare: share,
    crossing: tableSchema(z.enum(['clear', 'sighted', 'struck'])),
    modifiers: z.record(z.enum(['known', 'obscured', 'thin', 'smallCraft']), modifier),
    damage: tableSchema(
      z.object({
        harm: z.enum(['damaged', 'crippled', 'sunk']),
        hull: share,
        engines: share,
        casualties: share,
      }),
    ),
    /** Heaviest first. */
    byTonnage: z.array(modifier.extend({ fromT: z.number().nonnegative() })),
    damaged: modifier.extend({ fromShare: share }),
  }),
  sweeping: z.object({
    types: z.array(shipType),
    reachNm: miles,
    spellMin: count,
    mostSweepers: count,
    perSweeper: modifier,
    /** The share of the field, as it was laid, that one spell lifts. */
    yield: tableSchema(share),
    clearUnderShare: share,
    mishap: checkSchema,
  }),
});

import { z } from 'zod';
import { checkSchema, tableSchema } from './table.ts';

export const TEMPERS = ['cautious', 'steady', 'bold'] as const;
export type Temper = (typeof TEMPERS)[number];

/** What the dice may tell an admiralty to do. */
export const DRAWN_MISSIONS = [
  'patrol',
  'lay mines',
  'scout',
  'raid trade',
  'break out',
  'bait',
  'bombard',
  'fleet sweep',
] as const;
export type DrawnMission = (typeof DRAWN_MISSIONS)[number];

const amount = z.number().positive();
const span = z.tuple([amount, amount]);
const missionTable = tableSchema(z.enum([...DRAWN_MISSIONS, 'rest']));

/** WAR-2. All are house rules. */
export const strategyTablesSchema = z.object({
  temper: tableSchema(z.enum(TEMPERS)),
  tempers: z.record(
    z.enum(TEMPERS),
    z.object({
      missionModifier: z.int(),
      /** On the die for vague news, and on the one for a port's defence. */
      alarmModifier: z.int(),
      /** Multiplies the odds that its captains and its sallies want. */
      oddsFactor: amount,
      restHours: amount,
      breakOffLossPct: z.int().min(1).max(100),
      /** A ship whose hull is hurt by more than this share is kept out of harm's way. */
      mostDamage: amount,
    }),
  ),
  missions: z.object({ weaker: missionTable, stronger: missionTable }),
  /** Added to the mission die by an admiralty that believes itself so many points behind. */
  behind: z.object({ points: amount, modifier: z.int() }),
  vagueNews: checkSchema,
  defence: tableSchema(z.enum(['wait', 'lie off', 'bar the way'])),
  /** The odds that a steady captain wants in a war, between navies whose ships are of a size. */
  warOdds: amount,
  /** The same in a sortie, for a side with a port to defend. */
  atBayOdds: amount,
  /** Battleships rest this many times as long as other ships. */
  battleRest: amount,
  /** With less than this share of its battleships fit, a navy keeps them for its own waters. */
  fleetInBeing: amount,
  councilHours: span,
  /** A force whose order was refused is left alone for so long. */
  refusedHours: amount,
  readyCoalPct: amount,
  /** A route may burn no more than this share of the coal. */
  coalShare: amount,
  /** Water this near a side's ports is its own. */
  homeWatersNm: amount,
  doglegNm: amount,
  rendezvousNm: amount,
  patrolDays: span,
  patrolLineNm: amount,
  coverHours: amount,
  sally: z.object({
    coalPct: amount,
    newsHours: amount,
    mostHours: amount,
    /** Beyond this it makes for the enemy's way home, and not for the report. */
    directHours: amount,
    wantedOdds: amount,
    /** What a report that names no ships is taken for. */
    vagueStrength: amount,
    /** Anything weaker is left to the local patrols. */
    leastStrength: amount,
  }),
  /** For battleships after cruisers, and for any chase or shadowing in a war. */
  patienceHours: z.object({ outpaced: amount, inWar: amount }),
  withdrawal: z.object({ newsHours: amount, withinNm: amount }),
});
export type StrategyTables = z.infer<typeof strategyTablesSchema>;

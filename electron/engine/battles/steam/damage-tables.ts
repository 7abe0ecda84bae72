import { z } from 'zod';
import { checkSchema, rowFor, tableSchema, type Table } from '../../tables/table.ts';
import { FLOOD_LEVELS } from '../replay.ts';
import { amount, amounts, bySea, count, positive, share } from './figures.ts';

/** STM-4: what a piercing shell may do besides its blow. */
const RISKS = ['fire', 'flooding', 'bridge', 'steering', 'magazine'] as const;
export type Risk = (typeof RISKS)[number];

/** STM-5. */
const FLOODINGS = [
  'none',
  'light',
  'medium',
  'heavy',
  'severe',
  'spreading',
  'both',
  'mortal',
] as const;
const FLOODING_DIE = 12;

const effect = amounts('hull', 'engines', 'men');
const byLevel = z.array(amount).length(FLOOD_LEVELS.length);

const locationSchema = z.object({
  part: z.enum(['upperworks', 'guns', 'hull', 'waterline', 'engines', 'bridge', 'steering']),
  armour: z.enum(['none', 'upperworks', 'vitals']),
  battery: z.enum(['main', 'secondary', 'light']).nullable(),
  hull: amount,
  engines: amount,
  men: amount,
  risk: z.enum(RISKS).nullable(),
});
export type Location = z.infer<typeof locationSchema>;

const occurrenceSchema = z.object({
  name: z.string(),
  rule: z.string(),
  title: z.string(),
  effect,
  results: z.record(
    z.enum(FLOODINGS),
    z.object({ text: z.string(), levels: z.int().nonnegative(), blow: amount }),
  ),
  /** Weakest first. */
  columns: z.array(
    z.object({
      fromAttack: amount,
      heading: z.string(),
      results: z.array(z.enum(FLOODINGS)).length(FLOODING_DIE),
    }),
  ),
});

/** STM-5: each column as a table of its own, with a row for each run of like results. */
function columnTables(
  occurrence: z.infer<typeof occurrenceSchema>,
): Table<(typeof FLOODINGS)[number]>[] {
  const { name, rule, title, columns } = occurrence;
  return columns.map(({ heading, results }) => ({
    name,
    rule,
    title: `${title}, attack ${heading}`,
    count: 1,
    sides: results.length,
    rows: [...new Set(results)].map((result) => ({
      from: results.indexOf(result) + 1,
      to: results.lastIndexOf(result) + 1,
      text: occurrence.results[result].text,
      result,
    })),
  }));
}

/** STM-4, STM-5: the part of the steam tables that says how ships are hurt. */
export const damageTables = {
  damage: z.object({
    shellPower: positive,
    leastBlow: amount,
    keptOutShare: share,
    mostEngineDamage: share,
    mostCasualtyShare: share,
    wrecksFromCalibreShare: amount,
    dazedTurns: count,
    mendSteering: checkSchema,
    risks: z.record(
      z.enum(RISKS),
      z.object({
        title: z.string(),
        perPoint: amount,
        perHullPct: amount,
        mostPct: count.max(100),
        yes: z.string(),
        no: z.string(),
      }),
    ),
    location: tableSchema(locationSchema).refine(
      (table) =>
        table.count === 1 &&
        Array.from({ length: table.sides }).every((_, face) => rowFor(table, face + 1)),
      'The table of hits must have a row for every face of one die.',
    ),
  }),
  fires: z.object({
    most: count,
    woodenBeforeYear: z.int(),
    woodenModifier: z.int(),
    effect,
    table: tableSchema(z.enum(['magazine', 'spreads', 'burns', 'out'])),
  }),
  flooding: z.object({
    waterByLevel: byLevel,
    listDegByLevel: byLevel,
    easyKn: amount,
    drivenModifier: z.int(),
    /** Smallest first. */
    smallShips: z.array(z.object({ underSize: positive, levels: count })),
    leaks: tableSchema(z.enum(['gains', 'holds', 'shored', 'pumped'])),
    capsize: z.object({
      fromDeg: count,
      degPerFace: count,
      batteredModifier: z.int(),
      bySea,
      check: checkSchema,
    }),
    occurrence: occurrenceSchema.transform((each) => ({ ...each, tables: columnTables(each) })),
  }),
  torpedoes: z.object({
    standardMm: positive,
    attackPower: amount,
    byYear: z.array(amounts('year', 'reachYd', 'speedKn', 'attack')).min(1),
    boats: amounts('perTube', 'bearingShare'),
    ships: amounts('perTube', 'bearingShare'),
    reloadTurns: count,
    firesWithinShare: share,
    closeEnoughYd: amount,
    spreadYd: amount,
    stoppedUnderKn: amount,
    slowUnderKn: amount,
    fineWithinDeg: amount,
    hitPctByRun: z.array(z.object({ fromYd: amount, pct: count })),
    hit: checkSchema,
  }),
  surrender: z.object({
    fitnessUnder: share,
    hurtFrom: share,
    withinYd: amount,
    unarmedModifier: z.int(),
    table: tableSchema(z.enum(['struck', 'scuttled', 'fights on'])),
  }),
};

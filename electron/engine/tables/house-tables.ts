import { z } from 'zod';
import { SAILING_TYPES } from '../ships/sail.ts';
import { SHIP_TYPES, type ShipType } from '../ships/ship-class.ts';
import { fleetTablesSchema } from './fleet-tables.ts';
import { newsTablesSchema } from './news-tables.ts';
import { cruisingTablesSchema } from './cruising-tables.ts';
import { sailTablesSchema } from './sail-tables.ts';
import { staffTablesSchema } from './staff-tables.ts';
import { strategyTablesSchema } from './strategy-tables.ts';
import { tasksTablesSchema } from './tasks-tables.ts';
import { warTablesSchema } from './war-tables.ts';
import { tableSchema } from './table.ts';
import { commerceTablesSchema } from './commerce-tables.ts';

/** ENC-11: what may be done about a civilian. */
export const ACTIONS = ['pass', 'avoid', 'search', 'prize', 'sink'] as const;
export type Action = (typeof ACTIONS)[number];

function numbers<Name extends string>(...names: Name[]): z.ZodType<Record<Name, number>> {
  return z.record(z.enum(names), z.number());
}

const price = numbers('points', 'pointsPer1000T', 'opinion');
const byMonth = z.array(z.number()).length(12);
const slowing = numbers('fromSeaState', 'sharePerState');

/** The campaign's tunable numbers. All are house rules. */
export const houseTablesSchema = z.object({
  actions: z.record(
    z.enum(ACTIONS),
    z.object({ minutes: z.int(), friendly: price, neutral: price, hostile: price }),
  ),
  contrabandPoints: z.number(),
  firingOnNeutralOpinion: z.number(),
  masterSeesNm: z.number(),
  storyDelayHours: numbers('hostile', 'neutral'),
  score: numbers('tonsPerPoint', 'damageShare', 'opinionPerPoint', 'marginal', 'decisive'),
  coal: numbers('standingShare', 'economicalKn', 'towingKn', 'reserve', 'escortReserve', 'driftKn'),
  sighting: z.object({
    smokeFactor: z.number(),
    searchLineSpacing: z.number(),
    searchLineMostNm: z.number(),
    battleRangeNm: z.number(),
    joinBattleNm: z.number(),
    memoryMin: z.int(),
    surpriseMin: z.int(),
    regroupMin: z.int(),
    signalEveryMin: z.int(),
    strangerStaysMin: z.int(),
    miscount: tableSchema(z.enum(['heavier', 'more', 'fewer', 'right'])),
    obscuredModifier: z.int(),
  }),
  patrols: numbers('shadowMin', 'restMin', 'speedKn'),
  reports: numbers(
    'keptHours',
    'urgentHours',
    'urgentNm',
    'sameNewsNm',
    'sightingErrorNm',
    'hearsayErrorNm',
    'spreadKn',
    'assumedSpeedKn',
  ),
  operations: numbers('breakOffLossPct', 'inCompanyNm'),
  /** A campaign of steamers may have no rows for sail. */
  strength: z.partialRecord(z.enum([...SHIP_TYPES, ...SAILING_TYPES]), z.number()),
  /** ENC-7: the type that a period meets, where the table names a steamer. */
  readAs: z.partialRecord(z.enum(SHIP_TYPES), z.enum(SAILING_TYPES)).optional(),
  admiralty: numbers(
    'fightOdds',
    'ignoreOdds',
    'chaseAgeHours',
    'chaseMostHours',
    'routineReachNm',
    'dangerNm',
    'newCourseNm',
  ),
  fleet: fleetTablesSchema,
  news: newsTablesSchema,
  sail: sailTablesSchema.optional(),
  staff: staffTablesSchema,
  strategy: strategyTablesSchema,
  tasks: tasksTablesSchema,
  war: warTablesSchema,
  commerce: commerceTablesSchema.optional(),
  cruising: cruisingTablesSchema.optional(),
  weather: z.object({
    /** The chance, each watch, that a new one forms. */
    depressionsByMonth: byMonth,
    fogBanksByMonth: byMonth,
    showers: z.number(),
    galeShareByMonth: byMonth,
    visibilityNm: numbers('day', 'twilight', 'dark', 'fullMoon', 'rain', 'heavyRain', 'fog'),
    smallCraftSlowing: slowing,
    shipSlowing: slowing,
  }),
});
export type HouseTables = z.infer<typeof houseTablesSchema>;

export function strengthOfType({ strength }: HouseTables, type: ShipType): number {
  return strength[type] ?? 0;
}

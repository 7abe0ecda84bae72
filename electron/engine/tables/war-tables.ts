import { z } from 'zod';
import { checkSchema, tableSchema } from './table.ts';

/** WAR-4: how far a neutral's quarrel with a side has gone. */
export const STAGES = ['calm', 'protest', 'ports closed', 'straits mined', 'war'] as const;
export type Stage = (typeof STAGES)[number];

/** WAR-5: how ships in the Atlantic box spend their weeks. */
export const CONDUCTS = ['bold', 'wary', 'lie low', 'hunt'] as const;
export type Conduct = (typeof CONDUCTS)[number];

function numbers<Name extends string>(...names: Name[]): z.ZodType<Record<Name, number>> {
  return z.record(z.enum(names), z.number());
}

export const warTablesSchema = z.object({
  verdict: numbers('marginalPerWeek', 'decisivePerWeek'),
  newsOfLossHours: z.int().positive(),
  shore: numbers('pointsPerGun', 'pointsPerWorks', 'fullHarm'),
  objectives: z.object({
    interval: tableSchema(z.int().positive()),
    second: checkSchema,
    days: z.int().positive(),
    radiusNm: z.number().positive(),
    /** Multiplies the points that each objective is listed at. */
    worth: z.number().positive(),
    penaltyShare: z.number(),
    /** No objective needs more than this share of the strength that could carry it out. */
    mostStrengthShare: z.number(),
    theatresRemembered: z.int(),
    defeatStrength: z.number(),
    chastenedDays: z.int(),
  }),
  trade: numbers(
    'fullPointsAWeek',
    'shareBeyond',
    'routeNm',
    'leastStrength',
    'pointsPerStoppedDay',
    'tonsPerStoppedDay',
    'pointsPerClosedWeek',
  ),
  prizes: z.object({
    speedKn: z.number().positive(),
    nmPerModifier: z.number(),
    retaken: checkSchema,
  }),
  convoy: z.object({
    weeks: z.int().positive(),
    afterTons: z.number(),
    /** What is left of the enemy's points for steamers met alone, and for stopping unescorted trade. */
    lossShare: z.number(),
    everyDays: z.int().positive(),
    waitsHours: z.int(),
    speedKn: z.number().positive(),
    rejoinKn: z.number().positive(),
    ships: tableSchema(z.int().positive()),
    tonsEach: z.number(),
    escortNm: z.number(),
    /** An escort guards its whole route against this many times its own strength. */
    escortWorth: z.number(),
    leastSightNm: z.number(),
    scatteredHours: z.int(),
    attackMin: z.int(),
    attack: tableSchema(z.int()),
    modifiers: numbers('escorted', 'obscured', 'squadron'),
    squadronShips: z.int(),
    safePoints: z.number(),
  }),
  neutrals: z.object({
    /** The opinion at or below which each stage is threatened. */
    stages: numbers('protest', 'ports closed', 'straits mined', 'war'),
    ultimatumDays: z.int().positive(),
    relentsBy: z.number(),
    forgivenPerWeek: z.number(),
    mostJoining: z.int(),
    indemnity: numbers('points', 'opinion', 'everyDays'),
    minefieldOpinion: z.number(),
    strait: checkSchema,
    mine: tableSchema(z.number()),
  }),
  atlantic: z.object({
    /** The countries whose ports and stations lie on the ocean. */
    bases: z.array(z.string()),
    passageDays: z.int().positive(),
    /** A cruise turns for home while it can still steam this far. */
    homewardNm: z.number(),
    /** With less than this in hand it can reach only a neutral port. */
    leastNm: z.number(),
    passageNm: z.number(),
    homewardDamage: z.number(),
    conducts: z.record(z.enum(CONDUCTS), numbers('nmAWeek', 'prizes', 'hunted', 'collier')),
    prizes: tableSchema(z.object({ ships: z.int(), coal: z.number(), incident: z.boolean() })),
    tonsEach: z.number(),
    incidentOpinion: z.number(),
    collier: tableSchema(z.number()),
    hunted: tableSchema(z.enum(['unseen', 'chased', 'action'])),
    chaseNm: z.number(),
    action: tableSchema(numbers('raider', 'hunter')),
    modifiers: numbers(
      'squadron',
      'thinTrade',
      'mostNotoriety',
      'mostHunters',
      'noStations',
      'odds',
    ),
    squadronShips: z.int(),
    strengthPerHunterModifier: z.number().positive(),
    stationStrength: z.number().positive(),
  }),
});
export type WarTables = z.infer<typeof warTablesSchema>;

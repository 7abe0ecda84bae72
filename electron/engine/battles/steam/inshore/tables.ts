import { z } from 'zod';
import printed from '../../../../../assets/tables/nearshore.json' with { type: 'json' };
import { checkSchema, tableSchema } from '../../../tables/table.ts';
import { HAZARD_KINDS, HEIGHTS, SOFT_TARGET_KINDS } from '../../ground.ts';
import { FLOOD_LEVELS } from '../../replay.ts';

const positive = z.number().positive();
const amount = z.number().nonnegative();
const share = z.number().min(0).max(1);
const count = z.int().positive();
const modifier = z.object({ reason: z.string(), by: z.int() });
const bySea = z.object({ rough: modifier, storm: modifier });

/** Mildest first. */
export const HAZARD_EFFECTS = ['clear', 'slow', 'aground'] as const;

const hazardResultSchema = z.object({
  effect: z.enum(HAZARD_EFFECTS),
  floods: z.int().nonnegative(),
});
export type HazardResult = z.infer<typeof hazardResultSchema>;

const hazardTables = z.record(z.enum(HAZARD_KINDS), tableSchema(hazardResultSchema));

export const nearshoreSchema = z.object({
  forts: z.object({
    shipBaseYd: positive,
    baseShareByGuns: z.array(share).min(1),
    /** For each quarter of a bracket. */
    hitPctBeyondThirdBracket: z.array(positive),
    seenOverLandFrom: z.array(z.enum(HEIGHTS)),
    /** Heaviest first. */
    shellAgainstFort: z
      .array(modifier.extend({ fromShare: amount }))
      .refine((rows) => rows.at(-1)?.fromShare === 0, 'The lightest shell must start at 0.'),
    effect: tableSchema(z.object({ damage: share, guns: z.int().nonnegative() })),
  }),
  softTargets: z.object({
    gunsPerRoll: z.object({ direct: count, indirect: count }),
    byBracket: z.array(modifier).min(1),
    poorLight: modifier,
    fall: tableSchema(z.object({ effect: share, stray: z.boolean() })),
    shellPower: positive,
    strayOpinion: z.number(),
    kinds: z.record(
      z.enum(SOFT_TARGET_KINDS),
      z.object({ endurance: positive, opinion: z.number() }),
    ),
  }),
  elevation: z.object({ reachedInTrim: z.array(z.enum(HEIGHTS)), heelLevel: z.enum(FLOOD_LEVELS) }),
  ranges: z.object({
    heights: z.record(z.enum(HEIGHTS), z.object({ blindBrackets: amount, brackets: count })),
    heavyOnHilltop: z.object({ fromMm: positive, brackets: count }),
    badlySited: z.object({ blindBrackets: amount }),
    powerfulModern: z.object({ blindBrackets: amount, brackets: count }),
  }),
  hazards: z.object({
    nearBrackets: positive,
    farBrackets: positive,
    slowShare: share,
    tearsBottom: z.array(z.enum(HAZARD_KINDS)),
    seas: bySea,
    floodSeas: bySea,
    floodAttackValue: positive,
    near: hazardTables,
    far: hazardTables,
  }),
  refloating: z.object({
    tries: z.array(checkSchema),
    optionalSides: count,
    towOff: checkSchema,
    largerTug: modifier,
    stormLoss: checkSchema,
    tornBottom: modifier,
  }),
  mines: z.object({
    everyTurns: count,
    knownNm: positive,
    fastOverKn: amount,
    followingCables: positive,
    parallelWithinDeg: amount,
    aheadWithinDeg: amount,
    fromTotal: count,
    modifiers: z.record(
      z.enum(['enemyFar', 'friendlyNear', 'fast', 'searchlight', 'night']),
      modifier,
    ),
    attackValues: z.object({ early: positive, late: positive, lateFromYear: z.int() }),
    /** Degrees from the bow, positive to starboard. */
    bearing: tableSchema(z.number()),
    /** Metres. */
    distance: tableSchema(positive),
    touchYd: positive,
    touch: checkSchema,
  }),
  coast: z.record(z.enum(['berthYd', 'launchRoomYd', 'lookoutYd']), positive),
  objective: z.object({ withinYd: positive, militaryKinds: z.array(z.enum(SOFT_TARGET_KINDS)) }),
  admiral: z.object({
    landBerthYd: positive,
    hazardBerthYd: amount,
    mineBerthYd: positive,
    minesSuspectedYd: amount,
    cornerOffYd: positive,
    pilotageKn: positive,
    leastKn: positive,
    lookaheadTurns: count,
    replanTurns: count,
    arrivedYd: positive,
    runInYd: amount,
    stationRangesYd: z.array(positive).min(1),
    refugeRangesYd: z.array(positive).min(1),
    stationRoomYd: positive,
    crampedTimes: positive,
    stationsApartYd: amount,
    /** How much of a hull he will risk to save a turn. */
    turnWorthHull: positive,
    triesStations: count,
    respectsGunsYd: amount,
    refugeWithinYd: amount,
    staysWithinYd: amount,
    engagesWithinYd: positive,
    closesUpWithinYd: amount,
    shipsFirstYd: amount,
    leastCalibreMm: amount,
    staysAgroundFromHurt: share,
    heelsUnderHull: share,
  }),
});

export type Nearshore = z.infer<typeof nearshoreSchema>;

/**
 * NSH-1 to NSH-11, as printed. The rule book says which of these numbers are published, and which are
 * ours. A rule reads its battle's copy, in `SteamTables`, for any that the player can change.
 */
export const NEARSHORE = nearshoreSchema.parse(printed);

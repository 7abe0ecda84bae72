import { z } from 'zod';
import printed from '../../../../assets/tables/steam.json' with { type: 'json' };
import { editable, withEdits } from '../../tables/edits.ts';
import { checkSchema } from '../../tables/table.ts';
import { CREWS } from '../contact.ts';
import { damageTables } from './damage-tables.ts';
import { amount, amounts, bySea, count, positive, share } from './figures.ts';
import { NEARSHORE, type Nearshore } from './inshore/tables.ts';

const FACTORS = [
  'heavyGun',
  'lightGun',
  'smallGun',
  'unhandy',
  'smallTarget',
  'largeTarget',
  'halfBase',
  'threeQuarterBase',
  'ranging',
  'crowded',
  'turning',
  'battered',
  'lively',
  'surprised',
  'twilight',
  'dark',
  'fading',
  'rough',
  'storm',
  'noRescuer',
  'swamped',
  'searchlit',
  'beacon',
  'gunSmoke',
  'funnelSmoke',
  'burning',
  'listing',
  'leaderless',
  'raw',
  'crack',
  'openSights',
  'earlyControl',
  'centralControl',
  'stopped',
  'slow',
  'endOn',
  'shallow',
  'capsized',
  'blownUp',
  'abandoned',
] as const;
export type Factor = (typeof FACTORS)[number];

/** STM-1: ships' guns reach three brackets. */
export const BRACKETS = 3;
export const QUARTERS = 4;

const slowing = amounts('fromSeaState', 'sharePerState');

const weightSchema = z.object({
  fromMm: amount,
  brackets: count.max(BRACKETS),
  shellsPerGun: count,
  /** The shells that one gun fires in a turn, for each point of its rate of fire. */
  shellsPerRate: count,
  fightsAtYd: positive,
  factor: z.enum(FACTORS).nullable(),
});
export type GunWeight = z.infer<typeof weightSchema>;

/** The steam rules' tunable numbers. All are house rules. */
export const steamTablesSchema = z.object({
  turnMin: count,
  bracketYd: count,
  ships: z.object({
    sizePerTon: positive,
    endurancePerSize: positive,
    endurancePerHull: amount,
    armourKinds: amounts('krupp', 'harvey', 'compound', 'none'),
    deckShare: amount,
    upperworksShare: share,
    upperworksMost: amount,
  }),
  guns: z.object({
    standard: z.record(z.enum(['calibreMm', 'size', 'penetration', 'lossPerBracket']), positive),
    powers: z.record(z.enum(['size', 'penetration', 'lossPerBracket']), z.number()),
    /** Earliest first. */
    modernity: z.array(z.object({ year: z.int(), times: positive })).min(1),
    fastestRate: count,
    turretFromMm: positive,
    arcsDeg: amounts('centreline', 'corner', 'beam', 'loneBeam'),
    /** Heaviest first. */
    weights: z
      .array(weightSchema)
      .refine((rows) => rows.at(-1)?.fromMm === 0, 'The last weight of gun must start at 0 mm.'),
  }),
  divisions: z.object({
    mostShips: count,
    mostBoats: count,
    spreadKn: amount,
    inCompanyYd: amount,
  }),
  movement: z.object({
    stepsPerTurn: count,
    turningCircleLengths: positive,
    gainKn: positive,
    smallCraftGainKn: positive,
    loseKn: positive,
    steerageKn: positive,
    formingShare: share,
    intervalYd: positive,
    closeUpMin: positive,
    lookoutSteps: count,
    berthYd: amount,
    touchingYd: amount,
    sheerDeg: amount,
    smallCraftSlowing: slowing,
    shipSlowing: slowing,
    leastSeaShare: share,
  }),
  gunnery: z.object({
    rule: z.string(),
    hitPctByQuarterBracket: z.array(positive).length(BRACKETS * QUARTERS),
    smallTargetUnderSize: amount,
    largeTargetFromSize: amount,
    hardTurnDeg: amount,
    batteredFromHull: share,
    roughFromSeaState: amount,
    stormFromSeaState: amount,
    surprise: amounts('silentTurns', 'shakenTurns'),
    listingFromDeg: amount,
    /** Earliest first. */
    fireControl: z.array(
      z.object({ fromYear: z.int(), factor: z.enum(FACTORS).nullable(), rangeShare: positive }),
    ),
    targets: amounts('present', 'perConsort', 'smallCraft', 'outOfLine', 'boatsWithinYd'),
    holdFire: amounts('underPct', 'whenLowUnderPct', 'lowShare'),
  }),
  sight: amounts(
    'twilightMin',
    'heldTimes',
    'smallCraftTimes',
    'beaconTimes',
    'searchlightYd',
    'thickUnderYd',
  ),
  smoke: amounts('fromKn', 'hangsMin', 'knotsPerForce', 'scatteredFromForce', 'leewardWithinDeg'),
  crews: z.record(z.enum(CREWS), z.int()),
  factors: z.record(z.enum(FACTORS), z.object({ reason: z.string(), times: positive })),
  ...damageTables,
  towing: z.object({
    mostKn: amount,
    speedShare: share,
    hawserYd: amount,
    passedWithinYd: amount,
    partsBySea: bySea,
    parts: checkSchema,
  }),
  news: amounts('leastQuietTurns', 'mostQuietTurns', 'enemyTurnDeg', 'blazeFromFires', 'hurtStep'),
  rescue: z.object({ rule: z.string(), pctByFace: z.array(amount.max(100)).min(2) }),
  ending: z.object({
    closingYd: count,
    gainingYd: count,
    tellingDamage: positive,
    idleTurns: count,
    outOfReachTurns: count,
    unseenTurns: count,
    mostTurns: count,
    huntingTurns: count,
    slipsBeyondShare: share,
    slipAway: checkSchema,
  }),
  admiral: z.object({
    judgesAtYd: positive,
    beaten: z.array(amounts('oddsUnder', 'lostShare')),
    crippledFromHull: share,
    crippledFromEngines: share,
    followsWithinDeg: amount,
    otherRangesYd: z.array(positive),
    worthChangingRange: amount,
    finishAtYd: amount,
    visibilityShare: share,
    closesInMin: positive,
    widestOffDeg: amount,
    committedOffDeg: amount,
    crossingKn: amount,
    steadyWithinDeg: amount,
    openArcsDeg: amount,
    openArcsWithinYd: amount,
    screenOffYd: amount,
    keepOutYd: amount,
    followsWithinYd: amount,
    judgesEveryTurns: count,
    togetherFromDeg: amount,
    crossesWithinDeg: amount,
    headsOffAtSpeed: amount,
    rakesAtSpeed: amount,
    rakesFromDeg: amount,
    recrossesFromDeg: amount,
    broadsideOffDeg: amount,
    broadsideWithinYd: amount,
    screensWithinYd: amount,
    steadyFromTurns: amount,
    attacksAtYd: amount,
    attacksOffBowDeg: amount,
    gainsKn: amount,
    nearEnoughShare: amount,
    boatsFightAtYd: amount,
    settlesInTurns: amount,
    conformsWithinYd: amount,
    screenShare: share,
    attacksBeforeDarkMin: amount,
    waitsForDarkMin: amount,
    towsBeyondYd: amount,
    slipsTowWithinYd: amount,
    tugWithinYd: amount,
  }),
});
export type SteamTables = z.infer<typeof steamTablesSchema> & { nearshore: Nearshore };

export const STEAM_TABLES: SteamTables = {
  nearshore: NEARSHORE,
  ...steamTablesSchema.parse(printed),
};

export const steamTablesUnder = editable(STEAM_TABLES, (edits) => {
  const { steam, nearshore } = withEdits({ steam: STEAM_TABLES, nearshore: NEARSHORE }, edits);
  return { ...steam, nearshore };
});

/** A chance or a share, multiplied by each factor that applies. */
export function withFactors(value: number, names: readonly Factor[], tables: SteamTables): number {
  return names.reduce((product, name) => product * tables.factors[name].times, value);
}

import { z } from 'zod';
import printed from '../../../../assets/tables/frigate.json' with { type: 'json' };
import { editable, withEdits } from '../../tables/edits.ts';
import { checkSchema, tableSchema } from '../../tables/table.ts';
import { CREWS } from '../contact.ts';
import { SOFT_TARGET_KINDS } from '../ground.ts';
import { POINTS_OF_SAIL } from '../sailing/wind.ts';
import { BANDS, POINTS_OF_AIM, RATES, SAILS } from './battle.ts';
import { CRITICALS } from './parts.ts';

const upTo = (most: number): z.ZodNumber => z.int().min(0).max(most);
const count = (most: number): z.ZodNumber => z.int().min(1).max(most);
const cm = z.number().min(0).max(200);
const share = z.number().min(0).max(1);
const modifier = z.int().min(-20).max(20);
const byCrew = z.record(z.enum(CREWS), modifier);
const weatherSchema = tableSchema(z.enum(['holds', 'veers', 'backs', 'calm']));
const criticalSchema = tableSchema(z.enum([...CRITICALS, 'nothing']));

/** The limits keep any battle short, and its dice few. */
export const frigateTablesSchema = z.object({
  scale: z.object({
    turnMin: count(30),
    /** Between the ships of a line, from mainmast to mainmast. */
    intervalCm: cm.min(4),
    /** Sides that sight each other from farther off begin at this range. */
    openingCm: cm.min(10),
    leastSightCm: cm.min(4),
  }),
  rating: z.object({
    metresACm: z.number().min(10).max(50),
    /** She has so many hull boxes, and one more for so many tons burthen. */
    leastBoxes: count(20),
    tonsABox: z.int().min(15).max(200),
    /** Her rigging boxes, as a share of those of her hull. */
    riggingShare: z.number().min(0.1).max(3),
    menABox: z.int().min(20).max(200),
    longLbADie: z.int().min(40).max(500),
    carronadeLbADie: z.int().min(40).max(500),
    /** Guns of so many pounds, or fewer, are light. */
    lightGunLb: count(68),
    /** The share of a warship's hull boxes that a trader has. */
    traderShare: share,
    fastFromKn: count(30),
    slowToKn: count(30),
    oarsCm: count(10),
  }),
  rates: z.record(
    z.enum(RATES),
    z.object({ inertiaCm: upTo(5), sharpDeg: count(180), tacking: modifier, shoals: modifier }),
  ),
  weather: z.object({
    table: weatherSchema,
    calmEnds: checkSchema,
    becalmed: modifier,
    lightToForce: upTo(12),
    galeFromForce: count(13),
    heavyFromSea: count(10),
  }),
  /** Centimetres of sailing, by canvas and point of sail. */
  sailing: z.record(
    z.enum(SAILS),
    z.record(z.enum(POINTS_OF_SAIL).exclude(['head to wind']), upTo(20)),
  ),
  helm: z.object({ shallowDeg: count(90), driftCm: upTo(5) }),
  tacking: z.object({
    check: checkSchema,
    crew: byCrew,
    mastLost: modifier,
    lightAirs: modifier,
    gale: modifier,
  }),
  fouling: z.object({ check: checkSchema, cutFree: checkSchema }),
  grounding: z.object({
    check: checkSchema,
    hazardCm: cm,
    refloat: checkSchema,
    hauledOffCm: cm,
  }),
  bands: z.record(z.enum(BANDS), z.object({ toCm: cm, hitsOn: z.int().min(2).max(6) })),
  gunnery: z.object({
    arcDeg: count(80),
    rakeDeg: count(45),
    bowRake: z.number().min(1).max(3),
    sternRake: z.number().min(1).max(3),
    /** The share of her dice that she has with half her hull gone, and when crippled. */
    batteredShare: share,
    crippledShare: share,
    crew: byCrew,
    fullSail: modifier,
    atFullSail: modifier,
    dark: modifier,
    heavySea: modifier,
    lightGuns: modifier,
    atGunboat: modifier,
    atShore: modifier,
    /** For a gunboat's own dice, in more than light airs. */
    gunboatInBreeze: modifier,
    /** The turns that a gunboat spends loading after she has fired. */
    gunboatLoadsTurns: upTo(5),
    gunboatLoadsInBreezeTurns: upTo(10),
  }),
  criticals: z.record(z.enum(POINTS_OF_AIM), criticalSchema),
  repairs: z.object({
    fire: tableSchema(z.enum(['spreads', 'burns', 'out'])),
    blowsUpAt: z.int().min(2).max(10),
    leak: checkSchema,
    rudder: checkSchema,
  }),
  boarding: z.object({
    reachCm: cm,
    grapple: checkSchema,
    lyingStill: modifier,
    hitsOn: z.int().min(2).max(6),
    crew: byCrew,
  }),
  command: z.object({
    check: checkSchema,
    crew: byCrew,
    crippled: modifier,
    dismasted: modifier,
    officerDown: modifier,
    trader: modifier,
    /** For each crew box by which a round of boarding was lost, after the first. */
    worsted: modifier,
  }),
  shore: z.object({
    gunsADie: count(12),
    hitsAGun: count(100),
    softHits: count(100),
    marksWithinCm: cm,
    opinion: z.record(z.enum(SOFT_TARGET_KINDS), z.number()),
  }),
  aftermath: z.object({
    /** The shares of her people, and of her guns, that are lost with the whole of her hull. */
    casualtyShare: share,
    gunShare: share,
    /** The share of the men in a crew box lost to boarding who are killed or wounded. */
    boardingShare: share,
    savedIfSunk: share,
    savedIfBlownUp: share,
  }),
  ending: z.object({
    mostTurns: count(200),
    idleTurns: count(200),
    partedTurns: count(200),
    closingCm: cm,
  }),
});
export type FrigateTables = z.infer<typeof frigateTablesSchema>;

export const FRIGATE_TABLES: FrigateTables = frigateTablesSchema.parse(printed);

export const frigateTablesUnder = editable(
  FRIGATE_TABLES,
  (edits) => withEdits({ frigate: FRIGATE_TABLES }, edits).frigate,
);

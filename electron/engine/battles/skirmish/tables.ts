import { z } from 'zod';
import printed from '../../../../assets/tables/skirmish.json' with { type: 'json' };
import { editable, withEdits } from '../../tables/edits.ts';
import { checkSchema, tableSchema } from '../../tables/table.ts';
import { CREWS } from '../contact.ts';
import { POINTS_OF_SAIL } from '../sailing/wind.ts';
import { SHOTS, SIZES } from './battle.ts';
import { FIREARMS, GUN_TYPES } from './design.ts';

const upTo = (most: number): z.ZodNumber => z.int().min(0).max(most);
const count = (most: number): z.ZodNumber => z.int().min(1).max(most);
const cm = z.number().min(0).max(500);
const share = z.number().min(0).max(1);
const modifier = z.int().min(-20).max(20);
const byCrew = z.record(z.enum(CREWS), modifier);
const size = z.object({ moveCm: cm, side: count(300), end: count(300), rigging: count(300) });
const effects = tableSchema(z.enum(['crew', 'gun', 'damage', 'nothing']));

const cellSchema = z.object({ pct: upTo(100), points: upTo(100) });
export type Cell = z.infer<typeof cellSchema>;
/** One for each band of range, as far as it reaches. */
const cells = z.array(cellSchema).min(1);

export const skirmishTablesSchema = z.object({
  scale: z.object({
    turnMin: count(30),
    intervalCm: cm,
    openingCm: cm,
    /** In place of it, where one side wants only to get away, and so has been overhauled. */
    chaseCm: cm,
    /** What every ship is taken to have sailed already. */
    openingRunCm: cm,
    leastSightCm: cm,
    darkSightCm: cm,
    heavyFromSea: count(10),
  }),
  model: z.object({
    cmAMetre: z.number().positive(),
    gunsAModel: count(10),
    mostASide: count(10),
    /** A lighter gun than this counts for only its share of one. */
    wholeFromLb: count(68),
    mediumFromLb: count(68),
    heavyFromLb: count(68),
    carronadeFromLb: count(68),
    /** She has so many figures, and one more for each `menAFigure` of her people. */
    leastFigures: count(10),
    menAFigure: count(50),
    mostFigures: count(40),
    oarsAFigure: count(20),
  }),
  sizes: z.object({
    small: size.extend({ toCm: cm }),
    medium: size.extend({ toCm: cm }),
    large: size,
  }),
  sailing: z.record(z.enum(POINTS_OF_SAIL).exclude(['head to wind']), z.number().min(0).max(3)),
  helm: z.object({
    changeCm: cm.min(1),
    swingTurns: count(10),
    weighTurns: count(10),
    /** With no rudder, a change of course takes so many times the distance. */
    rudderless: z.number().min(1),
  }),
  oars: z.object({
    paceCm: z.record(z.enum(SIZES), cm),
    pivotDeg: z.record(z.enum(SIZES), count(180)),
  }),
  boats: z.object({ rowerCm: cm, points: count(100), rescueCm: cm, swimCm: cm }),
  breeze: checkSchema,
  shoals: z.object({
    reachCm: cm,
    check: checkSchema,
    size: z.record(z.enum(SIZES), modifier),
    refloat: checkSchema,
  }),
  gunnery: z.object({
    rakeDeg: count(45),
    bandsCm: z.array(count(500)),
    chainAtHull: share,
    doubleWork: upTo(20),
    crewWork: byCrew,
  }),
  guns: z.record(
    z.enum(GUN_TYPES),
    /** `work` is what it takes to load, in turns of one hand, and `hands` the most who can help. */
    z.object({ hands: count(6), work: count(30), shots: z.partialRecord(z.enum(SHOTS), cells) }),
  ),
  /** The share of its points that a gunboat's gun does. */
  gunboats: z.object({ calmShare: share, breezeShare: share, atLargeShare: share }),
  templates: z.object({
    case: z.object({ widthCm: cm }),
    grape: z.object({ widthCm: cm }),
    burstCm: cm,
  }),
  arms: z.record(z.enum(FIREARMS), z.object({ reloadTurns: upTo(10), cells })),
  effects: z.object({ everyPoints: z.int().min(7), hull: effects, rigging: effects }),
  wounds: z.object({
    table: tableSchema(z.enum(['grazed', 'wounded', 'down', 'killed'])),
    heavyFromPoints: count(100),
    heavy: modifier,
    cover: modifier,
  }),
  sinking: z.object({
    turns: tableSchema(count(10)),
    wreckage: checkSchema,
    drowning: checkSchema,
    hurt: modifier,
    heavySea: modifier,
  }),
  boarding: z.object({
    reachCm: cm,
    grapple: checkSchema,
    lyingStill: modifier,
    cutFree: checkSchema,
    partyShare: share,
    prizeCrew: count(10),
    duel: tableSchema(z.enum(['boarder', 'neither', 'defender'])),
    /** These four count for a boarder, and as much against him if they are the defender's. */
    crew: byCrew,
    fighter: modifier,
    wounded: modifier,
    outnumbering: modifier,
    surprise: modifier,
    fallBack: checkSchema,
    yields: checkSchema,
    trader: modifier,
    /** For boarders, and for defenders, who face two to one. */
    outnumbered: modifier,
    overwhelmed: modifier,
  }),
  nerve: z.object({
    check: checkSchema,
    batteredShare: share,
    battered: modifier,
    halfCrew: modifier,
    noCaptain: modifier,
    noGuns: modifier,
    crippled: modifier,
    gunboat: modifier,
    trader: modifier,
    crew: byCrew,
    hailCm: cm,
  }),
  shore: z.object({ points: count(500), mostGuns: count(8), marksWithinCm: cm }),
  ending: z.object({
    mostTurns: count(200),
    idleTurns: count(200),
    partedTurns: count(200),
    closingCm: cm,
    outCm: cm,
    openCm: cm,
  }),
});
export type SkirmishTables = z.infer<typeof skirmishTablesSchema>;

export const SKIRMISH_TABLES: SkirmishTables = skirmishTablesSchema.parse(printed);

export const skirmishTablesUnder = editable(
  SKIRMISH_TABLES,
  (edits) => withEdits({ skirmish: SKIRMISH_TABLES }, edits).skirmish,
);

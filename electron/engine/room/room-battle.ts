import { z } from 'zod';
import { ageOfRules } from '../battles/ages.ts';
import { designSchema } from '../battles/brick/design/design.ts';
import { termsSchema } from '../battles/brick/terms.ts';
import { AIMS, CREWS } from '../battles/contact.ts';
import { SHOAL_WATER_IDS } from '../battles/frigate/inshore/charts.ts';
import { termsSchema as frigateTermsSchema } from '../battles/frigate/terms.ts';
import { RULES_IDS } from '../battles/replay.ts';
import { designSchema as modelSchema } from '../battles/skirmish/design.ts';
import { termsSchema as skirmishTermsSchema } from '../battles/skirmish/terms.ts';
import { anyParticularsSchema, type Age } from '../ships/either-age.ts';
import { nameSchema } from '../ships/particulars.ts';
import { DESIGN_MARK } from './brick/designs.ts';
import { batterySchema, INSHORE_IDS } from './skirmish/waters.ts';

export const MOST_SHIPS_A_SIDE = 100;
export const RANGE_YD = { least: 500, most: 40_000 } as const;
export const BUDGET_CP = { least: 1, most: 50_000 } as const;
const MOST_BRIEFING_CHARACTERS = 2000;

/** `evening` is an hour before sunset. */
export const LIGHTINGS = ['day', 'evening', 'twilight', 'moonlight', 'dark'] as const;
export type Lighting = (typeof LIGHTINGS)[number];

export const SKIES = ['clear', 'rain', 'heavy rain', 'fog'] as const;

const BAD_DEGREES = 'A course or bearing is from 0 to 360 degrees';
const BAD_RANGE = 'The opening range must be from 500 to 40,000 yards';
const BAD_BUDGET = 'A budget is a whole number of cp, up to 50,000';

/** The first and last years in which a battle of each age can be set. */
export const YEARS: Record<Age, [number, number]> = { steam: [1850, 1930], sail: [1650, 1860] };
const BAD_DATE = 'The date must be a day between 1850 and 1930, with a time';
const BAD_DATE_UNDER_SAIL = 'Under sail, the date must be a day between 1650 and 1860';

const degrees = z.number(BAD_DEGREES).min(0, BAD_DEGREES).max(360, BAD_DEGREES);
const speedKn = z.number().min(0).max(45);
const sidePlace = z.literal([0, 1]);
const briefing = z
  .string()
  .trim()
  .max(MOST_BRIEFING_CHARACTERS, 'A briefing can be at most 2,000 characters long')
  .default('');

const shipSchema = z.strictObject({
  name: nameSchema('Each ship'),
  /** One of the battle's own classes or designs, or else one of Dogger's. */
  classId: z.string().max(200),
  crew: z.enum(CREWS).optional(),
  /** Under the skirmish rules, her own length, guns and figures. Other rules pass over it. */
  model: modelSchema.optional(),
});

const squadronSchema = z.strictObject({
  name: nameSchema('Each squadron'),
  ships: z.array(shipSchema),
  /** From the side's first ship. With none, it follows the squadron listed before it. */
  station: z
    .strictObject({
      bearingDeg: degrees,
      rangeYd: z.number().min(0).max(RANGE_YD.most),
      courseDeg: degrees.optional(),
      speedKn: speedKn.optional(),
    })
    .optional(),
});

const sideSchema = z.strictObject({
  name: nameSchema('Each side'),
  /** "German", for a side whose ships are not all of one known nation. */
  adjective: nameSchema('Each side').optional(),
  briefing,
  aim: z.enum(AIMS).default('fight'),
  crew: z.enum(CREWS).default('trained'),
  breaksAtPct: z.int().min(1).max(100).default(40),
  /** With none, it steers as its aim suggests. */
  courseDeg: degrees.optional(),
  /** With none, it makes a little less than its slowest ship can. */
  speedKn: speedKn.optional(),
  /** A side that only holds a coast has none. */
  squadrons: z.array(squadronSchema),
});

const placeSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('open sea') }),
  /** One of the chart's defended places. */
  z.strictObject({ kind: z.literal('coast'), id: z.string().max(200), heldBy: sidePlace }),
  /** Under the frigate rules. The first side comes in from the sea, and the second may have a battery. */
  z.strictObject({
    kind: z.literal('shoal'),
    id: z.enum(SHOAL_WATER_IDS),
    battery: z.boolean().default(false),
  }),
  /** Under the skirmish rules. The second side holds the shore, and any battery on it. */
  z.strictObject({
    kind: z.literal('inshore'),
    id: z.enum(INSHORE_IDS),
    battery: batterySchema.nullable().default(null),
  }),
  /** Off the chart. Its clock keeps local time. */
  z.strictObject({
    kind: z.literal('far'),
    /** "in the Korea Strait". */
    whereabouts: nameSchema('A place'),
    latitudeDeg: z.number().min(-65).max(65),
    /** Rings of land, in miles east and south of the first side's first ship. */
    land: z
      .array(
        z
          .array(z.tuple([z.number(), z.number()]))
          .min(3)
          .max(500),
      )
      .max(20)
      .default([]),
  }),
]);

/** HND-2: a battle with no campaign. */
export const roomBattleSchema = z
  .strictObject({
    title: nameSchema('A battle'),
    briefing,
    rules: z.enum(RULES_IDS).default('steam'),
    /** A kind of light, or a date and time, "1905-05-27T14:08", with its real sun and moon. */
    when: z.union(
      [
        z.enum(LIGHTINGS),
        z.iso.datetime({ local: true, precision: -1, error: BAD_DATE }).regex(/^.{16}$/, BAD_DATE),
      ],
      BAD_DATE,
    ),
    weather: z.strictObject({
      sky: z.enum(SKIES).default('clear'),
      wind: z.strictObject({ fromDeg: degrees, force: z.int().min(0).max(10) }),
      /** Haze: the most that can be seen, whatever the light. */
      visibilityNm: z.number().min(0.3).max(20).optional(),
    }),
    place: placeSchema.default({ kind: 'open sea' }),
    /** Between the sides' first ships, or to the defences of a side with none. It is cut to what can be seen. */
    rangeYd: z.number(BAD_RANGE).min(RANGE_YD.least, BAD_RANGE).max(RANGE_YD.most, BAD_RANGE),
    /** Of the second side from the first. Off a coast, the lie of the land settles it. */
    bearingDeg: degrees.default(90),
    surprised: sidePlace.nullable().default(null),
    /** NSH-9. `known` says whether the other side knows where they lie. */
    mines: z
      .strictObject({
        side: z.literal([0, 1, 'both']),
        year: z.int().min(1850).max(1930).default(1905),
        known: z.boolean().default(false),
      })
      .nullable()
      .default(null),
    options: z
      .strictObject({
        hazardsSorted: z.boolean(),
        refloatOnD6: z.boolean(),
        everyPeg: z.boolean().optional(),
        bridgeGrace: z.boolean().optional(),
        cablesAsPrinted: z.boolean().optional(),
      })
      .default({ hazardsSorted: false, refloatOnD6: false }),
    classes: z
      .array(anyParticularsSchema)
      .max(2 * MOST_SHIPS_A_SIDE)
      .default([]),
    /** BRK-8, BRK-10: under the brick rules, the scale and the way to win. */
    terms: termsSchema.optional(),
    /** Under the frigate rules, the special rules that are in force. The place brings its own map. */
    frigate: frigateTermsSchema.optional(),
    /** Under the skirmish rules: anchors, boats, a lasting calm and a cutting-out. */
    skirmish: skirmishTermsSchema.optional(),
    /** The most that each side's ships may cost. In a series, what is left of it is the first purse. */
    budgetCp: z
      .int(BAD_BUDGET)
      .min(BUDGET_CP.least, BAD_BUDGET)
      .max(BUDGET_CP.most, BAD_BUDGET)
      .optional(),
    /** Copies, so that no later change in the shipyard reaches the battle. */
    designs: z
      .array(
        z.strictObject({ id: z.string().max(200).startsWith(DESIGN_MARK), design: designSchema }),
      )
      .max(2 * MOST_SHIPS_A_SIDE)
      .optional(),
    sides: z.tuple([sideSchema, sideSchema]),
  })
  .superRefine(({ sides, place, rules, terms, budgetCp, when, mines }, context) => {
    const underSail = ageOfRules(rules) === 'sail';
    const [year, [from, to]] = [parseInt(when), YEARS[ageOfRules(rules)]];
    if (year < from || year > to) {
      context.addIssue({
        code: 'custom',
        path: ['when'],
        message: underSail ? BAD_DATE_UNDER_SAIL : BAD_DATE,
      });
    }
    if (underSail && (place.kind === 'coast' || mines)) {
      context.addIssue(`The ${rules} rules have no mines, and none of the forts of 1905`);
    }
    if (rules !== 'frigate' && place.kind === 'shoal') {
      context.addIssue('Those waters are only for the frigate rules');
    }
    if (rules !== 'skirmish' && place.kind === 'inshore') {
      context.addIssue('Those waters are only for the skirmish rules');
    }
    const buysShips = rules === 'brick' && terms?.inSeries === true;
    if (buysShips && budgetCp === undefined) context.addIssue('A series needs a budget');
    if (buysShips && place.kind === 'coast') context.addIssue('A series is fought at sea');
    for (const [index, side] of sides.entries()) {
      const holdsCoast = place.kind === 'coast' && place.heldBy === index;
      const listed = side.squadrons.flatMap(({ ships }) => ships);
      const count = listed.length;
      if (count === 0 && !holdsCoast && !buysShips) {
        context.addIssue(`“${side.name}” needs at least one ship`);
      }
      const built = listed.find(({ classId }) => classId.startsWith(DESIGN_MARK));
      if (built && rules !== 'brick') {
        context.addIssue(
          `${built.name} is built of bricks, and can fight only under the brick rules`,
        );
      }
      if (count > MOST_SHIPS_A_SIDE) {
        context.addIssue(
          `A side can have at most ${MOST_SHIPS_A_SIDE} ships in one battle, and “${side.name}” has ${count}`,
        );
      }
      if (side.aim === 'bombard' && (place.kind !== 'coast' || holdsCoast)) {
        context.addIssue(`“${side.name}” can bombard only a coast that the other side holds`);
      }
    }
  });

export type RoomBattle = z.output<typeof roomBattleSchema>;
export type RoomSide = RoomBattle['sides'][number];
export type RoomSquadron = RoomSide['squadrons'][number];

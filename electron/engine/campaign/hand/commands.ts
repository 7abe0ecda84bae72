import { z } from 'zod';
import { MOST_BATTERIES, nameSchema, particularsSchema } from '../../ships/particulars.ts';
import { shipClassSchema } from '../../ships/ship-class.ts';
import { text } from '../force-commands.ts';
import { pointSchema } from '../scenario.ts';

const MOST_REMARK_CHARACTERS = 1000;

function whole(what: string, least: number, most: number, unit = ''): z.ZodInt {
  const complaint = `${what} must be a whole number from ${least} to ${most}${unit}`;
  return z.int(complaint).min(least, complaint).max(most, complaint);
}

const shipId = z.string();
const count = z
  .int('Guns, torpedoes and men are counted in whole numbers')
  .min(0, 'No count can be less than 0');
const hours = whole('The time', 1, 240, ' hours');

const spotSchema = z.union([z.object({ port: z.string() }), z.object({ position: pointSchema })]);
const placeSchema = z.union([spotSchema, z.object({ forceId: z.string() })]);

/** What is left out stays as it is. */
const figuresSchema = z.object({
  hullDamagePct: whole('Damage to a hull that still floats', 0, 99, '%'),
  engineDamagePct: whole('Damage to engines', 0, 100, '%'),
  gunsLost: z.array(count).max(MOST_BATTERIES),
  bottomTorn: z.boolean(),
  coalPct: whole('Coal', 0, 100, '%'),
  shellPct: whole('Shell', 0, 100, '%'),
  torpedoes: count,
  casualties: count,
  skill: whole('Skill', 0, 100),
});

const essentialsSchema = particularsSchema.pick({
  id: true,
  name: true,
  displacementT: true,
  speedKn: true,
  batteries: true,
});

const ownClassSchema = shipClassSchema.refine(
  (shipClass) => essentialsSchema.safeParse(shipClass).success,
  'No ship of the period has the figures of that class',
);

export const REMOVALS = ['sunk', 'sunk unscored', 'struck off'] as const;
export const WEATHERS = ['fog', 'rain', 'gale', 'calm'] as const;

const rulingSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('move force'), forceId: z.string(), to: spotSchema }),
  z.object({ kind: z.literal('move ship'), shipId, to: placeSchema }),
  z.object({ kind: z.literal('condition'), shipId, figures: figuresSchema.partial() }),
  z.object({
    kind: z.literal('add'),
    side: z.string(),
    name: nameSchema('A ship'),
    /** The ID of a class that the campaign or Dogger has, or else the whole class. */
    shipClass: z.union([z.string(), ownClassSchema]),
    to: placeSchema,
    /** For a new force. With none, it goes by her name. */
    forceName: nameSchema('A force').optional(),
  }),
  z.object({ kind: z.literal('remove'), shipId, how: z.enum(REMOVALS) }),
  z.object({
    kind: z.literal('wind'),
    fromDeg: whole('A direction', 0, 359, ' degrees'),
    force: whole('The force of the wind', 0, 10),
    hours,
  }),
  z.object({
    kind: z.literal('weather'),
    weather: z.enum(WEATHERS),
    centre: pointSchema,
    radiusNm: whole('The radius', 10, 500, ' miles'),
    hours,
    /** At the heart of a gale. */
    force: whole('The force of a gale', 8, 10).optional(),
    drift: z
      .object({
        courseDeg: whole('A direction', 0, 359, ' degrees'),
        speedKn: whole('The drift', 0, 30, ' knots'),
      })
      .optional(),
  }),
  /** The system that has this centre or, with none, the whole sky. */
  z.object({ kind: z.literal('clear weather'), centre: pointSchema.nullable() }),
]);

export const rulingCommand = z.object({
  kind: z.literal('ruling'),
  ruling: rulingSchema,
  /** The umpire's reason, in his own words. */
  remark: text('A reason', MOST_REMARK_CHARACTERS).optional(),
});

export type Ruling = z.infer<typeof rulingSchema>;
export type RulingOf<Kind extends Ruling['kind']> = Extract<Ruling, { kind: Kind }>;
export type RulingCommand = z.infer<typeof rulingCommand>;
export type Spot = z.infer<typeof spotSchema>;
export type Place = z.infer<typeof placeSchema>;
export type Figures = z.infer<typeof figuresSchema>;
export type Removal = (typeof REMOVALS)[number];

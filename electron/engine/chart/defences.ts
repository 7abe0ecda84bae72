import { z } from 'zod';
import defences from '../../../assets/chart/defences.json' with { type: 'json' };
import nearshore from '../../../assets/tables/nearshore.json' with { type: 'json' };
import { HAZARD_KINDS, HEIGHTS, SITINGS, SOFT_TARGET_KINDS } from '../battles/ground.ts';
import { place } from './gazetteer.ts';

const name = z.string().min(1);
const arcDeg = z.number().positive().max(360);
const guns = z.int().min(1).max(6);

/** NSH-5. */
export const patternSchema = z.object({
  size: z.number().positive(),
  guns,
  calibreMm: z.number().positive(),
  gunSize: z.number().positive(),
  rateOfFire: z.int().positive(),
  penetration: z.array(z.int().nonnegative()).length(3),
  arcDeg,
});

export type Patterns = Record<string, z.infer<typeof patternSchema>>;

export const patterns: Patterns = z
  .record(z.string(), patternSchema)
  .parse({ ...nearshore.sampleBatteries, ...defences.patterns });

const site = {
  /** A campaign keeps the site's damage under it, so it must never change. */
  id: z.string().regex(/^[a-z]+(-[a-z]+)*$/),
  name,
  at: place,
  height: z.enum(HEIGHTS),
  behindHill: z.boolean().default(false),
};

const sitedSchema = z.object({
  ...site,
  pattern: name,
  siting: z.enum(SITINGS).default('usual'),
  facingDeg: z.number().min(0).lt(360),
  guns: guns.optional(),
  arcDeg: arcDeg.optional(),
});
type Battery = Omit<z.infer<typeof sitedSchema>, 'pattern' | 'guns' | 'arcDeg'> & Patterns[string];

export function batterySchemaOf(known: Patterns): z.ZodType<Battery> {
  return sitedSchema.transform(({ pattern, guns, arcDeg, ...battery }) => {
    const arms = patternSchema.parse(known[pattern]);
    return { ...battery, ...arms, guns: guns ?? arms.guns, arcDeg: arcDeg ?? arms.arcDeg };
  });
}

export const portDefencesSchema = z.object({
  /** Where ships that come in from the sea begin. */
  offing: place,
  /** The port whose batteries guard the way in. */
  behind: z.string().optional(),
  batteries: z.array(batterySchemaOf(patterns)),
  softTargets: z.array(z.object({ ...site, kind: z.enum(SOFT_TARGET_KINDS) })),
  hazards: z.array(z.object({ name, kind: z.enum(HAZARD_KINDS), marks: z.array(place).min(1) })),
  channels: z.array(
    z.object({
      name,
      widthNm: z.number().positive(),
      reachShare: z.number().min(0).max(0.5),
      line: z.array(place).min(2),
    }),
  ),
  minefields: z.array(z.object({ at: place, radiusNm: z.number().positive(), known: z.boolean() })),
});

const defencesSchema = z.object({
  /** The works and mines are as they stood in `year`. A battle before `from` has none of them. */
  year: z.int(),
  from: z.int(),
  ports: z.record(z.string(), portDefencesSchema),
});

export type PortDefences = z.infer<typeof portDefencesSchema>;
export type Defences = z.infer<typeof defencesSchema> & {
  /** Those that belong to no port. */
  hazards?: PortDefences['hazards'];
  /** The guns of its day, if they are not the usual ones. */
  patterns?: Patterns;
};

let read: Defences | undefined;

/** CHT-4: each port's batteries, buildings, shoals, channels and mines, by the port's ID. */
export function northSeaDefences(): Defences {
  return (read ??= defencesSchema.parse(defences));
}

/** The guns that a scenario may mount in a battery on this chart. */
export function patternsOn({ defences: charted }: { defences: Defences }): Patterns {
  return charted.patterns ?? patterns;
}

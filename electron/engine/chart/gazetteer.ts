import { z } from 'zod';
import closedWaters from '../../../assets/chart/closed-waters.json' with { type: 'json' };
import fairways from '../../../assets/chart/fairways.json' with { type: 'json' };
import islands from '../../../assets/chart/islands.json' with { type: 'json' };
import ports from '../../../assets/chart/ports.json' with { type: 'json' };
import seaAreas from '../../../assets/chart/sea-areas.json' with { type: 'json' };
import { positionOf } from './projection.ts';

/** CHT-2: the stretches of coast that a scenario shares out. */
export const COASTS = [
  'britain',
  'france',
  'belgium',
  'netherlands',
  'germany',
  'north-schleswig',
  'denmark',
  'norway',
  'sweden',
] as const;
export type Coast = (typeof COASTS)[number];

/** Written as `[longitude, latitude]`, and read as a position on the chart. */
export const place = z
  .tuple([z.number().min(-10).max(20), z.number().min(48).max(65)])
  .transform(([lon, lat]) => positionOf({ lon, lat }));
const name = z.string().min(1);
const line = z.array(place).min(2);
const outline = z.array(place).min(3);
const label = z.object({
  at: place,
  angleDeg: z.number(),
  rank: z.enum(['ocean', 'sea', 'minor']),
});

export const portSchema = z.object({
  id: z.string().regex(/^[a-z]+(-[a-z]+)*$/),
  name,
  coast: name,
  anchorage: place,
  coalingTph: z.number().nonnegative(),
  docks: z.int().nonnegative(),
  batteries: z.boolean(),
  shoals: z.boolean(),
  label: z.enum(['north', 'east', 'south', 'west']),
});

const areaSchema = z.object({
  name,
  phrase: name,
  outline,
  /** A river or strait, whose name says more than "off" the nearest port would. */
  inshore: z.boolean().default(false),
  label: label.optional(),
});

const gazetteerSchema = z.object({
  ports: z.array(portSchema),
  fairways: z.array(z.object({ name, widthNm: z.number().positive(), line })),
  canal: z.object({ name, limitKn: z.number().positive(), line }),
  closedWaters: z.array(z.object({ name, kind: z.enum(['sands', 'barred']), outline })),
  /** Those that Natural Earth leaves out, or draws too roughly for a battle. */
  islands: z.array(z.object({ name, outline })),
  sea: z.object({ name, phrase: name, label }),
  /** Where two overlap, the earlier one gives the name. */
  areas: z.array(areaSchema),
  landmarks: z.array(z.object({ name, at: place })),
});

/** Everything on the chart that does not come from Natural Earth. */
export type Gazetteer = z.infer<typeof gazetteerSchema>;

export function readGazetteer(): Gazetteer {
  return gazetteerSchema.parse({ ports, closedWaters, islands, ...fairways, ...seaAreas });
}

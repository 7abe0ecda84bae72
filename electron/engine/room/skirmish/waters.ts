/** Dogger's maps for a skirmish under the land. They are drawn in table centimetres, east and south. */
import { z } from 'zod';
import waters from '../../../../assets/battles/skirmish/waters.json' with { type: 'json' };
import { onChart } from '../../battles/deployment.ts';
import { HAZARD_KINDS, type Ground, type ShoreBattery } from '../../battles/ground.ts';
import { SKIRMISH_TABLES } from '../../battles/skirmish/tables.ts';
import { YARDS_PER_CM } from '../../battles/skirmish/terms.ts';
import type { Point } from '../../plane.ts';
import { boreMmOf } from '../../ships/sailing/fitting-out.ts';

export const INSHORE_IDS = ['cove', 'sound'] as const;
export type InshoreId = (typeof INSHORE_IDS)[number];

export const MOST_BATTERY_GUNS = SKIRMISH_TABLES.shore.mostGuns;
const BAD_BATTERY = `A battery has from 1 to ${MOST_BATTERY_GUNS} guns, of 6, 18 or 24 pounds`;
/** The skirmish rules read only its guns, their bore and its arc. */
const EARTHWORK = { siting: 'usual', size: 15, gunSize: 1, rateOfFire: 1, arcDeg: 180 } as const;

/** Its guns are models on the table, each of which stands for several. */
export const batterySchema = z.strictObject({
  guns: z.int(BAD_BATTERY).min(1, BAD_BATTERY).max(MOST_BATTERY_GUNS, BAD_BATTERY),
  pounds: z.literal([6, 18, 24], BAD_BATTERY),
});

const spot = z.tuple([z.number(), z.number()]);
const berths = z.object({ courseDeg: z.number(), spots: z.array(spot).min(1) });
const mapSchema = z.object({
  name: z.string(),
  whereabouts: z.string(),
  latitudeDeg: z.number(),
  /** It lets a prize run out. */
  windFromDeg: z.number(),
  land: z.array(z.array(spot).min(3)),
  hazards: z.array(z.object({ kind: z.enum(HAZARD_KINDS), name: z.string(), at: spot })),
  battery: z.object({ name: z.string(), at: spot, facingDeg: z.number() }),
  /** The second side holds the shore. */
  berths: z.tuple([berths, berths]),
});

export const INSHORE_MAPS = z.record(z.enum(INSHORE_IDS), mapSchema).parse(waters);

/** `origin` is where the middle of the map lies on the chart. */
export function charted([x, y]: [number, number], origin: Point): Point {
  return onChart({ x: x * YARDS_PER_CM, y: y * YARDS_PER_CM }, origin);
}

export function groundOf(
  { id, battery }: { id: InshoreId; battery: z.infer<typeof batterySchema> | null },
  holder: string,
  origin: Point,
): Ground {
  const { land, hazards, battery: site } = INSHORE_MAPS[id];
  const batteries: ShoreBattery[] = (battery ? [battery] : []).map(({ guns, pounds }) => ({
    ...EARTHWORK,
    id: 'battery',
    name: site.name,
    side: holder,
    position: charted(site.at, origin),
    facingDeg: site.facingDeg,
    height: 'sea level',
    behindHill: false,
    condition: { damage: 0, gunsLost: 0 },
    guns: guns * SKIRMISH_TABLES.model.gunsAModel,
    calibreMm: boreMmOf(pounds),
    penetration: [0, 0, 0],
  }));
  return {
    land: land.map((ring) => ring.map((each) => charted(each, origin))),
    hazards: hazards.map(({ kind, name, at }) => ({ kind, name, position: charted(at, origin) })),
    channels: [],
    minefields: [],
    batteries,
    softTargets: [],
  };
}

import { z } from 'zod';
import aims from '../../../../assets/tables/objectives.json' with { type: 'json' };
import waters from '../../../../assets/tables/trade-routes.json' with { type: 'json' };
import { distance, legsOf, lengthOf, nearestOnLeg, type Point } from '../../plane.ts';
import { SAILING_TYPES } from '../../ships/sail.ts';

export const DIRECTIVE_KINDS = [
  'bombard',
  'lay mines',
  'sweep mines',
  'raid trade',
  'show the flag',
  'break out',
] as const;
/** These are met by a count: of a side's own sail brought in, or of the enemy's sail or ships taken. */
export const DEED_KINDS = ['see through', 'take sail', 'take ships'] as const;
export type DeedKind = (typeof DEED_KINDS)[number];
export type DirectiveKind = (typeof DIRECTIVE_KINDS)[number] | DeedKind;

export const placeSchema = z
  .tuple([z.number(), z.number()])
  .transform(([x, y]): Point => ({ x, y }));

const laneSchema = z.object({
  id: z.string(),
  side: z.string(),
  name: z.string(),
  /** Where its convoys gather. The track begins there, and they come back by it. */
  port: z.string(),
  /** The neutral at its far end, if there is one. */
  partner: z.string().nullable(),
  track: z.array(placeSchema).min(2),
});
type Lane = z.infer<typeof laneSchema>;

export interface TradeRoute extends Lane {
  roundTrip: Point[];
  legs: { from: Point; to: Point; nm: number }[];
  roundTripNm: number;
}

export function tradeRouteOf(lane: Lane): TradeRoute {
  const roundTrip = [...lane.track, ...lane.track.toReversed().slice(1)];
  const legs = legsOf(roundTrip).map(([from, to]) => ({ from, to, nm: distance(from, to) }));
  return { roundTrip, legs, roundTripNm: lengthOf(roundTrip), ...lane };
}

const straitSchema = z.object({
  country: z.string(),
  name: z.string(),
  position: placeSchema,
  radiusNm: z.number().positive(),
});
export type Strait = z.infer<typeof straitSchema>;

const briefSchema = z.object({
  side: z.string(),
  kind: z.enum([...DIRECTIVE_KINDS, ...DEED_KINDS]),
  title: z.string(),
  text: z.string(),
  /** With neither a place nor a port, it lies at the theatre's own place. */
  at: placeSchema.optional(),
  port: z.string().optional(),
  strength: z.number().nonnegative(),
  hours: z.int().nonnegative().default(0),
  count: z.int().positive().optional(),
  /** Those that count, where it is ships that are to be taken. */
  types: z.array(z.enum(SAILING_TYPES)).optional(),
  /** In place of the usual time allowed. */
  days: z.int().positive().optional(),
  points: z.number().positive(),
  nearHome: z.boolean().default(false),
});
export type Brief = z.infer<typeof briefSchema>;

const theatreSchema = z.object({
  id: z.string(),
  at: placeSchema,
  briefs: z.array(briefSchema).min(2),
});
export type Theatre = z.infer<typeof theatreSchema>;

/** WAR-3, WAR-4: where trade runs, and where neutrals can lay mines. */
export const { routes: TRADE_ROUTES, straits: STRAITS } = z
  .object({ routes: z.array(laneSchema.transform(tradeRouteOf)), straits: z.array(straitSchema) })
  .parse(waters);

/** WAR-3: a theatre has work for both sides. An errand is one side's alone. */
export const aimsSchema = z.object({
  theatres: z.array(theatreSchema),
  errands: z.array(briefSchema),
});
export const { theatres: THEATRES, errands: ERRANDS } = aimsSchema.parse(aims);

export interface WarWaters {
  routes: TradeRoute[];
  straits: Strait[];
  theatres: Theatre[];
  errands: Brief[];
  /** WAR-5: whether an ocean lies beyond the chart, for a cruiser war. */
  ocean: boolean;
}

const NORTH_SEA_WATERS: WarWaters = {
  routes: TRADE_ROUTES,
  straits: STRAITS,
  theatres: THEATRES,
  errands: ERRANDS,
  ocean: true,
};

export function warWatersOf({ warWaters }: { warWaters?: WarWaters }): WarWaters {
  return warWaters ?? NORTH_SEA_WATERS;
}

export function passesWithin(track: readonly Point[], mark: Point, nm: number): boolean {
  return track.some((to, index) => {
    if (index === 0) return false;
    const from = track[index - 1] ?? to;
    const clear =
      mark.x < Math.min(from.x, to.x) - nm ||
      mark.x > Math.max(from.x, to.x) + nm ||
      mark.y < Math.min(from.y, to.y) - nm ||
      mark.y > Math.max(from.y, to.y) + nm;
    return !clear && distance(mark, nearestOnLeg(mark, from, to)) <= nm;
  });
}

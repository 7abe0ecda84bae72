import { z } from 'zod';
import { pointSchema } from './scenario.ts';
import { STANCES } from './state.ts';

export const MOST_WAYPOINTS = 60;
const MOST_SPEED_KN = 60;

const forceId = z.string();
export const speedSchema = z.number().min(1).max(MOST_SPEED_KN);
export const waypointsSchema = z
  .array(pointSchema)
  .max(MOST_WAYPOINTS, `A route can have at most ${MOST_WAYPOINTS} waypoints`);

/** The minute at which to sail, if not at once. */
const sailAt = z.int().optional();

export function text(what: string, most: number): z.ZodString {
  return z.string().trim().max(most, `${what} can be at most ${most} characters long`);
}

const operationWords = {
  name: text('A name', 80).min(1, 'An operation needs a name'),
  orders: text('Written orders', 4000),
  aim: text('An aim', 400),
};

export const forceOrders = [
  z.object({
    kind: z.literal('sail'),
    forceId,
    waypoints: waypointsSchema,
    sailAt,
    /** A port to enter after the last waypoint. */
    port: z.string().nullable(),
    speedKn: speedSchema,
  }),
  z.object({
    kind: z.literal('patrol'),
    forceId,
    waypoints: waypointsSchema,
    sailAt,
    speedKn: speedSchema,
  }),
  z.object({ kind: z.literal('intercept'), forceId, reportId: z.string() }),
  z.object({ kind: z.literal('escort'), forceId, escortedId: forceId }),
  /** In line abreast along the route, and then home. */
  z.object({
    kind: z.literal('sweep'),
    forceId,
    waypoints: waypointsSchema,
    sailAt,
    speedKn: speedSchema,
    /** FOR-6: what the operation is for, if it is more than a search for the enemy. */
    purpose: z.object(operationWords).optional(),
  }),
  z.object({ kind: z.literal('shadow'), forceId, reportId: z.string() }),
  /** Both forces steer for the place, and wait there for each other. */
  z.object({
    kind: z.literal('rendezvous'),
    forceId,
    withId: forceId,
    position: pointSchema,
    merge: z.boolean(),
  }),
  /** At the last waypoint, or where it is. With no hours, until further orders. */
  z.object({
    kind: z.literal('anchor'),
    forceId,
    waypoints: waypointsSchema,
    sailAt,
    speedKn: speedSchema,
    hours: z.int().min(1).max(720).nullable(),
    purpose: z.object(operationWords).optional(),
  }),
  /** At the last waypoint, and then home. */
  z.object({
    kind: z.literal('lay mines'),
    forceId,
    waypoints: waypointsSchema,
    sailAt,
    speedKn: speedSchema,
  }),
  z.object({
    kind: z.literal('sweep mines'),
    forceId,
    waypoints: waypointsSchema,
    sailAt,
    speedKn: speedSchema,
  }),
  /** By the waypoints, if any, to an enemy port, and then home. */
  z.object({
    kind: z.literal('bombard'),
    forceId,
    waypoints: waypointsSchema,
    sailAt,
    port: z.string(),
    speedKn: speedSchema,
    /** The force sails when it must, to open fire at the first dawn that it can make. */
    atDawn: z.boolean().optional(),
    /** Shell the town, as well as the works. */
    town: z.boolean().optional(),
  }),
  z.object({ kind: z.literal('return'), forceId }),
  z.object({ kind: z.literal('dispatches'), forceId }),
  z.object({ kind: z.literal('stop'), forceId }),
  z.object({ kind: z.literal('speed'), forceId, speedKn: speedSchema }),
  z.object({ kind: z.literal('stance'), forceId, stance: z.enum(STANCES) }),
  z.object({ kind: z.literal('wireless'), forceId, silent: z.boolean() }),
  z.object({ kind: z.literal('formation'), forceId, searchLine: z.boolean() }),
  z.object({ kind: z.literal('detach'), forceId, shipIds: z.array(z.string()) }),
  z.object({ kind: z.literal('merge'), forceId, intoId: forceId }),
  z.object({
    kind: z.literal('operation'),
    forceId,
    ...operationWords,
    commander: text('A name', 80),
    breakOffLossPct: z.int().min(1).max(100),
  }),
] as const;

export const forceCommandSchema = z.discriminatedUnion('kind', forceOrders);
export type ForceCommand = z.infer<(typeof forceOrders)[number]>;

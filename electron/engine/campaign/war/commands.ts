import { z } from 'zod';
import { CONDUCTS } from '../../tables/war-tables.ts';
import { speedSchema, waypointsSchema } from '../force-commands.ts';

const forceId = z.string();
const cruiseId = z.string();

export const warCommands = [
  /** It leaves at the last waypoint if that is in row 1, and otherwise goes on to the gate. */
  z.object({
    kind: z.literal('break out'),
    forceId,
    waypoints: waypointsSchema,
    speedKn: speedSchema,
  }),
  /** With no route, the nearest that has no escort. */
  z.object({ kind: z.literal('convoy'), forceId, routeId: z.string().optional() }),
  z.object({ kind: z.literal('leave convoy'), forceId }),
  z.object({ kind: z.literal('make amends'), country: z.string() }),
  z.object({ kind: z.literal('hunt'), forceId }),
  z.object({ kind: z.literal('cruise'), cruiseId, conduct: z.enum(CONDUCTS) }),
  z.object({ kind: z.literal('come home'), cruiseId }),
] as const;

export type WarCommand = z.infer<(typeof warCommands)[number]>;

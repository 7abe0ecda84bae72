import { z } from 'zod';
import { speedSchema, waypointsSchema } from '../force-commands.ts';

export const warCommands = [
  z.object({
    kind: z.literal('break out'),
    forceId: z.string(),
    waypoints: waypointsSchema,
    speedKn: speedSchema,
  }),
  z.object({ kind: z.literal('convoy'), forceId: z.string() }),
] as const;

export type WarCommand = z.infer<(typeof warCommands)[number]>;

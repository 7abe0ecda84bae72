import { z } from 'zod';

export const fleetCommands = [
  z.object({
    kind: z.literal('transfer'),
    forceId: z.string(),
    shipIds: z.array(z.string()),
    intoId: z.string(),
  }),
] as const;

export type FleetCommand = z.infer<(typeof fleetCommands)[number]>;

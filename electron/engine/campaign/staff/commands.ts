import { z } from 'zod';

export const staffCommands = [
  z.object({ kind: z.literal('hand over'), forceId: z.string(), toAdmiralty: z.boolean() }),
  z.object({ kind: z.literal('hand over all'), toAdmiralty: z.boolean() }),
] as const;

export type StaffCommand = z.infer<(typeof staffCommands)[number]>;

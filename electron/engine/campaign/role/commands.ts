import { z } from 'zod';

export const roleCommands = [
  z.object({ kind: z.literal('role'), role: z.string().max(40) }),
] as const;

export type RoleCommand = z.infer<(typeof roleCommands)[number]>;

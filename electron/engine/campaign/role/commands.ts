import { z } from 'zod';

export const roleCommands = [
  /** A side's ID, or "umpire". */
  z.object({ kind: z.literal('role'), role: z.string().max(40) }),
  /** The umpire turns to this side's screens. */
  z.object({ kind: z.literal('desk'), side: z.string().max(40) }),
  /** WAR-3: after a sortie's verdict, into the war. */
  z.object({ kind: z.literal('carry on') }),
] as const;

export type RoleCommand = z.infer<(typeof roleCommands)[number]>;

import { z } from 'zod';
import { WHENS } from './calling.ts';

export const commerceCommands = [
  /** TRD-1: whatever is left out stays as it is. With `always`, its trade's later convoys do the same. */
  z.object({
    kind: z.literal('order convoy'),
    forceId: z.string(),
    wayId: z.string().optional(),
    when: z.enum(WHENS).optional(),
    escorted: z.boolean().optional(),
    /** It takes the place of any escort that the convoy has. */
    escortId: z.string().optional(),
    singly: z.boolean().optional(),
    always: z.boolean().optional(),
  }),
] as const;

export type CommerceCommand = z.infer<(typeof commerceCommands)[number]>;

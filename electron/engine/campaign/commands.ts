import { z } from 'zod';
import { choiceSchema } from '../battles/choice.ts';
import { businessSchema } from '../battles/frigate/rivals/shapes.ts';
import { battleOrderSchema } from '../battles/panel.ts';
import { entriesSchema } from '../battles/tabletop/boxes.ts';
import { houseRulesCommand } from '../house-rules/house-rules.ts';
import { seriesCommands } from '../room/series/commands.ts';
import { ACTIONS } from '../tables/house-tables.ts';
import { OPTION_NAMES } from '../tables/options.ts';
import { fleetCommands } from './fleet/commands.ts';
import { forceOrders } from './force-commands.ts';
import { rulingCommand } from './hand/commands.ts';
import { ownTableCommands } from './own-tables/commands.ts';
import { roleCommands } from './role/commands.ts';
import { MEETINGS } from './scenario.ts';
import { staffCommands } from './staff/commands.ts';
import { warCommands } from './war/commands.ts';

export {
  MOST_WAYPOINTS,
  speedSchema,
  waypointsSchema,
  type ForceCommand,
} from './force-commands.ts';
import { commerceCommands } from './commerce/commands.ts';

const battleId = z.string();

const battleCommands = [
  /** Begins a battle, or changes how one is being fought. The choice counts only at the beginning. */
  z.object({
    kind: z.literal('fight'),
    battleId,
    ...choiceSchema.shape,
    how: z.enum(['command', 'watch', 'result']),
  }),
  z.object({ kind: z.literal('battle order'), battleId, order: battleOrderSchema }),
  /** GPT-12, GPT-14: taking seats, sealing a letter, passing the screen, or judging. */
  z.object({ kind: z.literal('battle business'), battleId, business: businessSchema }),
  z.object({ kind: z.literal('battle turn'), battleId }),
  /** HND-4: takes a battle to the tabletop as it stands. `fight` brings it back. Under sail, the rules choose its cards. */
  z.object({ kind: z.literal('tabletop'), battleId, rules: choiceSchema.shape.rules.optional() }),
  z.object({ kind: z.literal('lock ships'), battleId, locked: z.boolean() }),
  z.object({ kind: z.literal('tabletop result'), battleId, entries: entriesSchema }),
] as const;

export const commandSchema = z.discriminatedUnion('kind', [
  /** Runs the clock to the end of the watch, or until the player is needed. */
  z.object({ kind: z.literal('advance') }),
  /** Runs the clock to the end of the watch, with the program playing both sides. */
  z.object({ kind: z.literal('delegate') }),
  z.object({ kind: z.literal('play on') }),
  z.object({
    kind: z.literal('standing order'),
    meeting: z.enum(MEETINGS),
    order: z.enum([...ACTIONS, 'ask']),
  }),
  z.object({ kind: z.literal('option'), option: z.enum(OPTION_NAMES), on: z.boolean() }),
  /** HND-2: the rules for battles that are fought without asking. With none, each takes those that suit it. */
  z.object({ kind: z.literal('battle rules'), ...choiceSchema.partial().shape }),
  houseRulesCommand,
  ...forceOrders,
  ...fleetCommands,
  ...ownTableCommands,
  ...staffCommands,
  ...warCommands,
  ...commerceCommands,
  ...roleCommands,
  rulingCommand,
  ...battleCommands,
  ...seriesCommands,
]);

export type Command = z.infer<typeof commandSchema>;
export type BattleCommand = z.infer<(typeof battleCommands)[number]>;

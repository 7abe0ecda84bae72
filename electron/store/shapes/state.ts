import { z } from 'zod';
import { RESOLVERS } from '../../engine/battles/resolvers.ts';
import type { OnScreen, OpenBattle } from '../../engine/campaign/open-battle.ts';
import { STATE_VERSION, type Campaign, type Setup } from '../../engine/campaign/state.ts';
import { upgradeState } from '../../engine/campaign/upgrade.ts';
import { FileFault } from '../faults.ts';
import type { Part } from './parts.ts';
import { checked } from './unpack-as.ts';

const versionSchema = z.object({ version: z.int().min(1).max(STATE_VERSION) });

function upgraded(body: object, setup: Setup): Campaign {
  try {
    versionSchema.parse(body);
    return upgradeState({ ...body, setup });
  } catch (cause) {
    throw new FileFault('damaged', { cause, detail: 'its position is of no known version' });
  }
}

/** With `checked`, or `checkStrictly`. */
export function checkState(state: Campaign, check: (part: Part, value: unknown) => unknown): void {
  check('state', { ...state, setup: null });
  // Until it has been checked strictly, any field may be missing.
  for (const { conduct } of (state.openBattles as Partial<OpenBattle>[] | null) ?? []) {
    const screen: Partial<OnScreen> | undefined =
      conduct?.kind === 'screen'
        ? conduct
        : conduct?.kind === 'tabletop'
          ? conduct.begun
          : undefined;
    const rules = screen?.head?.rules;
    if (rules && Object.hasOwn(RESOLVERS, rules)) check(rules, screen.battle);
  }
}

/** A stored state, checked and in today's shape. Its setup has been checked already. */
export function checkedState(body: object, setup: Setup): Campaign {
  const state = upgraded(body, setup);
  checkState(state, checked);
  return state;
}

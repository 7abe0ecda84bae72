import { RULES_IDS } from '../battles/replay.ts';

/** What the player can choose to roll himself. Each set of battle rules is a kind of its own. */
export const ROLL_KINDS = [
  'encounters',
  'wireless',
  ...RULES_IDS,
  'campaign',
  'weather',
  'own',
] as const;
export type RollKind = (typeof ROLL_KINDS)[number];

export function isBattleKind(kind: RollKind): boolean {
  return RULES_IDS.some((id) => id === kind);
}

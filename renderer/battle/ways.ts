import type { RulesChoice, RulesId } from '../../electron/api/types.ts';
import type { Sitting } from '../campaign/sitting.svelte.ts';

/** HND-2: the ways to fight a battle, in the order of their keys. */
export const WAYS = [
  { way: 'command', label: 'Command', means: 'Give the orders yourself' },
  { way: 'watch', label: 'Watch', means: 'Step in whenever you like' },
  { way: 'result', label: 'Take the result', means: 'Fought at once, unseen' },
  { way: 'tabletop', label: 'Tabletop', means: 'Fight it with your own models' },
] as const;
export type Way = (typeof WAYS)[number]['way'];

export async function takeUp(
  sitting: Sitting,
  battleId: string,
  rules: RulesId,
  way: Way,
  scale?: RulesChoice['scale'],
): Promise<boolean> {
  const taken = await sitting.order(
    way === 'tabletop'
      ? { kind: 'tabletop', battleId, rules }
      : { kind: 'fight', battleId, rules, scale, how: way },
  );
  sitting.watchedId = taken && way === 'watch' ? battleId : null;
  return taken;
}

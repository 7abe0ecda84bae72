import type { Edits } from '../../tables/edits.ts';
import type { Combatant } from '../contact.ts';
import { outfitOf } from '../outfit.ts';

/** HND-1: the rounds that she brings to a battle, for each battery of her class. */
export function roundsLeftIn({ shipClass, condition }: Combatant, edits?: Edits): number[] {
  return outfitOf(shipClass, edits).rounds.map((carried, at) =>
    Math.max(0, carried - (condition.roundsFired[at] ?? 0)),
  );
}

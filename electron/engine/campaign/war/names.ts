import { Cup } from '../../dice/cup.ts';
import type { Flag } from '../scenario.ts';
import { found } from '../sides.ts';
import type { Umpire } from '../umpire.ts';
import { booksOf } from './books.ts';

/** A prime, and longer than any list, so that stepping by it visits every name before any comes again. */
const STRIDE = 1009;

/** ENC-10: a name for a civilian. A side hears all of a flag's names before it hears one twice. */
export function nameVessel(
  { state, dice }: Umpire,
  side: string,
  flag: Flag,
  small: boolean,
): string {
  const names = small ? flag.boatNames : flag.steamerNames;
  const list = `${flag.id} ${small ? 'boats' : 'steamers'}`;
  const { christened } = booksOf(state, side);
  const met = christened[list] ?? 0;
  christened[list] = met + 1;
  const first = names.indexOf(new Cup(dice, `ENC-10/${side}`).draw(list, names));
  return found(names[(first + met * STRIDE) % names.length], `name for ${list}`);
}

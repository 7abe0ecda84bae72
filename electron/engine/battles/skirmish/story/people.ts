/** The men who mattered: officers who fell, and each side's best gunner, marksman and swordsman. */
import { MOST_COUNTED, type Feat, type Man, type Missile } from '../../sailing/deeds.ts';
import type { Duel, Wound } from '../parts.ts';
import type { Notebook } from './notebook.ts';

const MISSED: readonly Man['role'][] = ['captain', 'mate', 'helmsman'];
/** A man is mentioned for so many. */
const LEAST_MENTIONED: Record<Feat, number> = { gun: 3, musket: 2, steel: 2 };

interface Blow {
  to: Missile;
  /** The place of the ship or battery whose gun did it. */
  by?: number;
  /** The figure whose hand did it. */
  hand?: number;
}

export function isFelled(wound: Wound | null): wound is Wound {
  return wound?.health === 'down' || wound?.health === 'killed';
}

export function credit(book: Notebook, figure: number, feat: Feat): void {
  const { counts } = book;
  const { side = 0, home = 0 } = book.figures[figure] ?? {};
  const [his, best] = [`${feat} ${figure}`, `best ${feat} ${side}`];
  const count = (counts[his] = Math.min(MOST_COUNTED, (counts[his] ?? 0) + 1));
  if (count < LEAST_MENTIONED[feat] || count <= (counts[best] ?? 0)) return;
  counts[best] = count;
  book.deeds.push({ kind: 'mention', of: book.actor(home), man: book.man(figure), feat, count });
}

export function noteWound(book: Notebook, wound: Wound | null, { to, by, hand }: Blow): void {
  if (!isFelled(wound)) return;
  if (hand !== undefined) credit(book, hand, to === 'steel' ? to : 'musket');
  const [man, home = 0] = [book.man(wound.figure), book.figures[wound.figure]?.home];
  if (!MISSED.includes(man.role) || book.head.ships[home]?.shore) return;
  if (!book.admits(`down ${wound.figure}`, 1)) return;
  const fall = {
    kind: 'fell',
    man,
    killed: wound.health === 'killed',
    to,
    by: by === undefined || book.isBoat(by) ? null : book.actor(by),
    hand: hand === undefined ? null : book.man(hand),
  } as const;
  // No number of lesser men may crowd out a captain.
  if (man.role === 'captain') book.deeds.push({ who: book.actor(home), ...fall });
  else book.note(home, fall);
}

export function noteSmallArms(book: Notebook): void {
  for (const { figure, arm, wounds } of book.record.smallArms) {
    const to = arm === 'grenade carbine' ? 'grenade' : 'musket';
    const side = book.figures[figure]?.side;
    for (const wound of wounds) {
      const isEnemy = book.figures[wound.figure]?.side !== side;
      noteWound(book, wound, { to, ...(isEnemy && { hand: figure }) });
    }
  }
}

export function noteMelee(book: Notebook, duels: readonly Duel[]): void {
  for (const { boarder, defender, wound } of duels) {
    noteWound(book, wound, { to: 'steel', hand: wound?.figure === boarder ? defender : boarder });
  }
}

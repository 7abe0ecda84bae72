import type { SailingClass } from '../../electron/api/types.ts';

type Sail = SailingClass['sail'];

/** From so many guns she has a second deck of them, and then a third. */
const DECKS_FROM_GUNS = [50, 90];

export function decksOf({ ratedGuns }: Sail): number {
  return 1 + DECKS_FROM_GUNS.filter((guns) => ratedGuns >= guns).length;
}

/** The campaign only counts lost masts, so the aftermost are drawn as gone. */
export function standingOf({ masts }: Sail, mastsLost: number): boolean[] {
  return Array.from({ length: masts }, (_, mast) => mast < masts - mastsLost);
}

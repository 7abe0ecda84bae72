/** The leaves that make up a day, a chapter or a battle, to be shared. */
import type { DiaryContents, Leaf } from '../../../electron/api/types.ts';
import { placeOf } from './paging.ts';

/** Both are included. With no `toLeaf` it runs to the end. */
export interface Stretch {
  fromLeaf: string;
  toLeaf?: string;
}

export interface Shelved {
  contents: Pick<DiaryContents, 'days' | 'chapters'>;
  leavesAt: (place: number) => Promise<Leaf[]>;
}

export function stretchOf(leaves: readonly Leaf[]): Stretch | undefined {
  const [first, last] = [leaves[0], leaves.at(-1)];
  return first && last && { fromLeaf: first.id, toLeaf: last.id };
}

export function battleOf(leaf: Leaf): string | null {
  if (leaf.kind === 'note') return leaf.sitting?.battleId ?? null;
  return 'battleId' in leaf ? leaf.battleId : null;
}

/** From the contact, which may be on the day before, to the last leaf that tells of it. */
export async function battleStretch(
  { leavesAt }: Shelved,
  battleId: string,
  place: number,
): Promise<Stretch | undefined> {
  const leaves = (await Promise.all([place - 1, place, place + 1].map(leavesAt))).flat();
  const own = leaves.filter((leaf) => battleOf(leaf) === battleId);
  const began = own.find((leaf) => leaf.kind === 'battle')?.report.plan?.from ?? Infinity;
  const first = leaves.find((leaf) => leaf.at >= began || leaf === own[0]);
  return first && stretchOf([first, ...own]);
}

export async function chapterStretch(
  { contents: { days, chapters }, leavesAt }: Shelved,
  chapterId: string,
): Promise<Stretch> {
  const next = chapters[chapters.findIndex(({ id }) => id === chapterId) + 1];
  if (!next) return { fromLeaf: chapterId };
  for (let place = placeOf(days, next.day); place >= 0; place--) {
    const leaves = await leavesAt(place);
    const end = leaves.findIndex(({ id }) => id === next.id);
    const last = (end < 0 ? leaves : leaves.slice(0, end)).at(-1);
    if (last) return { fromLeaf: chapterId, toLeaf: last.id };
  }
  return { fromLeaf: chapterId, toLeaf: chapterId };
}

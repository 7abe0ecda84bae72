import type { DiaryContents, Stretch } from '../../../electron/api/types.ts';

export interface NamedStretch {
  name: string;
  stretch: Stretch;
}

export const UNPOSTED: Stretch = { from: 'unposted', to: 'present' };

/** Those that can be chosen by name. */
export function stretchesOf({ chapters, posted }: DiaryContents): NamedStretch[] {
  const ofChapters = chapters.map(({ id, title }, index): NamedStretch => {
    const next = chapters[index + 1];
    const to = next ? { before: next.id } : 'present';
    return { name: `Chapter: ${title}`, stretch: { from: { leafId: id }, to } };
  });
  return [
    { name: posted ? 'All since the last post' : 'All so far', stretch: UNPOSTED },
    { name: 'The whole diary', stretch: { from: 'beginning', to: 'end' } },
    ...ofChapters,
  ];
}

export function isSame(one: Stretch, other: Stretch): boolean {
  return JSON.stringify([one.from, one.to]) === JSON.stringify([other.from, other.to]);
}

import type { DiaryContents, Stretch } from '../../../electron/api/types.ts';
import { isEarlier } from '../earlier/earlier.ts';

export interface NamedStretch {
  name: string;
  stretch: Stretch;
}

export const UNPOSTED: Stretch = { from: 'unposted', to: 'present' };

/** Those that can be chosen by name. */
export function stretchesOf({ chapters, posted }: DiaryContents): NamedStretch[] {
  const ofChapters = chapters.map(({ id, title, turn }, index): NamedStretch => {
    const next = chapters[index + 1];
    const usual = next ? { before: next.id } : 'present';
    const to = isEarlier({ turn }) && !(next && isEarlier(next)) ? 'first turn' : usual;
    return { name: `Chapter: ${title}`, stretch: { from: { leafId: id }, to } };
  });
  const hasEarlier = chapters.some(isEarlier);
  const earlier: NamedStretch = {
    name: 'The earlier chapters',
    stretch: { from: 'beginning', to: 'first turn' },
  };
  return [
    { name: posted || hasEarlier ? 'All since the last post' : 'All so far', stretch: UNPOSTED },
    { name: 'The whole diary', stretch: { from: 'beginning', to: 'end' } },
    ...(hasEarlier ? [earlier] : []),
    ...ofChapters,
  ];
}

export function isSame(one: Stretch, other: Stretch): boolean {
  return JSON.stringify([one.from, one.to]) === JSON.stringify([other.from, other.to]);
}

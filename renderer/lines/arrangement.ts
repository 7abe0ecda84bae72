import type { LineOfPlay, Minute } from '../../electron/api/types.ts';
import { clock, shortDay } from '../words.ts';

export interface Stretch {
  from: Minute;
  to: Minute;
}

export function moment(at: Minute): string {
  return `${shortDay(at)}, ${clock(at)}`;
}

export function titleOf({ name, current, parted }: LineOfPlay): string {
  if (name !== null) return name;
  return current || !parted ? 'The present line' : `The line from ${moment(parted.at)}`;
}

/** "Parted from “Bold stroke” on Sat 29 Apr, 08:00". */
export function partingOf({ parted }: LineOfPlay, lines: readonly LineOfPlay[]): string | null {
  const parent = lines.find(({ id }) => id === parted?.from);
  if (!parted || !parent) return null;
  const unnamed = parent.current ? 'the present line' : 'an unnamed line';
  return `Parted from ${parent.name === null ? unnamed : `“${parent.name}”`} on ${moment(parted.at)}`;
}

function latestFirst(one: LineOfPlay, other: LineOfPlay): number {
  return (other.parted?.at ?? 0) - (one.parted?.at ?? 0);
}

export function groupsOf(
  lines: readonly LineOfPlay[],
): Record<'current' | 'named' | 'unnamed' | 'twigs', LineOfPlay[]> {
  const others = lines.filter(({ current }) => !current).sort(latestFirst);
  return {
    current: lines.filter(({ current }) => current),
    named: others.filter(({ name }) => name !== null),
    unnamed: others.filter(({ name, twig }) => name === null && !twig),
    twigs: others.filter(({ twig }) => twig),
  };
}

/** From the beginning to as far as any line has been played. */
export function stretchOf(began: Minute, lines: readonly LineOfPlay[]): Stretch {
  return { from: began, to: lines.reduce((to, { reaches }) => Math.max(to, reaches), began + 1) };
}

export function alongPct({ from, to }: Stretch, at: Minute): number {
  return (100 * (at - from)) / (to - from);
}

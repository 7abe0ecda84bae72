import { distance } from '../../engine/plane.ts';
import { boxAround } from './box.ts';
import type { Leg } from './types.ts';

/** All that one force sailed on a chart. */
export interface Voyage extends Pick<Leg, 'own' | 'side' | 'force'> {
  /** Each is unbroken. A force that has been off the chart begins another. */
  passages: Leg[][];
  /** From corner to corner of the water that it covered. */
  spanNm: number;
}

const JOINED_WITHIN_NM = 0.5;

function goesOn(passage: readonly Leg[], { points: [start] }: Leg): boolean {
  const end = passage.at(-1)?.points.at(-1);
  return end !== undefined && start !== undefined && distance(end, start) <= JOINED_WITHIN_NM;
}

/** Those that ranged furthest come first. */
export function voyagesOf(legs: readonly Leg[]): Voyage[] {
  const voyages = new Map<string, Voyage>();
  for (const leg of legs) {
    const { own, side, force } = leg;
    const key = `${side}\n${force ?? ''}`;
    const voyage = voyages.get(key) ?? { own, side, force, passages: [], spanNm: 0 };
    voyages.set(key, voyage);
    const passage = voyage.passages.at(-1);
    if (passage && goesOn(passage, leg)) passage.push(leg);
    else voyage.passages.push([leg]);
  }
  for (const voyage of voyages.values()) {
    const box = boxAround(voyage.passages.flat().flatMap(({ points }) => points));
    voyage.spanNm = Math.hypot(box.right - box.left, box.bottom - box.top);
  }
  return [...voyages.values()].sort((a, b) => b.spanNm - a.spanNm);
}

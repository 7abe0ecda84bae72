/** Room for a new leaf among those of its day. */
import type { Spot } from '../../engine/campaign/writing.ts';

/** Of the room that is left after a leaf. It is small, so that hundreds can follow one by one. */
const SHARE_OF_ROOM = 1 / 16;

/** It stays short of the next whole place, which is kept for what Dogger may yet write. */
export function spotAfter({ at, turn, place }: Spot, next?: Spot): Spot {
  const whole = Math.floor(place) + 1;
  if (next?.at === at && next.place < whole) return { at, turn, place: (place + next.place) / 2 };
  return { at, turn, place: place + (whole - place) * SHARE_OF_ROOM };
}

export function spotBefore(leaf: Spot, previous?: Spot): Spot {
  const { at, turn, place } = leaf;
  if (previous?.at === at) return { ...spotAfter(previous, leaf), turn };
  return { at, turn, place: Math.min(place, 0) - 1 };
}

export function spotAtPresent(today: readonly Spot[], present: Omit<Spot, 'place'>): Spot {
  const last = today.findLast(({ at }) => at === present.at);
  return { ...present, place: last ? spotAfter(last).place : -1 };
}

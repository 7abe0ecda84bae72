import type { Sitting } from '../../campaign/sitting.svelte.ts';
import type { Destination } from './diary.svelte.ts';

function keyOf({ id }: Sitting): string {
  return `bookmark ${id}`;
}

export function leaveBookmark(sitting: Sitting, day: number, offsetPx: number): void {
  localStorage.setItem(keyOf(sitting), [sitting.desk.revision, day, offsetPx].join(' '));
}

/** Once the campaign has moved, the reader wants what is new. */
export function bookmarkOf(sitting: Sitting): Destination | null {
  const [revision, day, offsetPx] = localStorage.getItem(keyOf(sitting))?.split(' ') ?? [];
  if (revision !== sitting.desk.revision) return null;
  return { day: Number(day), offsetPx: Number(offsetPx) };
}

import type { Minute } from '../../clock.ts';
import { portOf } from '../sides.ts';
import type { Seen } from '../view.ts';
import type { Berth } from './books.ts';
import { mend } from './damage.ts';

export interface Turn {
  berth: Berth;
  begins: Minute;
  ready: Minute;
}

export function queueAt({ state }: Seen, port: string): Berth[] {
  return state.fleet.berths.filter((berth) => berth.port === port);
}

/** Gives a job to the dock that is first free, and says when it begins. */
export function book(freeAt: Minute[], workMin: number): Minute {
  const begins = Math.min(...freeAt);
  freeAt[freeAt.indexOf(begins)] = begins + workMin;
  return begins;
}

/** FOR-4: when each ship's turn comes, and when each dock is free after them all. */
export function timetableAt(world: Seen, port: string): { turns: Turn[]; freeAt: Minute[] } {
  const { now } = world.state;
  const freeAt = Array.from({ length: portOf(world, port).docks }, () => now);
  const turns = queueAt(world, port).map((berth) => {
    const leftMin = berth.workMin - (now - (berth.began ?? now));
    const next = book(freeAt, leftMin);
    return { berth, begins: berth.began ?? next, ready: next + leftMin };
  });
  return { turns, freeAt };
}

/** What has been done to her stays done. */
export function stopWork(berth: Berth, now: Minute): void {
  if (berth.began === null) return;
  const doneMin = Math.min(berth.workMin, now - berth.began);
  mend(berth.ship, doneMin / berth.workMin);
  berth.workMin -= doneMin;
  berth.began = null;
}

/** The head of the queue has the docks, and the rest wait. */
export function fillDocks(world: Seen, port: string): void {
  const { now } = world.state;
  const { docks } = portOf(world, port);
  for (const [place, berth] of queueAt(world, port).entries()) {
    if (place < docks) berth.began ??= now;
    else stopWork(berth, now);
  }
}

export function moveInQueue(world: Seen, berth: Berth, place: number): void {
  const { fleet } = world.state;
  const queue = queueAt(world, berth.port).filter((other) => other !== berth);
  const elsewhere = fleet.berths.filter(({ port }) => port !== berth.port);
  fleet.berths = [...elsewhere, ...queue.toSpliced(place, 0, berth)];
  fillDocks(world, berth.port);
}

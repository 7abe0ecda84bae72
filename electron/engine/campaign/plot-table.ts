import type { Minute } from '../clock.ts';
import { escortsIn, underWay } from './force.ts';
import { sightingsOn, type Pair, type Sighting } from './sighting.ts';
import type { Force } from './state.ts';
import { beginStride, stillHolds, type Stride } from './stride.ts';
import type { Umpire } from './umpire.ts';

/** The strides of the forces under way, and the sightings that they lead to. It lasts for one step. */
export class PlotTable {
  readonly #umpire: Umpire;
  readonly #strides = new Map<Force, Stride>();
  #sightings: Sighting[] = [];

  constructor(umpire: Umpire) {
    this.#umpire = umpire;
  }

  /** Gives every force under way a stride, and says when the first of them is due to be moved. */
  plot(): Minute {
    const strides = this.#strides;
    const forces = underWay(this.#umpire.state);
    this.#dropLapsed(forces);
    const escorts = escortsIn(this.#umpire.state);
    let due = Infinity;
    for (const force of forces) {
      const stride = strides.get(force) ?? this.#begin(force, escorts);
      due = Math.min(due, stride.ends);
    }
    for (const { at } of this.#sightings) due = Math.min(due, at);
    return due;
  }

  /** Whether a force is in mid-stride, so that its position is not yet that of this minute. */
  isBehind(force: Force): boolean {
    return this.#strides.has(force);
  }

  /** Ends the strides that are due at this minute. Forces in touch are all moved together. */
  takeDue(): { strides: Stride[]; pairs: Pair[] } {
    const { now, player } = this.#umpire.state;
    const all = [...this.#strides.values()];
    const sighted = this.#sightings.filter(({ at }) => at <= now).map(({ strides }) => strides);
    const together =
      sighted.length > 0 ||
      all.some(({ force, inTouch, ends }) => inTouch && force.side === player && ends <= now);
    const strides = all.filter(
      (stride) =>
        stride.ends <= now ||
        (together && stride.inTouch) ||
        sighted.some((pair) => pair.includes(stride)),
    );
    for (const { force } of strides) this.#strides.delete(force);
    return { strides, pairs: sighted.map(([one, other]) => [one.force, other.force]) };
  }

  /** Ends every stride, as the clock stops. */
  takeAll(): Stride[] {
    this.#dropLapsed(underWay(this.#umpire.state));
    const strides = [...this.#strides.values()];
    this.#strides.clear();
    return strides;
  }

  /** Forgets the strides that a rule has ended, and the sightings of any stride that is over. */
  #dropLapsed(steering: readonly Force[]): void {
    const strides = this.#strides;
    let holding = 0;
    for (const force of steering) {
      const stride = strides.get(force);
      if (stride && stillHolds(stride)) holding++;
    }
    if (holding < strides.size) {
      const forces = new Set(steering);
      for (const [force, stride] of strides) {
        if (!stillHolds(stride) || !forces.has(force)) strides.delete(force);
      }
    }
    this.#sightings = this.#sightings.filter((sighting) =>
      sighting.strides.every((stride) => strides.get(stride.force) === stride),
    );
  }

  #begin(force: Force, escorts: Force[]): Stride {
    const stride = beginStride(this.#umpire, force, escorts);
    this.#sightings.push(...sightingsOn(this.#umpire, stride, this.#strides.values()));
    this.#strides.set(force, stride);
    return stride;
  }
}

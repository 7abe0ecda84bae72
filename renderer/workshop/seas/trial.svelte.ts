import type { Point, Sea, TrialRoute } from '../../../electron/api/types.ts';
import { call, messageOf } from '../../client.ts';

/** A route that is tried on the sea as it stands. Places are in squares. */
export class Trial {
  ends = $state.raw<(Point | undefined)[]>([undefined, undefined]);
  route = $state.raw<TrialRoute | null>(null);
  refusal = $state<string | null>(null);

  /** It is tried again whenever the sea changes. With no sea, it waits. */
  constructor(seaOf: () => Sea | null) {
    $effect(() => {
      const [sea, from, to] = [seaOf(), this.ends[0], this.ends[1]];
      let isWanted = true;
      this.route = this.refusal = null;
      if (sea && from && to) {
        call('trySeaRoute', { sea, from, to }).then(
          (route) => isWanted && (this.route = route),
          (error: unknown) => isWanted && (this.refusal = messageOf(error)),
        );
      }
      return () => (isWanted = false);
    });
  }

  choose(end: number, at: Point | undefined): void {
    this.ends = this.ends.with(end, at);
  }

  click(at: Point): void {
    const [from, to] = this.ends;
    this.ends = from && !to ? [from, at] : [at, undefined];
  }
}

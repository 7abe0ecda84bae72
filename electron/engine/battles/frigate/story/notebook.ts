import type { ReplayHead, ReplayTurn } from '../../replay.ts';
import { DeedBook } from '../../sailing/notebook.ts';
import type { FrigateTurn, StateShown } from '../parts.ts';
import type { Notes } from './notes.ts';

/** One turn of a frigate action, and the deeds that are found in it. */
export class Notebook extends DeedBook {
  constructor(
    head: ReplayHead,
    turn: ReplayTurn,
    readonly record: FrigateTurn,
    readonly notes: Notes,
  ) {
    super(head, turn, notes.counts, record.wind.calm ? null : record.wind.fromDeg);
  }

  stateOf(place: number): StateShown | undefined {
    return this.turn.damage.find(({ ship }) => ship === place)?.under?.frigate;
  }

  isFighting(place: number): boolean {
    return this.stateOf(place)?.lost === null;
  }
}

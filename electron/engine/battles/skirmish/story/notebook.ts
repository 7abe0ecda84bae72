import type { ReplayHead, ReplayTurn } from '../../replay.ts';
import type { Man } from '../../sailing/deeds.ts';
import { DeedBook } from '../../sailing/notebook.ts';
import { ROLES } from '../design.ts';
import type { FigureShown, SkirmishTurn, StateShown } from '../parts.ts';
import type { Notes } from './notes.ts';

/** One turn of a skirmish, and the deeds that are found in it. */
export class Notebook extends DeedBook {
  readonly figures: readonly FigureShown[];

  constructor(
    head: ReplayHead,
    turn: ReplayTurn,
    readonly record: SkirmishTurn,
    readonly notes: Notes,
  ) {
    super(head, turn, notes.counts, record.wind.calm ? null : record.wind.fromDeg);
    this.figures = head.under?.skirmish?.figures ?? [];
  }

  stateOf(place: number): (StateShown & { kind: 'ship' }) | undefined {
    const state = this.turn.damage.find(({ ship }) => ship === place)?.under?.skirmish;
    return state?.kind === 'ship' ? state : undefined;
  }

  isFighting(place: number): boolean {
    return this.stateOf(place)?.lost === null;
  }

  /** She was lost in an earlier turn, or earlier in this one. */
  isPrize(place: number): boolean {
    return this.timesNoted('lost', place) > this.timesNoted('retaken', place);
  }

  isBoat(place: number): boolean {
    return place >= this.head.ships.length;
  }

  /** For a boat, the ship that she belongs to. */
  shipOf(place: number): number {
    return this.notes.owners[place - this.head.ships.length] ?? place;
  }

  /** "launch". */
  boatName(place: number): string {
    const { name = '' } = this.head.under?.skirmish?.boats[place - this.head.ships.length] ?? {};
    const hers = `${this.actor(this.shipOf(place)).name}’s `;
    return name.startsWith(hers) ? name.slice(hers.length) : 'boat';
  }

  man(figure: number): Man {
    const { name = null, role = 'seaman', side = 0 } = this.figures[figure] ?? {};
    return { side: this.sideId(side), role, name };
  }

  /** The first in rank. */
  leaderOf(figures: readonly number[]): Man | null {
    const men = figures.map((figure) => this.man(figure));
    return men.sort((a, b) => ROLES.indexOf(a.role) - ROLES.indexOf(b.role))[0] ?? null;
  }

  /** As the turn ends. */
  figuresOn(place: number): number[] {
    return this.record.figures.flatMap(({ on }, figure) => (on === place ? [figure] : []));
  }
}

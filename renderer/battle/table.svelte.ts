import { createContext } from 'svelte';
import type { Replay, ReplayTurn } from '../../electron/api/types.ts';
import type { Playback } from './playback.svelte.ts';
import type { TableRules } from './rules.ts';
import { standingsAt, type Standing } from './standings.ts';
import { careersOf, ownSideOf, turnAt, type Career } from './timeline.ts';

/** What lies on the battle table at the turn in view, and which ship is chosen. */
export class Table {
  readonly playback: Playback;
  readonly rules: TableRules;
  readonly side: number;
  readonly replay: Replay;
  readonly careers: Career[];
  readonly now: ReplayTurn;
  readonly standings: Standing[];
  chosen = $state(0);
  /** Of the chosen ship's weapons, the one whose reach is drawn. */
  weapon = $state(0);

  constructor(replay: () => Replay, ownSide: string, playback: Playback, rules: TableRules) {
    this.playback = playback;
    this.rules = rules;
    this.side = ownSideOf(replay(), ownSide);
    this.replay = $derived(rules.withBoats?.(replay()) ?? replay());
    this.careers = $derived(careersOf(this.replay, this.side));
    this.now = $derived(turnAt(this.replay, playback.turn));
    this.standings = $derived(
      standingsAt(this.replay, playback.turn).map((each) => this.rules.restate?.(each) ?? each),
    );
    this.choose(replay().ships.findIndex(({ side }) => side === this.side));
  }

  choose(ship: number): void {
    this.chosen = Math.max(0, ship);
    this.weapon = 0;
  }
}

export const [getTable, setTable] = createContext<Table>();

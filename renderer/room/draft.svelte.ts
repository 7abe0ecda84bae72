import type { RoomBattle, RulesId } from '../../electron/api/types.ts';
import { BUILDER_ADDRESS } from '../address.ts';
import { emptyBattleUnder, keepDesignsInUse } from './brick/edits.ts';
import { emptyBattle } from './edits.ts';

const STORAGE_KEY = 'dogger battle draft 1';

/** The battle that is being built. It outlasts a visit to another screen, and a reload. */
class Draft {
  battle = $state.raw(kept());
  #past = $state.raw<RoomBattle[]>([]);
  #future = $state.raw<RoomBattle[]>([]);
  #gesture: string | undefined;

  /** How many there are to undo. */
  get steps(): number {
    return this.#past.length;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Changes in a row that name the same `gesture`, such as typing in one box, are one step to undo. */
  replace(battle: RoomBattle, gesture?: string): void {
    if (JSON.stringify(battle) === JSON.stringify(this.battle)) return;
    if (gesture === undefined || gesture !== this.#gesture)
      this.#past = [...this.#past, this.battle];
    this.#future = [];
    this.#show(battle, gesture);
  }

  /** The edit is made on a copy, as one step to undo. */
  change(edit: (battle: RoomBattle) => unknown, gesture?: string): void {
    const battle = structuredClone(this.battle);
    edit(battle);
    keepDesignsInUse(battle);
    this.replace(battle, gesture);
  }

  undo(): void {
    const battle = this.#past.at(-1);
    if (!battle) return;
    this.#past = this.#past.slice(0, -1);
    this.#future = [...this.#future, this.battle];
    this.#show(battle);
  }

  redo(): void {
    const battle = this.#future.at(-1);
    if (!battle) return;
    this.#future = this.#future.slice(0, -1);
    this.#past = [...this.#past, this.battle];
    this.#show(battle);
  }

  #show(battle: RoomBattle, gesture?: string): void {
    this.#gesture = gesture;
    this.battle = battle;
    try {
      localStorage.setItem(STORAGE_KEY, JSON.stringify(battle));
    } catch {
      // A browser may refuse storage. The draft then lasts as long as the page.
    }
  }
}

function kept(): RoomBattle {
  try {
    return (
      (JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '') as RoomBattle | null) ?? emptyBattle()
    );
  } catch {
    return emptyBattle();
  }
}

export const draft = new Draft();

/** Undo, in the builder, brings back whatever was being built before. */
export function openInBuilder(battle: RoomBattle): void {
  draft.replace(battle);
  location.hash = BUILDER_ADDRESS;
}

/** For the way into the builder. A draft under other rules is set aside, and Undo brings it back. */
export function draftUnder(rules: RulesId): void {
  if (draft.battle.rules !== rules) draft.replace(emptyBattleUnder(rules));
}

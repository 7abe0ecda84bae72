import type { Input, Output } from '../../electron/api/types.ts';
import type { Sitting } from '../campaign/sitting.svelte.ts';
import { call } from '../client.ts';

type When = Input<'deskAtTurn'>['when'];

/** The past turn that is being looked at. */
export class LookingBack {
  /** Null until the first has come. */
  shown = $state.raw<Output<'deskAtTurn'> | null>(null);
  readonly #sitting: Sitting;
  #wanted: When | null = null;

  constructor(sitting: Sitting) {
    this.#sitting = sitting;
  }

  /** One request at a time, each for the latest wish, so that a long drag asks for little. */
  async goTo(when: When): Promise<void> {
    const isAsking = this.#wanted !== null;
    this.#wanted = when;
    if (isAsking) return;
    for (let asked: When | null = null; asked !== this.#wanted;) {
      asked = this.#wanted;
      const found = call('deskAtTurn', { id: this.#sitting.id, when: asked });
      this.shown = (await this.#sitting.attempt(found)) ?? this.shown;
    }
    this.#wanted = null;
  }
}

import type { Table } from '../table.svelte.ts';

/** What the player is looking into. The plan, the card and the tray share it. */
export class Eye {
  /** The figure under the pointer, or in focus. */
  figure = $state<number | null>(null);
  /** The moment of the coming move that is shown. With null, it is the shots that the orders will fire. */
  step = $state<number | null>(null);
  /** The guns that the tray gives orders to: all, those of one mount, or one by its place. */
  guns = $state('all');
  mustering = $state(false);

  readonly point = (key: string | null): void => {
    this.figure = key === null ? null : Number(key);
  };
}

const EYES = new WeakMap<Table, Eye>();

export function eyeOn(table: Table): Eye {
  const eye = EYES.get(table) ?? new Eye();
  EYES.set(table, eye);
  return eye;
}

import { tick } from 'svelte';
import {
  addressOf,
  backupsAddressOf,
  pastAddressOf,
  readAddress,
  TAB_KEYS,
  TABS,
} from '../address.ts';
import type { Plotter } from '../chart/plotter.svelte.ts';
import { latestBattle } from '../log/arrangement.ts';
import { crossTheTable, reachOut } from '../role/desks.ts';
import type { Hand } from '../role/hand/hand.svelte.ts';
import { controlFor, declaredAction, type Keymap } from './keystrokes.ts';
import type { Sitting } from './sitting.svelte.ts';

const DISMISSING = [' ', 'escape'];
const NOTHING_TO_PUT_BACK =
  'There is nothing to put back. To undo a move of the war, use the arrow beside the clock.';

/** Lets the clock run, or leads to the battle that holds it. A plotted route is ordered first. */
export async function moveOn(
  sitting: Sitting,
  plotter: Plotter,
  pace: 'watch' | 'run',
): Promise<void> {
  if (!sitting.free || (plotter.draft && !(await plotter.giveOrder()))) return;
  sitting.sheet = null;
  location.hash = addressOf(sitting.id);
  if (sitting.waitingBattle) {
    sitting.showBattle(sitting.waitingBattle.id);
    return;
  }
  await (pace === 'run' ? sitting.play('run') : sitting.order({ kind: 'advance' }));
}

export function lookBack(sitting: Sitting): void {
  sitting.sheet = null;
  location.hash = pastAddressOf(sitting.id);
}

/** The keys of an open campaign. */
export class Keyboard {
  readonly #sitting: Sitting;
  readonly #plotter: Plotter;
  readonly #showKeys: () => void;
  readonly #hand: Hand;

  constructor(sitting: Sitting, plotter: Plotter, showKeys: () => void, hand: Hand) {
    this.#hand = hand;
    this.#sitting = sitting;
    this.#plotter = plotter;
    this.#showKeys = showKeys;
  }

  readonly actionFor: Keymap = ({ key, commanded, shifted }) => {
    if (this.#sitting.battleId !== null) return undefined;
    return commanded ? this.#history(key, shifted) : this.#plain(key);
  };

  #history(key: string, shifted: boolean): (() => unknown) | undefined {
    const sitting = this.#sitting;
    const { canUndo, canRedo } = sitting.desk;
    if (key === 'z' && !shifted) {
      // The last thing done in the diary was writing, and a move undone there might go unseen.
      if (readAddress(location.hash)?.tab === 'diary' && sitting.sheet === null) {
        return declaredAction('z') ?? (() => (sitting.notice = { text: NOTHING_TO_PUT_BACK }));
      }
      return () => canUndo && sitting.play('undo');
    }
    if (key === 'z' || key === 'y') return () => canRedo && sitting.play('redo');
    return undefined;
  }

  #plain(key: string): (() => unknown) | undefined {
    const sitting = this.#sitting;
    const plotter = this.#plotter;
    if (sitting.briefing && DISMISSING.includes(key)) return () => sitting.takeUp();
    const declared = declaredAction(key);
    if (declared) return declared;
    const tab = TABS.find((name) => TAB_KEYS[name].toLowerCase() === key);
    if (tab) {
      return () => {
        sitting.sheet = null;
        location.hash = addressOf(sitting.id, tab);
      };
    }

    const actions: Record<string, () => unknown> = {
      ' ': () => moveOn(sitting, plotter, 'run'),
      n: () => moveOn(sitting, plotter, 'watch'),
      '[': () => plotter.selectNext(-1),
      ']': () => plotter.selectNext(1),
      r: () => this.#plotByName(),
      b: () => {
        const battleId =
          sitting.desk.view.battles[0]?.id ?? latestBattle(sitting.desk.log)?.battleId;
        if (battleId) sitting.showBattle(battleId);
      },
      h: () => (sitting.briefing ? (sitting.sheet = null) : sitting.lay('briefing')),
      l: () => (sitting.sheet === 'lines' ? (sitting.sheet = null) : sitting.lay('lines')),
      g: () => lookBack(sitting),
      k: () => (location.hash = backupsAddressOf(sitting.id, { playing: true })),
      u: () => crossTheTable(sitting, plotter),
      q: () => reachOut(sitting, plotter, this.#hand),
      '?': this.#showKeys,
    };
    return actions[key];
  }

  async #plotByName(): Promise<void> {
    this.#plotter.beginAfresh();
    await tick();
    controlFor('r')?.focus();
  }
}

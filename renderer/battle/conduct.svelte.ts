import { createContext } from 'svelte';
import type {
  BattleOrder,
  BattleSheet,
  BattleView,
  Business,
  DicePrompt,
  RollAddress,
  RulesChoice,
} from '../../electron/api/types.ts';
import type { Sitting } from '../campaign/sitting.svelte.ts';
import { call, messageOf } from '../client.ts';
import { addressIn } from '../dice/sources.ts';
import { MS_PER_TURN, Playback } from './playback.svelte.ts';
import { joinSheets } from './sheet.ts';
import { takeUp, type Way } from './ways.ts';

export type Stage = 'contact' | 'tabletop' | 'table' | 'report' | 'fetching';

/** HND-2: one battle in front of the player, and every way of moving it on. */
export class Conduct {
  readonly battleId: string;
  readonly sitting: Sitting;
  readonly playback = new Playback();
  sheet = $state.raw<BattleSheet | null>(null);
  problem = $state<string | null>(null);
  /** Once the battle is over: the table is in view, and not the report. */
  replaying = $state(false);
  /** The player is only looking on, so he is shown no orders. */
  onlooker = $state(false);
  /** Of several people at the screen, the one who has it. It is never stored, so a restart asks again. */
  seat = $state<number>();
  /** Gives any order that is still being set, before the battle moves. */
  settle: () => void = () => undefined;
  #pending = $state(0);
  #turning = false;
  #fetchedAt: string | null = null;
  /** Moves wait their turn, so that none is dropped however fast the keys come. */
  #queue: Promise<unknown> = Promise.resolve();

  constructor(sitting: Sitting, battleId: string) {
    this.sitting = sitting;
    this.battleId = battleId;
  }

  get open(): BattleView | undefined {
    return this.sitting.desk.view.battles.find(({ id }) => id === this.battleId);
  }

  /** The turn that is being fought waits for the player's dice. */
  get prompt(): DicePrompt | undefined {
    const { prompt } = this.sitting.thrower;
    return prompt?.battleId === this.battleId ? prompt : undefined;
  }

  get busy(): boolean {
    return this.#pending > 0;
  }

  get watching(): boolean {
    return this.sitting.watchedId === this.battleId;
  }

  get stage(): Stage {
    const conduct = this.open?.conduct;
    if (conduct === 'undecided') return 'contact';
    if (conduct === 'tabletop') return 'tabletop';
    if (!this.sheet) return 'fetching';
    const { report, replay } = this.sheet;
    return !report || (this.replaying && replay) ? 'table' : 'report';
  }

  addressOf(roll: object): RollAddress {
    return { ...addressIn(this.battleId, this.sheet?.replay ?? null, roll), seat: this.seat };
  }

  /** Catches up with the desk, whoever has moved it. */
  refresh(): Promise<void> {
    return this.#inTurn(() => Promise.resolve());
  }

  give(order: BattleOrder): Promise<void> {
    return this.#inTurn(async () => {
      if (await this.sitting.order({ kind: 'battle order', battleId: this.battleId, order })) {
        this.playback.goTo(this.playback.lastTurn);
      }
    });
  }

  /** Says whether it was done. */
  async transact(business: Business): Promise<boolean> {
    const { sitting, battleId } = this;
    let done = false;
    this.settle();
    await this.#inTurn(async () => {
      done = await sitting.order({ kind: 'battle business', battleId, business });
    });
    return done;
  }

  takeSeat(seat: number): Promise<void> {
    return this.#inTurn(() => {
      this.seat = seat;
      this.#fetchedAt = null;
      return Promise.resolve();
    });
  }

  /** A second press while a turn is on its way is dropped, so a double click plays one. */
  async play(pace: 'turn' | 'on'): Promise<void> {
    const { sitting, battleId } = this;
    if (this.#turning || this.prompt) return;
    this.#turning = true;
    this.replaying = true;
    this.settle();
    await this.#inTurn(async () => {
      if (!this.open) return;
      const moved = await (pace === 'on'
        ? sitting.fightOn(battleId)
        : sitting.order({ kind: 'battle turn', battleId }));
      if (!moved) this.pause();
    });
    this.#turning = false;
  }

  /** While the battle is being watched, a turn follows each turn. It returns the way to stop. */
  keepWatching(): () => void {
    const timer = setInterval(() => {
      if (this.open && this.playback.atLast) void this.play('turn');
      else this.pause();
    }, MS_PER_TURN);
    return () => clearInterval(timer);
  }

  pause(): void {
    this.sitting.watchedId = null;
  }

  resume(): void {
    this.playback.goTo(this.playback.lastTurn);
    this.sitting.watchedId = this.battleId;
  }

  switchTo(way: Way): Promise<void> {
    const { favoured, battles } = this.sitting.desk.view;
    const open = battles.find(({ id }) => id === this.battleId);
    const settled = this.sheet?.replay?.rules ?? open?.rules;
    const choice: RulesChoice = settled
      ? { rules: settled }
      : (open?.suits?.usual ?? favoured ?? { rules: 'steam' });
    const { rules, scale } = choice;
    this.pause();
    this.settle();
    return this.#inTurn(async () => {
      if (!this.open || !(await takeUp(this.sitting, this.battleId, rules, way, scale))) return;
      this.onlooker = way === 'watch';
      this.replaying = false;
      this.playback.goTo(this.playback.lastTurn);
    });
  }

  retrace(way: 'undo' | 'redo'): Promise<void> {
    this.pause();
    this.settle();
    return this.#inTurn(async () => {
      const { canUndo, canRedo } = this.sitting.desk;
      if (way === 'undo' ? canUndo : canRedo) await this.sitting.play(way);
    });
  }

  showReplay(): void {
    this.playback.goTo(0);
    this.playback.toggle();
    this.replaying = true;
  }

  #inTurn(move: () => Promise<void>): Promise<void> {
    this.#pending++;
    const done = this.#queue
      .then(move)
      .then(() => this.#fetch())
      .catch((error: unknown) => void (this.problem = messageOf(error)))
      .finally(() => this.#pending--);
    this.#queue = done;
    return done;
  }

  async #fetch(): Promise<void> {
    const { id, desk } = this.sitting;
    if (desk.revision === this.#fetchedAt) return;
    const held = this.sheet;
    if (this.open && this.open.conduct !== 'screen') this.sheet = null;
    else {
      const sent = await call('battle', {
        id,
        battleId: this.battleId,
        seat: this.seat,
        held: held?.marks ?? [],
      });
      this.#show(held, joinSheets(held, sent));
    }
    this.#fetchedAt = desk.revision;
    this.problem = null;
  }

  #show(held: BattleSheet | null, sheet: BattleSheet): void {
    this.sheet = sheet;
    const lastTurn = Math.max(0, sheet.marks.length - 1);
    const allByCaptains = sheet.live?.panel.units.every(({ byCaptain }) => byCaptain) ?? false;
    this.onlooker = allByCaptains && (this.onlooker || this.watching);
    if (sheet.replay !== held?.replay) this.playback.reach(lastTurn);
    if (!held) this.playback.goTo(lastTurn);
  }
}

export const [getConduct, setConduct] = createContext<Conduct>();

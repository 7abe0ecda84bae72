import { createContext } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type { BattleOrder, Control, Panel, ReplayMove, Unit } from '../../../electron/api/types.ts';
import { listenForKeys, type Keymap } from '../../campaign/keystrokes.ts';
import { call } from '../../client.ts';
import type { Conduct } from '../conduct.svelte.ts';
import type { Table } from '../table.svelte.ts';
import {
  courseOf,
  layoutOf,
  onward,
  orderFor,
  unitOf,
  type ControlOf,
  type Layout,
} from './controls.ts';

/** A run of key presses makes one order, and so one step to undo. */
const SETTLE_MS = 400;
export const HELM_STEP_DEG = 15;

/** The orders that the player may give now, and the one that he is setting. */
export class Orders {
  /** Null unless he is in command. */
  readonly live: Panel | null;
  /** That same panel, between turns or while a turn is paused. */
  readonly panel: Panel | null;
  readonly paused: Panel | null;
  readonly unit: Unit | undefined;
  readonly layout: Layout | undefined;
  /** An order that is not given yet, but is shown on the plan. */
  trial = $state.raw<BattleOrder | null>(null);
  /** The control that waits for a ship to be picked. */
  pickingId = $state<string | null>(null);
  /** The control that the panel is to bring into view. */
  soughtId = $state<string | null>(null);
  /** The plan shows some other moment of the coming turn, and so no ghosts or handle. */
  lookingAhead = $state(false);
  readonly #conduct: Conduct;
  readonly #table: Table;
  #unitId = $state<string | null>(null);
  /** Orders that are being set, or are on their way. */
  readonly #unconfirmed = new SvelteMap<string, BattleOrder>();
  #draft: BattleOrder | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #tried = $state.raw<{ panel: Panel; control: string; ghosts: ReplayMove[] } | null>(null);
  #trying = false;

  constructor(conduct: Conduct, table: Table) {
    this.#conduct = conduct;
    this.#table = table;
    this.live = $derived(
      conduct.onlooker || conduct.prompt ? null : (conduct.sheet?.live?.panel ?? null),
    );
    this.panel = $derived(this.live?.pausedFor ? null : this.live);
    this.paused = $derived(this.live?.pausedFor ? this.live : null);
    this.unit = $derived.by(() => {
      const units = this.panel?.units ?? [];
      return units.find(({ id }) => id === this.#unitId) ?? units[0];
    });
    this.layout = $derived(
      this.unit &&
        layoutOf({ controls: this.inPanel(this.unit.controls) }, table.rules.rarerControls),
    );
  }

  /** Orders are given on the plan only while it shows the present. */
  get onPlan(): boolean {
    return this.unit !== undefined && this.#table.playback.atLast;
  }

  /** Unless she can steer any course. */
  get courseStepDeg(): number | undefined {
    return this.unit && this.#table.rules.courseStepDeg?.(this.unit);
  }

  /** Where the trial would take the ships, once the host has said. */
  get trialGhosts(): ReplayMove[] {
    const tried = this.#tried;
    return tried?.panel === this.panel && tried.control === this.trial?.control ? tried.ghosts : [];
  }

  get picking(): Control | undefined {
    const { controls = [], ships = [] } = this.unit ?? {};
    const all = [
      ...(this.panel?.controls ?? []),
      ...controls,
      ...ships.flatMap((ship) => ship.controls),
    ];
    return all.find(({ id }) => id === this.pickingId);
  }

  /** Takes the keys, and gives any order that is still being set when the battle moves or closes. */
  attend(): () => void {
    const stop = listenForKeys(this.#actionFor);
    this.#conduct.settle = () => this.settle();
    return () => {
      stop();
      this.settle();
    };
  }

  valueOf<Of extends Control>(control: Of): Of['value'] {
    return this.#unconfirmed.get(control.id)?.value ?? control.value;
  }

  /** Those that the rules do not offer in a way of their own. */
  inPanel(controls: readonly Control[]): Control[] {
    return controls.filter(({ id }) => !this.#table.rules.offersItself?.(id));
  }

  /** The keys that the rules give to a control. */
  keysOf({ id }: Control): string[] {
    const keyed = Object.entries(this.#table.rules.controlKeys ?? {});
    return keyed.find(([ending]) => id.endsWith(ending))?.[1] ?? [];
  }

  choose(ship: number): void {
    const unit = this.live && unitOf(this.live, ship);
    if (unit) this.#unitId = unit.id;
    this.#table.choose(ship);
  }

  /** When the chosen ship leaves her unit or sinks, the orders stay with the unit, and so does the eye. */
  keepToUnit(): void {
    const { unit } = this;
    const { chosen, careers } = this.#table;
    if (unit && careers[chosen]?.own && !unit.ships.some(({ ship }) => ship === chosen)) {
      this.chooseUnit(unit);
    }
  }

  chooseUnit({ ships: [leader] }: Unit): void {
    if (leader) this.choose(leader.ship);
  }

  chooseNext(by: number): void {
    const { panel, unit } = this;
    if (panel && unit) this.chooseUnit(onward(panel.units, panel.units.indexOf(unit), by) ?? unit);
  }

  /** What a click on a ship would order. With none, it only chooses her. */
  orderAt(ship: number): BattleOrder | null {
    if (!this.onPlan) return null;
    if (this.picking) return orderFor(this.picking, ship);
    if (this.#table.careers[ship]?.own) return null;
    return this.unit?.controls.map((control) => orderFor(control, ship)).find(Boolean) ?? null;
  }

  pick(ship: number): void {
    const order = this.orderAt(ship);
    if (order) this.give(order);
    else this.choose(ship);
    this.pickingId = null;
  }

  give(order: BattleOrder): void {
    this.draft(order);
    this.settle();
  }

  /** Shows an order at once, and gives it when `settle` is called. */
  draft(order: BattleOrder): void {
    if (this.#draft?.control !== order.control) this.settle();
    this.#draft = order;
    this.#unconfirmed.set(order.control, order);
    this.preview(typeof order.value === 'number' ? order : null);
  }

  /** For keys and small steps: the order is given when they stop. */
  nudge(order: BattleOrder): void {
    this.draft(order);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.settle(), SETTLE_MS);
  }

  settle(): void {
    const order = this.#draft;
    clearTimeout(this.#timer);
    this.#draft = null;
    if (!order) return;
    void this.#conduct.give(order).then(() => {
      if (this.#unconfirmed.get(order.control) === order) this.#unconfirmed.delete(order.control);
      if (this.trial === order) this.trial = null;
    });
  }

  steer(helm: ControlOf<'course'>, byDeg: number): void {
    const stepDeg = this.courseStepDeg;
    const deg = this.valueOf(helm) + (stepDeg ? Math.sign(byDeg) * stepDeg : byDeg);
    this.nudge({ control: helm.id, value: courseOf(deg, stepDeg) });
  }

  step(amount: ControlOf<'amount'>, by: number): void {
    const value = Math.min(
      amount.most,
      Math.max(amount.least, Math.round(this.valueOf(amount)) + by),
    );
    if (value !== this.valueOf(amount)) this.nudge({ control: amount.id, value });
  }

  preview(order: BattleOrder | null): void {
    const { trial } = this;
    if (
      this.trialGhosts.length > 0 &&
      !this.#draft &&
      trial?.control === order?.control &&
      trial?.value === order?.value
    )
      return;
    this.trial = order;
    if (!this.#trying) void this.#tryOut();
  }

  /** One request at a time, each for the latest trial. A ghost that fails to come is no loss. */
  async #tryOut(): Promise<void> {
    const { sitting, battleId } = this.#conduct;
    this.#trying = true;
    for (let asked = null; this.trial && this.panel && this.trial !== asked;) {
      const [order, panel]: [BattleOrder, Panel] = [this.trial, this.panel];
      const ghosts = await call('ghosts', { id: sitting.id, battleId, order }).catch(() => []);
      this.#tried = { panel, control: order.control, ghosts };
      asked = order;
    }
    this.#trying = false;
  }

  #nextOption(choice: ControlOf<'choice'>, by: number): void {
    const from = choice.options.findIndex(({ value }) => value === this.valueOf(choice));
    const option = onward(choice.options, from, by);
    if (option) this.nudge({ control: choice.id, value: option.value });
  }

  /** One key goes round a choice, and two go up and down it. A switch declares its own key. */
  #chooseByKey(key: string): (() => void) | undefined {
    for (const control of this.unit?.controls ?? []) {
      const keys = this.keysOf(control);
      const pressed = keys.indexOf(key.toUpperCase());
      if (control.kind !== 'choice' || pressed < 0) continue;
      if (keys.length === 1) return () => this.#nextOption(control, 1);
      const from = control.options.findIndex(({ value }) => value === this.valueOf(control));
      const option = control.options[from + (pressed === 0 ? -1 : 1)];
      return () => option && this.nudge({ control: control.id, value: option.value });
    }
    return undefined;
  }

  readonly #actionFor: Keymap = ({ key, shifted, commanded }) => {
    const { layout } = this;
    if (!layout || commanded) return undefined;
    const { helm, pace, aim } = layout;
    const helmDeg = shifted ? 1 : HELM_STEP_DEG;
    const actions: Record<string, (() => void) | undefined> = {
      a: helm && (() => this.steer(helm, -helmDeg)),
      d: helm && (() => this.steer(helm, helmDeg)),
      w: pace && (() => this.step(pace, 1)),
      s: pace && (() => this.step(pace, -1)),
      t: aim && (() => this.#nextOption(aim, shifted ? -1 : 1)),
      '[': () => this.chooseNext(-1),
      ']': () => this.chooseNext(1),
    };
    return actions[key] ?? this.#chooseByKey(key);
  };
}

export const [getOrders, setOrders] = createContext<Orders>();

import { createContext } from 'svelte';
import type { ForceView, Point, Reckoning } from '../../electron/api/types.ts';
import type { Sitting } from '../campaign/sitting.svelte.ts';
import { call, messageOf } from '../client.ts';
import { commandOf, draftOf, FRESH, isBlank, isUndrawn, passageOf, type Draft } from './draft.ts';
import { inListOrder } from './forces/berths.ts';
import { PURPOSES, type Purpose } from './purposes.ts';
import { withPlace, withPurpose } from './redrawing.ts';

/** The chosen force, and the route that is being plotted for it. */
export class Plotter {
  readonly #sitting: Sitting;
  #chosenId = $state<string | null>(null);
  #draft = $state.raw<Draft | null>(null);
  #reckoned = $state.raw<Reckoning | string | null>(null);
  #reckoning = false;

  constructor(sitting: Sitting) {
    this.#sitting = sitting;
  }

  /** Until one is chosen, it is the first force on an operation. A decision brings up its own. */
  get force(): ForceView | undefined {
    const { view, decision } = this.#sitting.desk;
    return (
      view.forces.find(({ id }) => id === (decision?.forceId ?? this.#chosenId)) ??
      view.forces.find(({ operation }) => operation !== null) ??
      view.forces[0]
    );
  }

  get canPlot(): boolean {
    return (
      this.#sitting.free &&
      this.force?.pool === null &&
      this.force.calling?.kind !== 'privateer' &&
      !this.force.inAction
    );
  }

  get draft(): Draft | null {
    const draft = this.#draft;
    const current = draft?.at === this.#sitting.desk.view.now && draft.forceId === this.force?.id;
    return current && this.#sitting.free ? draft : null;
  }

  /** Of the draft, or else of the chosen force's present route. */
  get reckoning(): Reckoning | null {
    if (this.draft) return typeof this.#reckoned === 'string' ? null : this.#reckoned;
    return this.#sitting.desk.reckonings[this.force?.id ?? ''] ?? null;
  }

  /** Why the draft cannot be ordered. */
  get problem(): string | null {
    return this.draft && typeof this.#reckoned === 'string' ? this.#reckoned : null;
  }

  /** The draft, or else the present route as a draft would begin. */
  get route(): Draft | null {
    return this.draft ?? (this.force ? draftOf(this.force, this.#sitting.desk.view) : null);
  }

  /** The draft is not yet an order. */
  get isBlank(): boolean {
    return !this.draft || !this.force || (this.draft.rerouted && isBlank(this.draft, this.force));
  }

  select(forceId: string): void {
    if (forceId !== this.force?.id) this.drop();
    this.#chosenId = forceId;
  }

  selectNext(by: 1 | -1): void {
    const forces = inListOrder(this.#sitting.desk.view);
    const next = forces.at(
      (forces.findIndex(({ id }) => id === this.force?.id) + by) % forces.length,
    );
    if (next) this.select(next.id);
  }

  beginAfresh(): void {
    if (this.canPlot) this.amend(FRESH);
  }

  /** The first click starts a new route, unless it is to go on from the end of the present one. */
  add(position: Point, goOn = false): void {
    if (!this.canPlot) return;
    if (!goOn && !this.draft?.rerouted) this.beginAfresh();
    const { route, force } = this;
    const { desk, drawing } = this.#sitting;
    if (route && force)
      this.amend(withPlace(route, position, { desk, force, ports: drawing.ports }));
  }

  setPurpose(purpose: Purpose): void {
    const { route, force } = this;
    const { desk, drawing } = this.#sitting;
    if (route && force)
      this.amend(withPurpose(route, purpose, { desk, force, ports: drawing.ports }));
  }

  moveWaypoint(index: number, position: Point): void {
    this.amend({ waypoints: this.route?.waypoints.with(index, position) ?? [] });
  }

  insertWaypoint(index: number, position: Point): void {
    this.amend({ waypoints: this.route?.waypoints.toSpliced(index, 0, position) ?? [] });
  }

  removeWaypoint(index: number): void {
    this.amend({ waypoints: this.route?.waypoints.toSpliced(index, 1) ?? [] });
  }

  removeLast(): void {
    if (this.route?.port) this.amend({ port: null });
    else this.removeWaypoint(-1);
  }

  setSpeed(speedKn: number): void {
    this.#revise({ speedKn });
  }

  drop(): void {
    this.#draft = null;
  }

  /** Says whether the way is clear to go on: a blank draft is simply dropped. */
  async giveOrder(): Promise<boolean> {
    const { draft } = this;
    const { desk, drawing } = this.#sitting;
    const given =
      !draft ||
      this.isBlank ||
      (await this.#sitting.order(commandOf(draft, desk.view, drawing.openNorthNm)));
    if (given) this.drop();
    return given;
  }

  amend(change: Partial<Draft>): void {
    this.#revise({ ...change, rerouted: true });
  }

  #revise(change: Partial<Draft>): void {
    const { route, reckoning, problem } = this;
    if (!route) return;
    this.#reckoned = problem ?? reckoning;
    this.#draft = { ...route, ...change };
    void this.#reckon();
  }

  /** One request at a time, so that a dragged waypoint never builds up a queue. */
  async #reckon(): Promise<void> {
    if (this.#reckoning) return;
    this.#reckoning = true;
    for (let asked: Draft | null = null; this.#draft && this.#draft !== asked;) {
      asked = this.#draft;
      const { id, desk, drawing } = this.#sitting;
      const command = passageOf(asked, desk.view, drawing.openNorthNm);
      const staysPut =
        asked.purpose === 'escort' ||
        (PURPOSES[asked.purpose].needs === 'a place' && isUndrawn(asked));
      this.#reckoned =
        this.isBlank || staysPut ? null : await call('reckon', { id, command }).catch(messageOf);
    }
    this.#reckoning = false;
  }
}

export const [getPlotter, setPlotter] = createContext<Plotter>();

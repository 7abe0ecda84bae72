import { createContext, tick } from 'svelte';
import type { ForceView, NavyList, OwnFields, ShipView } from '../../electron/api/types.ts';
import type { Sitting } from '../campaign/sitting.svelte.ts';
import { call } from '../client.ts';
import { stationsOf } from './wording.ts';

export const PAGES = ['forces', 'list', 'docks', 'coming', 'pools', 'roll'] as const;
export type Page = (typeof PAGES)[number];

/** What the Fleet screen has fetched and chosen, and the orders that it gives. */
export class Board {
  readonly sitting: Sitting;
  page = $state<Page>('forces');
  list = $state.raw<NavyList | null>(null);
  own = $state.raw<OwnFields['values']>({});
  /** Ships of one force. The last is the one whose card is shown. */
  shipIds = $state.raw<string[]>([]);
  /** A force that is chosen as a whole. */
  forceId = $state<string | null>(null);
  dragging = $state(false);
  /** For a screen reader, what the last regrouping did. */
  announcement = $state('');

  constructor(sitting: Sitting) {
    this.sitting = sitting;
  }

  get forces(): ForceView[] {
    return this.sitting.desk.view.forces;
  }

  get shipId(): string | undefined {
    return this.shipIds.at(-1);
  }

  /** The force that is chosen, or whose ships are. */
  get force(): ForceView | undefined {
    const { shipId, forceId } = this;
    return shipId === undefined
      ? this.forces.find(({ id }) => id === forceId)
      : this.forceWith(shipId);
  }

  /** What a regrouping would move. */
  get chosen(): ShipView[] {
    const ships = this.force?.ships ?? [];
    return this.forceId === null ? ships.filter(({ id }) => this.shipIds.includes(id)) : ships;
  }

  /** The forces that the chosen ships can join. */
  get company(): ForceView[] {
    const { force } = this;
    const near = force && this.commands(force) ? (this.list?.company[force.id] ?? []) : [];
    return this.forces.filter((other) => near.includes(other.id) && this.commands(other));
  }

  get canSplit(): boolean {
    const { force, chosen } = this;
    return force !== undefined && this.commands(force) && chosen.length < force.ships.length;
  }

  forceWith(shipId: string): ForceView | undefined {
    return this.forces.find(({ ships }) => ships.some(({ id }) => id === shipId));
  }

  /** The desk is newer than the list while a decision waits. */
  shipOf(shipId: string): ShipView | undefined {
    const afloat = this.forceWith(shipId)?.ships.find(({ id }) => id === shipId);
    return afloat ?? this.list?.sheets[shipId]?.ship;
  }

  ownValuesOf(shipId: string): OwnFields['values'][string] {
    return this.own[shipId]?.filter(({ shown }) => shown !== '') ?? [];
  }

  commands({ pool, inAction, calling }: ForceView): boolean {
    return this.sitting.free && pool === null && !calling && !inAction;
  }

  async fetch(revision: string): Promise<void> {
    const { sitting } = this;
    const { id } = sitting;
    const found = await sitting.attempt(
      Promise.all([call('navyList', { id }), call('ownFields', { id })]),
    );
    if (!found || revision !== sitting.desk.revision) return;
    [this.list, this.own] = [found[0], found[1].values];
    const first = stationsOf(sitting.desk.view)[0]?.forces[0]?.ships[0];
    if (first && this.shipId === undefined && !this.force) this.chooseShip(first.id);
  }

  chooseShip(shipId: string): void {
    this.shipIds = [shipId];
    this.forceId = null;
  }

  /** Adds a ship to those chosen, or takes her out. One from another force starts afresh. */
  toggleShip(shipId: string): void {
    const sisters = this.forceId === null && this.force && this.forceWith(shipId) === this.force;
    const others = this.shipIds.filter((id) => id !== shipId);
    if (!sisters || others.length === 0) this.chooseShip(shipId);
    else this.shipIds = others.length < this.shipIds.length ? others : [...others, shipId];
  }

  /** As when a selection is stretched along the line. */
  extendTo(shipId: string): void {
    if (this.forceId !== null || this.forceWith(shipId) !== this.force) this.chooseShip(shipId);
    else this.shipIds = [...this.shipIds.filter((id) => id !== shipId), shipId];
  }

  chooseForce(forceId: string): void {
    this.shipIds = [];
    this.forceId = forceId;
  }

  async moveTo(into: ForceView): Promise<void> {
    const { force, chosen } = this;
    if (!force) return;
    const shipIds = chosen.map(({ id }) => id);
    const order = { kind: 'transfer', forceId: force.id, shipIds, intoId: into.id } as const;
    if (!(await this.sitting.order(order))) return;
    if (this.forceId !== null) this.forceId = into.id;
    await this.#settle(`${chosen.map(({ name }) => name).join(', ')} joined ${into.name}.`);
  }

  async split(): Promise<void> {
    const { force, chosen } = this;
    if (!force) return;
    const shipIds = chosen.map(({ id }) => id);
    if (await this.sitting.order({ kind: 'detach', forceId: force.id, shipIds })) {
      await this.#settle(`${this.force?.name ?? 'A new force'} is formed.`);
    }
  }

  async hoistFlag(): Promise<void> {
    const { force, shipId } = this;
    if (!force || shipId === undefined) return;
    if (await this.sitting.order({ kind: 'flagship', forceId: force.id, shipId })) {
      await this.#settle(`The flag of ${force.name} is shifted.`);
    }
  }

  /** The keyboard follows the ship to her new place. */
  async #settle(announcement: string): Promise<void> {
    this.announcement = announcement;
    await tick();
    document.querySelector<HTMLElement>('[data-berth][tabindex="0"]')?.focus();
  }
}

export const [getBoard, setBoard] = createContext<Board>();

import { createContext } from 'svelte';
import type {
  Build,
  ClassCard,
  Opening,
  Output,
  RoomBattle,
  RulesId,
} from '../../electron/api/types.ts';
import { addressOf } from '../address.ts';
import { call, messageOf } from '../client.ts';
import { beginBattle, type Place } from './begin.ts';
import { addDesign, switchRules, type BrickStock, type Offer } from './brick/edits.ts';
import { costOf } from './brick/wording.ts';
import { draft } from './draft.svelte.ts';
import { addShip, shipsOf } from './edits.ts';
import { ageOf } from './frigate/edits.ts';
import { addOwnShip, keepWhatFits, type Owned } from './skirmish/edits.ts';

/** All that the builder has to hand, besides the draft itself. */
export class Workbench {
  stock = $state.raw<Output<'stock'> | null>(null);
  /** Of the classes that came with the battle, or from fleet lists. */
  ownCards = $state.raw<ClassCard[]>([]);
  /** Once the draft has been under the brick rules. */
  brick = $state.raw<BrickStock | null>(null);
  hasModels = $state(false);
  /** Once the draft has been a skirmish. */
  ownShips = $state.raw<Owned[]>([]);
  chosenId = $state<string | null>(null);
  /** For each side, the squadron that new ships join. With none, it is the last. */
  joining = $state<[number, number]>([-1, -1]);
  opening = $state.raw<Opening | null>(null);
  /** Why the draft cannot be laid out as it stands. */
  obstacle = $state<string | null>(null);
  problem = $state<string | null>(null);
  /** What was last done, for a screen reader. */
  news = $state('');
  seed = $state('');
  #beginning = false;
  #carded = '';
  #built = '';

  readonly age = $derived(ageOf(draft.battle.rules));
  /** Dogger's own, of the draft's age. */
  readonly stockCards = $derived(
    (this.age === 'sail' ? this.stock?.sailing : this.stock)?.classes ?? [],
  );
  readonly cards = $derived([
    ...this.ownCards,
    ...this.stockCards.filter(({ id }) => !this.ownCards.some((own) => own.id === id)),
  ]);

  constructor() {
    void this.#attempt(async () => (this.stock = await call('stock', {})));
    void this.#attempt(async () => (this.hasModels = (await call('ownModels', {})).length > 0));
  }

  cardOf(classId: string | null): ClassCard | undefined {
    return this.cards.find(({ id }) => id === classId);
  }

  /** What a class or a design is in bricks. There is none under other rules. */
  buildOf(classId: string): Build | undefined {
    return draft.battle.rules === 'brick' ? this.brick?.builds[classId] : undefined;
  }

  buildsIn(place: Place): Build[] {
    return shipsOf(draft.battle.sides[place]).flatMap(({ classId }) => this.buildOf(classId) ?? []);
  }

  costOf(place: Place): number {
    return costOf(this.buildsIn(place));
  }

  roomIn(place: Place): number {
    const limits = draft.battle.rules === 'skirmish' ? this.stock?.skirmish : this.stock;
    return (limits?.mostShipsASide ?? 0) - shipsOf(draft.battle.sides[place]).length;
  }

  switchTo(rules: RulesId): void {
    const losesShips = ageOf(rules) !== this.age && draft.battle.sides.flatMap(shipsOf).length > 0;
    const limits = rules === 'skirmish' ? this.stock?.skirmish : undefined;
    const { cards } = this;
    let unfit: string[] = [];
    draft.change((battle) => {
      switchRules(battle, rules);
      if (limits)
        unfit = keepWhatFits(battle, (classId) => cards.find(({ id }) => id === classId), limits);
    });
    this.problem = losesShips
      ? 'Steamers and sailing ships cannot meet, so both sides begin afresh. Undo brings the others back.'
      : limits && unfit.length > 0
        ? `A skirmish takes nothing larger than a frigate, and ${limits.mostShips} ships a side. Undo brings back ${unfit.join(', ')}.`
        : null;
  }

  async listOwnShips(): Promise<void> {
    await this.#attempt(async () => (this.ownShips = await call('ownShips', {})));
  }

  addOwnShip(place: Place, owned: Owned): void {
    draft.change((battle) => addOwnShip(battle, place, this.joining[place], owned));
    this.#tellAdded(place, owned.ship.name);
  }

  add(place: Place, card: ClassCard): void {
    this.chosenId = card.id;
    draft.change((battle) => addShip(battle, place, this.joining[place], card));
    this.#tellAdded(place, card.name);
  }

  addDesign(place: Place, offer: Offer): void {
    const names = this.brick?.shipNames[place][offer.design.hull] ?? [];
    draft.change((battle) => addDesign(battle, place, this.joining[place], offer, names));
    this.#tellAdded(place, offer.design.name);
  }

  /** Lays the draft out afresh. An answer that comes after a later change is dropped. */
  async survey(battle: RoomBattle): Promise<void> {
    void this.#attempt(() => this.#card(battle));
    void this.#attempt(() => this.#build(battle));
    const laid = await call('layOutDraft', { battle }).catch(messageOf);
    if (battle !== draft.battle) return;
    this.opening = typeof laid === 'string' ? null : laid;
    this.obstacle = typeof laid === 'string' ? laid : null;
  }

  async fight(place: Place): Promise<void> {
    if (this.#beginning) return;
    this.#beginning = true;
    this.problem = null;
    this.#beginning = await this.#attempt(async () => {
      location.hash = addressOf(await beginBattle(draft.battle, place, this.seed));
    });
  }

  async #card({ classes }: RoomBattle): Promise<void> {
    const wanted = JSON.stringify(classes);
    if (wanted === this.#carded) return;
    this.#carded = wanted;
    const cards = await call('classCards', { classes });
    if (wanted === this.#carded) this.ownCards = cards;
  }

  async #build({ rules, classes, designs }: RoomBattle): Promise<void> {
    const wanted = JSON.stringify([classes, designs]);
    if (rules !== 'brick' || wanted === this.#built) return;
    this.#built = wanted;
    const stock = await call('brickStock', { classes, designs });
    if (wanted === this.#built) this.brick = stock;
  }

  #tellAdded(place: Place, className: string): void {
    const side = draft.battle.sides[place];
    this.news = `${side.name} has ${shipsOf(side).length}, with one of the ${className} class added.`;
  }

  async #attempt(work: () => Promise<unknown>): Promise<boolean> {
    try {
      await work();
      return true;
    } catch (error) {
      this.problem = messageOf(error);
      return false;
    }
  }
}

export const [getWorkbench, setWorkbench] = createContext<Workbench>();

import type { FleetShip } from '../../electron/api/types.ts';
import { call, messageOf } from '../client.ts';
import { counted, percent } from '../words.ts';
import type { Place } from './begin.ts';
import { cp, fleetInWords } from './brick/wording.ts';
import { draft } from './draft.svelte.ts';
import { addFleet, fieldOpponent, fleetFrom, shipsOf, type Fleet } from './edits.ts';
import type { Workbench } from './workbench.svelte.ts';

/** A drawn opponent that is further than this from equal strength is remarked on. */
const ABOUT_EQUAL = 0.15;

/** Ships on their way into one side. A fleet with too many waits for the player to choose. */
export class FleetLoading {
  waiting = $state.raw<Fleet | null>(null);
  /** The names of the waiting fleet's squadrons that are to be taken. */
  wanted = $state<string[]>([]);
  problem = $state<string | null>(null);
  news = $state('');
  readonly #bench: Workbench;
  readonly #place: Place;

  constructor(bench: Workbench, place: Place) {
    this.#bench = bench;
    this.#place = place;
  }

  get count(): number {
    return this.#chosen().flatMap(({ ships }) => ships).length;
  }

  get room(): number {
    return this.#bench.roomIn(this.#place);
  }

  load(title: string, ships: FleetShip[]): void {
    this.dismiss();
    this.waiting = fleetFrom(title, ships, this.#bench.stockCards);
    if (ships.length > this.room) return;
    this.wanted = this.waiting.squadrons.map(({ name }) => name);
    this.take();
  }

  async drawOpponent(fromModels: boolean): Promise<void> {
    this.dismiss();
    const { sides, classes, rules, place } = draft.battle;
    const waters = place.kind === 'inshore' ? place.id : null;
    const skirmish = rules === 'skirmish' ? { waters } : undefined;
    const faced = sides[this.#place === 0 ? 1 : 0];
    const classIds = shipsOf(faced).map(({ classId }) => classId);
    try {
      const seed = crypto.randomUUID();
      const drawn = await call('drawOpponent', { classIds, classes, fromModels, seed, skirmish });
      draft.change((battle) => fieldOpponent(battle, this.#place, drawn));
      const uneven = Math.abs(drawn.share - 1) > ABOUT_EQUAL;
      this.news = `Drew ${counted(drawn.ships.length, 'ship')}, with ${percent(drawn.share)} of the strength of ${faced.name}.${uneven ? ' No nearer match was found.' : ''}`;
    } catch (error) {
      this.problem = messageOf(error);
    }
  }

  /** Under the brick rules, the program buys the side afresh. */
  async buy(purseCp: number): Promise<void> {
    this.dismiss();
    const place = this.#place;
    const { sides, classes, designs } = draft.battle;
    const facing = shipsOf(sides[place === 0 ? 1 : 0]).map(({ classId }) => classId);
    try {
      const seed = crypto.randomUUID();
      const squadrons = await call('buySide', { classes, designs, place, purseCp, facing, seed });
      draft.change((battle) => (battle.sides[place].squadrons = squadrons));
      this.news = `Bought ${fleetInWords(this.#bench.buildsIn(place))}, of the ${cp(purseCp)} allowed.`;
    } catch (error) {
      this.problem = messageOf(error);
    }
  }

  take(): void {
    const { waiting, count } = this;
    if (!waiting) return;
    draft.change((battle) =>
      addFleet(battle, this.#place, { ...waiting, squadrons: this.#chosen() }),
    );
    this.news = `Added ${counted(count, 'ship')}.`;
    this.waiting = null;
  }

  dismiss(): void {
    this.waiting = null;
    this.problem = null;
    this.wanted = [];
    this.news = '';
  }

  #chosen(): Fleet['squadrons'] {
    return this.waiting?.squadrons.filter(({ name }) => this.wanted.includes(name)) ?? [];
  }
}

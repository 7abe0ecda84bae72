import { createContext } from 'svelte';
import type {
  EditorPage,
  EditorPlace,
  Point,
  ScenarioProblem,
  Scenario,
  ScenarioChart,
  ScenarioDocument,
  ScenarioSide,
  ScenarioStock,
  ShipClass,
} from '../../../electron/api/types.ts';
import type { DraftOf } from '../draft.svelte.ts';
import { tidy } from './edits.ts';
import { pathTo, valueAt } from './paths.ts';

export type ChartPort = ScenarioChart['ports'][number];

/** What the next click on the chart is for. */
export interface Aim {
  /** It tells which button is pressed. */
  key: string;
  hint: string;
  /** It stays for another click. */
  repeats: boolean;
  take: (position: Point, portId: string | null) => void;
}

/** The scenario on the bench, and where the player is in it. */
export class Editor {
  readonly draft: DraftOf<'scenario'>;
  readonly stock: ScenarioStock;
  readonly #doggers: Map<string, ShipClass>;
  chart: ScenarioChart;
  /** Null until the first check is back. */
  problems = $state.raw<ScenarioProblem[] | null>(null);
  /** They do not keep it from being begun. */
  cautions = $state.raw<ScenarioProblem[]>([]);
  page = $state<EditorPage>('story');
  /** 0 for the first side. */
  place = $state(0);
  /** The force or the port that lies open. */
  item = $state<string | null>(null);
  aim = $state.raw<Aim | null>(null);

  constructor(draft: DraftOf<'scenario'>, stock: ScenarioStock, chart: ScenarioChart) {
    this.draft = draft;
    this.stock = stock;
    this.chart = $state.raw(chart);
    const doggers = stock.classes.filter(({ builtIn }) => builtIn);
    this.#doggers = new Map(doggers.map(({ shipClass }) => [shipClass.id, shipClass]));
    if (this.scenario.underWaySince !== undefined) this.page = 'so far';
  }

  get scenario(): Scenario {
    return this.draft.contents.scenario;
  }

  /** It has no coal, mines or wireless. */
  get underSail(): boolean {
    return this.stock.age === 'sail';
  }

  get fuel(): string {
    return this.underSail ? 'stores' : 'coal';
  }

  get side(): ScenarioSide {
    return this.scenario.sides[this.place === 0 ? 0 : 1];
  }

  get enemy(): ScenarioSide {
    return this.scenario.sides[this.place === 0 ? 1 : 0];
  }

  go({ page, side = this.place, item }: EditorPlace): void {
    this.page = page;
    this.place = side;
    this.item = item ?? null;
    this.aim = null;
  }

  /** Edits any part of the scenario as it stands. Changes in a row to the same `field` are one step to undo. */
  alter<Part extends object>(
    part: Part,
    edit: (part: Part, document: ScenarioDocument) => unknown,
    field?: string,
  ): void {
    const path = pathTo(this.scenario, part);
    if (!path) return;
    this.draft.change(
      (document) => {
        edit(valueAt(document.scenario, path) as Part, document);
        tidy(document, (id) => this.#doggers.has(id));
      },
      field === undefined ? undefined : [...path, field].join('/'),
    );
  }

  set<Part extends object>(part: Part, values: Partial<Part>): void {
    this.alter(part, (copy) => Object.assign(copy, values));
  }

  /** For words, as they are typed. */
  write<Part extends object>(part: Part, field: keyof Part & string, text: string): void {
    this.alter(part, (copy) => Object.assign(copy, { [field]: text }), field);
  }

  remove<Item>(list: Item[], item: Item): void {
    this.aim = null;
    this.alter(list, (copy) => copy.splice(list.indexOf(item), 1));
  }

  classOf({ classId }: { classId: string }): ShipClass | undefined {
    return (
      this.draft.contents.classes.find(({ id }) => id === classId) ?? this.#doggers.get(classId)
    );
  }

  countryName(id: string): string {
    const known = [...this.stock.countries, ...(this.scenario.countries ?? [])];
    const name = known.find((country) => country.id === id)?.name ?? id;
    return name.replace(/^the /, '').replace(/(?<!\p{L})\p{L}/gu, (first) => first.toUpperCase());
  }

  portOf(portId: string | undefined): ChartPort | undefined {
    return this.chart.ports.find(({ id }) => id === portId);
  }

  holderOf({ coast }: ChartPort): ScenarioSide | undefined {
    const { sides, coasts } = this.scenario;
    return sides.find(({ countries }) => countries.includes(coasts[coast] ?? ''));
  }

  portsOf(side: ScenarioSide): ChartPort[] {
    return this.chart.ports.filter((port) => this.holderOf(port) === side);
  }

  /** Where a new force of the open side is based. Empty if the side has no port. */
  get mainPort(): string {
    return this.portsOf(this.side).toSorted((a, b) => b.docks - a.docks)[0]?.id ?? '';
  }

  squareAt({ x, y }: Point): string {
    const { columns, squareNm, squares } = this.chart.drawing;
    const column = Math.min(columns - 1, Math.floor(x / squareNm));
    return squares[Math.floor(y / squareNm) * columns + column] ?? 'off the chart';
  }

  problemsAt(page: EditorPage, side?: number, item?: string): ScenarioProblem[] {
    return (this.problems ?? []).filter(
      ({ place }) =>
        place.page === page &&
        (side === undefined || place.side === side) &&
        (item === undefined || place.item === item),
    );
  }
}

export const [getEditor, setEditor] = createContext<Editor>();

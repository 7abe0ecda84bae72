import type { Port } from '../../../chart/chart.ts';
import type { Point } from '../../../plane.ts';
import type { ScenarioSide } from '../../scenario.ts';
import { holderOf } from '../../sides.ts';
import type { World } from '../../umpire.ts';
import { LIMITS, type Limit } from '../bounds.ts';

export const PAGES = [
  'story',
  'sides',
  'countries',
  'forces',
  'reserves',
  'ports',
  'objectives',
  'so far',
] as const;
export type EditorPage = (typeof PAGES)[number];

/** Where in the editor a thing is set. */
export interface EditorPlace {
  page: EditorPage;
  /** 0 for the first side. */
  side?: number;
  /** The ID of a force or a port. */
  item?: string;
}

export interface ScenarioProblem {
  message: string;
  place: EditorPlace;
}

function figure(value: number): string {
  return value.toLocaleString('en-GB');
}

export function isBlank(text: string): boolean {
  return text.trim() === '';
}

/** A thing's name for a message, or some words for one that has none yet. */
export function called(name: string, otherwise: string): string {
  return name.trim() || otherwise;
}

/** The things whose name has been met before in the list, whatever its letter case. */
export function repeatsAmong<Item>(items: readonly Item[], nameOf: (item: Item) => string): Item[] {
  const seen = new Set<string>();
  return items.filter((item) => {
    const name = nameOf(item).trim().toLowerCase();
    const isRepeat = name !== '' && seen.has(name);
    seen.add(name);
    return isRepeat;
  });
}

/** Notes what is wrong at one place in the editor. */
export class Findings {
  readonly world: World;
  readonly problems: ScenarioProblem[];
  readonly #place: EditorPlace;

  constructor(
    world: World,
    problems: ScenarioProblem[] = [],
    place: EditorPlace = { page: 'story' },
  ) {
    this.world = world;
    this.problems = problems;
    this.#place = place;
  }

  at(place: Partial<EditorPlace>): Findings {
    return new Findings(this.world, this.problems, { ...this.#place, ...place });
  }

  note(message: string): void {
    this.problems.push({
      message: message.charAt(0).toUpperCase() + message.slice(1),
      place: this.#place,
    });
  }

  /** "The speed of the First Squadron must be from 1 to 45 knots." Says whether it is. */
  within(limit: Limit, value: number, what: string, unit = ''): boolean {
    const { least, most } = LIMITS[limit];
    const fits = value >= least && value <= most;
    if (!fits) this.note(`${what} must be from ${figure(least)} to ${figure(most)}${unit}.`);
    return fits;
  }

  whole(limit: Limit, value: number, what: string, unit = ''): void {
    if (this.within(limit, value, what, unit) && !Number.isInteger(value)) {
      this.note(`${what} must be a whole number.`);
    }
  }

  atMost(limit: Limit, count: number, holder: string, things: string): boolean {
    const { most } = LIMITS[limit];
    if (count > most)
      this.note(`${holder} can have at most ${figure(most)} ${things}, and has ${figure(count)}.`);
    return count <= most;
  }

  afloat(position: Point, what: string): boolean {
    const { chart } = this.world;
    const isOnChart = chart.isOnChart(position);
    if (isOnChart && chart.isClear(position, position)) return true;
    this.note(
      `${what} is ${isOnChart ? `on land, in ${chart.squareAt(position)}` : 'off the chart'}. Put it at sea.`,
    );
    return false;
  }

  /** `needs` is the start of the message: "The First Squadron needs a base". */
  portOf(holder: ScenarioSide, portId: string | undefined, needs: string): Port | null {
    const { chart, scenario } = this.world;
    const port = chart.portsById.get(portId ?? '');
    const held = port ? holderOf(scenario, port.coast) : null;
    if (port && held === holder.id) return port;
    const choose = `Choose a port of ${called(holder.name, 'that side').replace(/^The /, 'the ')}.`;
    if (!port)
      this.note(
        `${needs}${portId ? `, and this chart has no port called “${portId}”` : ''}. ${choose}`,
      );
    else
      this.note(
        `${needs}, and ${port.name} is ${held === null ? 'neutral' : 'held by the other side'}. ${choose}`,
      );
    return null;
  }
}

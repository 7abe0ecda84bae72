import type { SideCommand } from '../../campaign/direction.ts';
import type { Named } from '../../campaign/events.ts';
import { isKnownTo, isOfShipsAtSea } from '../../campaign/news/report.ts';
import type { World } from '../../campaign/umpire.ts';
import type { ForceView, ReportView, View } from '../../campaign/view.ts';
import { HOUR } from '../../clock.ts';
import { Cup } from '../../dice/cup.ts';
import type { Dice } from '../../dice/dice.ts';
import type { Modifier, Roll } from '../../dice/roll.ts';
import { distance, type Point } from '../../plane.ts';
import type { StrategyTables, Temper } from '../../tables/strategy-tables.ts';
import type { Ledger } from '../books.ts';
import type { AdmiraltyFact } from '../facts.ts';
import type { NavyList } from '../navy-list.ts';
import type { Reason } from '../reason.ts';
import { strengthSeen } from './forces.ts';

const ECHO = { hours: 2, nm: 45 };

/** The umpire's own world cannot be passed off as this one. */
export interface OpenWorld extends World {
  state?: never;
  ownNavy: NavyList;
  enemyNavy: NavyList;
}

/** As much of a side's view as its admiralty has a use for. */
export interface BoardView extends Pick<
  View,
  | 'now'
  | 'ends'
  | 'turn'
  | 'has'
  | 'handicap'
  | 'gate'
  | 'weather'
  | 'objectives'
  | 'forces'
  | 'reports'
> {
  side: Pick<View['side'], 'id'>;
  tasks: Omit<View['tasks'], 'targets'>;
  fleet: Omit<View['fleet'], 'reinforcements'>;
  war: Pick<
    View['war'],
    'directives' | 'score' | 'convoy' | 'routes' | 'neutrals' | 'straits' | 'atlantic'
  >;
  commerce?: View['commerce'];
}

/** WAR-2: all that an admiralty is shown. The linter keeps this folder from importing more. */
export interface Papers {
  world: OpenWorld;
  view: BoardView;
  ledger: Ledger;
  dice: Dice;
  /** The forces that are its to order. */
  commanded: readonly string[];
  /** The convoys that are its to route. */
  convoys?: readonly string[];
}

export interface Decision {
  command: SideCommand;
  reason: Reason;
}

/** What comes of one sitting. */
export interface Minutes {
  ledger: Ledger;
  decisions: Decision[];
  notes: { fact: AdmiraltyFact; rolls: Roll[] }[];
}

/** An admiralty while it sits. */
export interface Board extends Omit<Papers, 'commanded' | 'convoys'>, Minutes {
  tables: StrategyTables;
  temper: StrategyTables['tempers'][Temper];
  /** The forces that can take an order, and have had none at this sitting. */
  free: ForceView[];
  /** If not, the player has kept some forces, and with them the cruiser war and the neutrals. */
  hasWholeSide: boolean;
  /** Its papers do not change while it sits, so what is worked out from them once serves again. */
  jottings: {
    /** The forces that know more than the admiralty. */
    privy?: Set<string>;
    news: Map<string, readonly ReportView[]>;
    ways: Map<string, readonly Point[] | null>;
  };
}

export function decide(board: Board, force: ForceView, command: SideCommand, reason: Reason): void {
  board.decisions.push({ command, reason });
  board.free = board.free.filter((other) => other !== force);
}

export function sendHome(board: Board, force: ForceView, reason: Reason): void {
  decide(board, force, { kind: 'return', forceId: force.id }, reason);
}

export function cupOf({ dice }: Board, ...names: (string | number)[]): Cup {
  return new Cup(dice, names.join('/'));
}

export function named({ id, name, lone }: ForceView): Named {
  return { id, name, lone };
}

/** Vague news of the same place and time as a sighting is of the same ships, and adds nothing. */
function isEcho(report: ReportView, sightings: readonly ReportView[]): boolean {
  return (
    report.ships === null &&
    sightings.some(
      ({ at, position }) =>
        report.at - at <= ECHO.hours * HOUR && distance(position, report.position) <= ECHO.nm,
    )
  );
}

/** WIR-5: the news that has reached a force, or with none, the admiralty. The newest is first. */
export function newsFor(
  { view, jottings }: Board,
  force: ForceView | null,
  hours: number,
): readonly ReportView[] {
  jottings.privy ??= new Set(
    view.reports.flatMap(({ heldBy, toldTo = [] }) => (heldBy === null ? [] : [heldBy, ...toldTo])),
  );
  const reader = force && jottings.privy.has(force.id) ? force.id : undefined;
  const key = `${hours}/${reader ?? ''}`;
  const jotted = jottings.news.get(key);
  if (jotted) return jotted;
  const heard = view.reports.filter(
    (report) =>
      view.now - report.at <= hours * HOUR && isOfShipsAtSea(report) && isKnownTo(report, reader),
  );
  const sightings = heard.filter(({ ships }) => ships !== null);
  const news = heard.filter((report) => !isEcho(report, sightings)).sort((a, b) => b.at - a.at);
  jottings.news.set(key, news);
  return news;
}

/** The least odds at which a side attacks. A war asks for better, and so do the smaller ships. */
export function leastOddsOf({ world, temper }: Pick<Board, 'world' | 'temper'>): number {
  const { house, scenario, ownNavy, enemyNavy } = world;
  // The enemy's objectives are struck out of its scenario, so any that is there is its own.
  const isAtBay = scenario.sides.some(({ objectives }) =>
    objectives.some(({ kind }) => kind === 'defend'),
  );
  const sortieOdds = isAtBay ? house.strategy.atBayOdds : house.admiralty.fightOdds;
  const odds = scenario.scope === 'war' ? house.strategy.warOdds : sortieOdds;
  return (odds * temper.oddsFactor * enemyNavy.tonsPerStrength) / ownNavy.tonsPerStrength;
}

/** The stronger fleet is told from the weaker by the navy lists. */
export function isStrongerNavy({ world }: Board): boolean {
  return strengthSeen(world, world.ownNavy.ships) > strengthSeen(world, world.enemyNavy.ships);
}

/** A throw with the admiralty's temper counted in it. */
export function temperOn({ ledger }: Board, by: number): { modifiers: Modifier[] } {
  return { modifiers: by === 0 ? [] : [{ reason: `A ${ledger.temper} admiralty`, by }] };
}

import type { Command, Desk, ForceView, StopView, WordedReport } from '../../electron/api/types.ts';
import type { Tab } from '../address.ts';
import { isDamaged, shipsInWords } from '../chart/forces/wording.ts';
import { portName } from '../chart/places.ts';
import { isIdle } from '../operations/duties.ts';
import { employmentOf, isInHand, spell } from '../operations/wording.ts';
import { age, counted, particulars } from '../words.ts';
import { errandsOf } from './errands.ts';

/** Something worth doing about a stop. */
export type Remedy = { label: string; aside?: string } & (
  { command: Command } | { tab: Tab } | { plotFor: string } | { reveal: string }
);

export interface Reckoned {
  title: string;
  detail: string | null;
  remedies: Remedy[];
}

const SOONEST_OFFERED = 2;
/** A report is taken to be of the same news if it lies this near. */
const SAME_PLACE_NM = 20;

const TITLES: Partial<Record<StopView['kind'], string>> = {
  'enemy-sighted': 'Enemy in sight',
  'touch-lost': 'Touch is lost',
  'neutral-identified': 'She is a neutral',
  'civilian-dealt-with': 'The vessel is dealt with',
  arrived: 'Arrived, and waiting for orders',
  'rendezvous-kept': 'The rendezvous is kept',
  'entered-port': 'In harbour',
  'coal-low': 'Near the point of no return',
  'coal-out': 'Out of coal',
  'coaled-at-sea': 'Coaled at sea',
  ordered: 'Her captain has turned for home',
  'task-given-up': 'A task is given up',
  'broke-out': 'Out into the ocean',
  'cruise-returned': 'Back from the Atlantic',
  'mines-sighted': 'Mines in sight',
  'mine-struck': 'A ship is mined',
  'strait-entered': 'A ship is mined',
  'ship-lost': 'A ship is lost',
  'internment-near': 'Her time in a neutral port is running out',
  interned: 'Interned',
  'port-attacked': 'Our coast is under fire',
  'convoy-beset': 'A convoy is attacked',
  'objective-set': 'The government has a task for you',
  'objective-looming': 'Time is short for an objective',
  'convoy-introduced': 'Convoy is introduced',
  'neutral-warned': 'A neutral’s ultimatum',
  'neutral-acted': 'A neutral has acted',
  'lying-idle': 'Still at sea, with no orders',
  'battle-fought': 'Go on, or go home?',
  'lull-reported': 'The fleet has been quiet for days',
};

function isAt({ position }: StopView, place: { position: { x: number; y: number } }): boolean {
  const { x, y } = place.position;
  return position !== null && Math.hypot(position.x - x, position.y - y) <= SAME_PLACE_NM;
}

/** The soonest there may be only boats, so the strongest force that is free is offered too. */
function chasesOf({ view }: Desk, stop: StopView, report: WordedReport): Remedy[] {
  if (report.heldBy !== null) return [];
  const free = stop.responders.flatMap(({ forceId, hours }) => {
    const force = view.forces.find(({ id }) => id === forceId);
    return force && force.chased !== report.at ? { force, hours } : [];
  });
  const strongest = free
    .slice(SOONEST_OFFERED)
    .sort((one, other) => other.force.strength - one.force.strength)
    .slice(0, 1);
  return [...free.slice(0, SOONEST_OFFERED), ...strongest].map(({ force, hours }) => ({
    label: `Send ${force.name}`,
    aside: particulars(shipsInWords(force), `${spell(Math.max(1, hours) * 60)} off at least`),
    command: { kind: 'intercept', forceId: force.id, reportId: report.id },
  }));
}

/** A force that has sighted the enemy may lie many miles from him. */
function reportOf({ plot }: Desk, stop: StopView): WordedReport | undefined {
  const { kind, force, position } = stop;
  const own = plot.reports.find(
    ({ source, from }) => source === 'sighting' && from === force?.name,
  );
  if (kind === 'enemy-sighted' && own) return own;
  const exact = plot.reports.find(
    (each) => each.position.x === position?.x && each.position.y === position.y,
  );
  return exact ?? plot.reports.find((each) => isAt(stop, each));
}

function alarmOf(desk: Desk, stop: StopView, title: string | undefined): Reckoned {
  const { view } = desk;
  const report = reportOf(desk, stop);
  const signals: Remedy = { label: 'All signals', tab: 'signals' };
  if (!report) return { title: title ?? 'Enemy reported', detail: null, remedies: [signals] };
  if (report.source === 'agent') {
    const detail = particulars(report.title, report.from, age(view.now - report.at), report.origin);
    const operations: Remedy = { label: 'See what each force is doing', tab: 'operations' };
    return { title: 'The enemy has sailed', detail, remedies: [signals, operations] };
  }
  const sent = view.forces.filter(({ chased }) => chased === report.at).map(({ name }) => name);
  return {
    title: `${title ?? 'Enemy reported'}: ${report.square}`,
    detail: particulars(
      report.title,
      age(view.now - report.at),
      report.origin,
      report.heldBy !== null && 'not yet signalled',
      sent.length > 0 && `sent after them: ${sent.join(', ')}`,
    ),
    remedies: [...chasesOf(desk, stop, report), signals],
  };
}

function ordersFor(desk: Desk, stop: StopView, force: ForceView): Remedy[] {
  const { id: forceId, port, order, pool, inAction } = force;
  if (inAction || pool !== null || !isInHand(desk, force)) return [];
  const { staff, war } = desk.view;
  const isOutward =
    port === null && !(order.kind === 'sail' && order.port && order.waypoints.length === 1);
  const mayPressOn = stop.cause === 'coal' && war.atWar && !staff.pressingOn.includes(forceId);
  const remedies: Remedy[] = [];
  if (isOutward) remedies.push({ label: 'Return to port', command: { kind: 'return', forceId } });
  if (isOutward && mayPressOn) {
    const aside = 'Or her captain turns back in time';
    remedies.push({ label: 'Press on regardless', aside, command: { kind: 'press on', forceId } });
  }
  return [...remedies, { label: 'Plot a new route', plotFor: forceId }];
}

function screensFor({ view }: Desk, { cause, operationId }: StopView): Remedy[] {
  switch (cause) {
    case 'government':
    case 'neutrals':
      return [{ label: 'See how the war stands', tab: 'war' }];
    case 'ocean':
      return view.war.atWar ? [{ label: 'See the Atlantic', tab: 'war' }] : [];
    case 'battle':
    case 'harm':
    case 'mines':
      return [{ label: 'See the fleet', tab: 'fleet' }];
    case 'lull':
      return [
        { label: 'See what each force is doing', tab: 'operations' },
        { label: 'See how the war stands', tab: 'war' },
      ];
    case 'home': {
      const isOver = !view.forces.some(({ operation }) => operation?.id === operationId);
      const label = 'The reveal: see what really happened';
      return operationId !== null && isOver ? [{ label, reveal: operationId }] : [];
    }
    default:
      return [];
  }
}

function detailOf(desk: Desk, stop: StopView, force: ForceView | undefined): string | null {
  const { view } = desk;
  if (force) {
    const coalPct = Math.min(...force.ships.map((ship) => ship.coalPct));
    const place = force.port === null ? force.square : portName(view, force.port);
    const damaged = force.ships.filter(isDamaged).length;
    return particulars(
      force.name,
      place,
      `${coalPct}% coal`,
      damaged > 0 && `${counted(damaged, 'ship')} damaged`,
      employmentOf(desk, force),
    );
  }
  if (stop.cause !== 'lull') return stop.force?.name ?? null;
  const idle = view.forces.filter((each) => isIdle(each) && isInHand(desk, each));
  return idle.length > 0 ? `${counted(idle.length, 'force')} waiting for orders` : null;
}

export function reckonStop(desk: Desk, stop: StopView): Reckoned {
  const title = TITLES[stop.kind];
  if (stop.cause === 'report' || stop.cause === 'sighting' || stop.cause === 'shelled') {
    return alarmOf(desk, stop, title);
  }
  const force = desk.view.forces.find(({ id }) => id === stop.force?.id);
  const errands = errandsOf(desk, stop);
  return {
    title: title ?? 'Something needs you',
    detail: errands.detail ?? detailOf(desk, stop, force),
    remedies: [
      ...errands.remedies,
      ...(force ? ordersFor(desk, stop, force) : []),
      ...screensFor(desk, stop),
    ],
  };
}

/** Battles and the verdict have cards of their own. An escort shares its charge's, and a mine its victim's. */
export function stopsToShow({ view }: Desk): StopView[] {
  const isEscort = ({ force }: StopView): boolean =>
    view.forces.some(({ id, inCompany }) => id === force?.id && inCompany);
  const { stops } = view.staff;
  return stops.filter((stop, index) => {
    const alike = stops.filter(({ cause }) => cause === stop.cause);
    const first = stops.findIndex(
      ({ cause, force }) => cause === stop.cause && force?.id === stop.force?.id,
    );
    const isShared = isEscort(stop) && !alike.every(isEscort);
    const hasOwnCard = stop.cause === 'verdict' || (stop.cause === 'battle' && stop.force === null);
    const isFatalMine =
      stop.cause === 'mines' &&
      stops.some(({ cause, force }) => cause === 'harm' && force?.id === stop.force?.id);
    return !hasOwnCard && first === index && !isShared && !isFatalMine;
  });
}

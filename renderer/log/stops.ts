import type { Command, Desk, ForceView, Lexicon, StopView } from '../../electron/api/types.ts';
import type { Tab } from '../address.ts';
import { isDamaged } from '../chart/forces/wording.ts';
import { portName } from '../chart/places.ts';
import { isIdle } from '../operations/duties.ts';
import { employmentOf, isInHand } from '../operations/wording.ts';
import { heldInWords } from '../signals/held.ts';
import { age, capital, counted, particulars } from '../words.ts';
import { errandsOf, quarrelsOf } from './errands.ts';
import { isHomeward, ordersFor } from './force-orders.ts';
import { COUNSELS, groundsOf, offersOn } from './offers.ts';
import { sailIn } from '../war/commerce/wording.ts';

/** Something worth doing about a stop. */
export type Remedy = { label: string; aside?: string } & (
  { command: Command } | { tab: Tab } | { plotFor: string } | { reveal: string }
);

export interface Reckoned {
  title: string;
  detail: string | null;
  remedies: Remedy[];
}

const TITLES: Partial<Record<StopView['kind'], string>> = {
  'enemy-sighted': 'Enemy in sight',
  'touch-lost': 'Touch is lost',
  'neutral-identified': 'She is a neutral',
  'civilian-dealt-with': 'The vessel is dealt with',
  arrived: 'Arrived, and waiting for orders',
  'rendezvous-kept': 'The rendezvous is kept',
  'entered-port': 'In harbour',
  'coal-low': 'Near the point of no return',
  ordered: 'Her captain has turned for home',
  'task-given-up': 'A task is given up',
  'broke-out': 'Out into the ocean',
  'cruise-returned': 'Back from the ocean',
  'atlantic-action': 'Bad news from the ocean',
  'mines-sighted': 'Mines in sight',
  'mine-struck': 'A ship is mined',
  'strait-entered': 'A ship is mined',
  'ship-lost': 'A ship is lost',
  'internment-near': 'Her time in a neutral port is running out',
  interned: 'Interned',
  'port-attacked': 'Our coast is under fire',
  'convoy-gathered': 'A convoy has gathered',
  'convoy-came-in': 'A convoy is in, and will go on',
  'sail-lost': 'A convoy has lost sail',
  'season-closed': 'The season is closing',
  'season-opened': 'A new season',
  'convoy-beset': 'A convoy is attacked',
  'objective-set': 'The government has a task for you',
  'objective-looming': 'Time is short for an objective',
  'convoy-introduced': 'Convoy is introduced',
  'neutral-warned': 'A neutral’s ultimatum',
  'neutral-acted': 'A neutral has acted',
  'lying-idle': 'Still at sea, with no orders',
  'battle-fought': 'Go on, or go home?',
  rejoined: 'Ready for sea, with no orders',
  'lull-reported': 'The fleet has been quiet for days',
};

function alarmOf(desk: Desk, stop: StopView, title: string | undefined): Reckoned {
  const { view } = desk;
  const report = desk.plot.reports.find(({ id }) => id === stop.reportId);
  const offers = offersOn(desk, stop);
  const signals: Remedy = { label: 'All signals', tab: 'signals' };
  if (!report)
    return { title: title ?? 'Enemy reported', detail: null, remedies: [...offers, signals] };
  if (report.source === 'agent') {
    const detail = particulars(report.title, report.from, age(view.now - report.at), report.origin);
    return { title: 'The enemy has sailed', detail, remedies: [...offers, signals] };
  }
  const sent = view.forces.filter(({ chased }) => chased === report.at).map(({ name }) => name);
  return {
    title: `${title ?? 'Enemy reported'}: ${report.square}`,
    detail: particulars(
      report.title,
      age(view.now - report.at),
      report.origin,
      heldInWords(view, report),
      sent.length > 0 && `sent after them: ${sent.join(', ')}`,
    ),
    remedies: [...offers, signals],
  };
}

function screensFor({ view }: Desk, { cause, operationId }: StopView): Remedy[] {
  switch (cause) {
    case 'government':
    case 'neutrals':
    case 'counsel':
      return [{ label: 'See how the war stands', tab: 'war' }];
    case 'ocean':
      return view.war.atWar ? [{ label: `See ${view.gate.name}`, tab: 'war' }] : [];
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
  if (force?.calling) {
    const place = force.port === null ? force.square : portName(view, force.port);
    return particulars(force.name, `${sailIn(force)} sail`, place, employmentOf(desk, force));
  }
  if (force) {
    const coalPct = Math.min(...force.ships.map((ship) => ship.coalPct));
    const place = force.port === null ? force.square : portName(view, force.port);
    const damaged = force.ships.filter(isDamaged).length;
    return particulars(
      force.name,
      place,
      `${coalPct}% ${view.words.fuel}`,
      damaged > 0 && `${counted(damaged, 'ship')} damaged`,
      employmentOf(desk, force),
    );
  }
  if (stop.work) return groundsOf(desk, stop.work);
  if (stop.kind === 'convoy-introduced') return groundsOf(desk, 'escort');
  if (stop.cause !== 'lull') return stop.force?.name ?? null;
  const idle = view.forces.filter((each) => isIdle(each) && isInHand(desk, each));
  return idle.length > 0 ? `${counted(idle.length, 'force')} waiting for orders` : null;
}

function titleOf({ work, kind, offers }: StopView, words: Lexicon): string | undefined {
  if (work) return COUNSELS[words.voice][work];
  if (kind === 'coal-out') return `Out of ${words.fuel}`;
  if (kind === 'coaled-at-sea') return `${capital(words.refuelled)} at sea`;
  const isBlank = kind === 'arrived' && offers.some(({ aim }) => aim === 'follow');
  return isBlank ? 'The search has found nothing' : TITLES[kind];
}

/** One card has all that the player's own tables said of one force at that minute. */
function drawnFor(desk: Desk, stop: StopView): Reckoned {
  const drawn = desk.view.staff.stops
    .filter(({ force }) => force?.id === stop.force?.id)
    .flatMap((each) => each.drawn ?? [])
    .filter(({ text }) => text);
  const force = desk.view.forces.find(({ id }) => id === stop.force?.id);
  const lines = drawn.map(({ title, text }, place) =>
    place === 0 ? text : `${title}: ${text ?? ''}`,
  );
  return {
    title: drawn[0]?.title ?? 'One of your tables',
    detail: [...lines, force && detailOf(desk, stop, force)].filter(Boolean).join('\n'),
    remedies: force ? ordersFor(desk, stop, force) : [],
  };
}

export function reckonStop(desk: Desk, stop: StopView): Reckoned {
  if (stop.drawn) return drawnFor(desk, stop);
  const title = titleOf(stop, desk.view.words);
  if (stop.cause === 'report' || stop.cause === 'sighting' || stop.cause === 'shelled') {
    return alarmOf(desk, stop, title);
  }
  const force = desk.view.forces.find(({ id }) => id === stop.force?.id);
  const errands = stop.cause === 'neutrals' ? quarrelsOf(desk) : errandsOf(desk, stop);
  const isBreakingOff = stop.cause === 'battle' && force !== undefined && isHomeward(force);
  return {
    title: isBreakingOff ? 'Her captain is breaking off' : (title ?? 'Something needs you'),
    detail: errands.detail ?? detailOf(desk, stop, force),
    remedies: [
      ...errands.remedies,
      ...offersOn(desk, stop),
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

import { isLost } from '../battles/contact.ts';
import { sum, type Point } from '../plane.ts';
import type { ShipType } from '../ships/ship-class.ts';
import type { Fact, FactOf } from './events.ts';
import type { Errand } from './fleet/books.ts';
import { mayCoalAtSea } from './fleet/colliers.ts';
import { isNeutralPort } from './fleet/neutral-ports.ts';
import { forceOf, isHomeward, namedOf } from './force.ts';
import { isOfShipsAtSea } from './news/report.ts';
import { isPlayers, isSkirmish } from './role/command.ts';
import { newsOf } from './seams/news.ts';
import { isWorthAStop, raiseAlarm } from './staff/alarms.ts';
import type { Word } from './staff/answers.ts';
import { workFor } from './staff/counsel.ts';
import { WORKS } from './staff/offer.ts';
import { isPutToPlayer } from './staff/sightings.ts';
import type { Cause, Stop } from './staff/stop.ts';
import type { Force } from './state.ts';
import { taskOf } from './tasks/order.ts';
import type { Umpire } from './umpire.ts';
import { tradeBooksOf } from './commerce/books.ts';
import { isTrade } from './commerce/calling.ts';

/** A fact, as it comes to one side. `force` is the force that it tells of, if that is still there. */
interface News {
  umpire: Umpire;
  side: string;
  force: Force | undefined;
}

type Rule<Kind extends Fact['kind']> = (news: News, fact: FactOf<Kind>) => Cause | false;

const PICKETS: readonly ShipType[] = [
  'destroyer',
  'torpedo boat',
  'armed auxiliary',
  'schooner',
  'cutter',
  'lugger',
  'gunboat',
];
const MOST_PICKETS = 2;
/** Fewer than this are stragglers, or run singly, and can only fly for a port. */
const LEAST_SAIL_LEFT = 4;

function isInHand({ umpire, force }: News): boolean {
  return force !== undefined && isPlayers(umpire, force);
}

function isOnOperation(news: News): boolean {
  return isInHand(news) && news.force?.operation !== null;
}

function wordIn(fact: Fact, at: number): Word | null {
  if (fact.kind === 'enemy-sighted') {
    return { at, position: fact.scene.position, ships: fact.seen, source: 'sighting' };
  }
  if (fact.kind === 'port-attacked') {
    return { at, position: fact.scene.position, ships: [], source: 'port under fire' };
  }
  const isReport = fact.kind === 'report-received' || fact.kind === 'word-landed';
  return isReport && isOfShipsAtSea(fact.report) ? fact.report : null;
}

function placeIn(fact: Fact): Point | null {
  if ('directive' in fact) return fact.directive.position;
  return 'scene' in fact ? (fact.scene?.position ?? null) : null;
}

/** ENC-9: in a war, one or two of the enemy's pickets are nothing to send a force after. */
function isOfPickets({ scenario }: Umpire, { ships }: Word): boolean {
  if (scenario.scope !== 'war' || !ships?.every(({ type }) => PICKETS.includes(type))) return false;
  return sum(ships.map(({ count }) => count)) <= MOST_PICKETS;
}

function asReport({ umpire, side }: News, fact: Fact): Cause | false {
  const word = wordIn(fact, umpire.state.now);
  return (
    word !== null && !isOfPickets(umpire, word) && isWorthAStop(umpire, side, word) && 'report'
  );
}

/** A force that is new, or has the last of its ships back, and lies idle with work to be had. */
function isMadeReady({ umpire, force }: News, { ships }: FactOf<'rejoined'>): boolean {
  const { state } = umpire;
  if (!force) return false;
  const isStillAway = ({ forceId }: Errand): boolean =>
    forceId !== force.id && forceOf(state, forceId)?.ships[0]?.id !== ships[0]?.id;
  const away = [...state.fleet.berths, ...state.fleet.errands.filter(isStillAway)];
  if (away.some(({ parent }) => parent.forceId === force.id)) return false;
  return workFor(umpire, force.side, WORKS, force).length > 0;
}

/** A force that the battle leaves afloat with its errand still before it, which he may now call off. */
function survivorOf(
  { umpire, side }: News,
  { account }: FactOf<'battle-fought'>,
): Force | undefined {
  const { state } = umpire;
  const ours = account.sides.filter((each) => each.side === side || state.role.umpire);
  const afloat = ours.flatMap(({ ships }) => ships).filter(({ fate }) => !isLost(fate));
  return ours
    .flatMap(({ forces }) => forces)
    .flatMap(({ id }) => forceOf(state, id) ?? [])
    .find(
      (force) =>
        isOnOperation({ umpire, side, force }) &&
        force.order.kind !== 'escort' &&
        !isHomeward(force) &&
        taskOf(force)?.kind !== 'bombard' &&
        force.ships.some((ship) => afloat.some(({ id }) => id === ship.id)),
    );
}

/** In a war he is not stopped twice for one battle, unless it leaves him with orders to give. */
function afterBattle(news: News, { account }: FactOf<'battle-fought'>): Cause | false {
  const { state, scenario } = news.umpire;
  if (scenario.scope !== 'war') return 'battle';
  const ours = account.sides.filter((each) => each.side === news.side || state.role.umpire);
  if (ours.some(({ forces }) => isSkirmish(state, forces))) return false;
  return (news.force !== undefined || state.options.resultsAtOnce) && 'battle';
}

/** In a war it waits for the last of his operations, since any other will stop the clock soon enough. */
function isHomecoming(news: News): boolean {
  const { umpire, side, force } = news;
  const { state, scenario } = umpire;
  if (!force || !isInHand(news)) return false;
  if (scenario.scope !== 'war' || (force.port !== null && isNeutralPort(umpire, force.port)))
    return true;
  return !state.forces.some(
    (other) =>
      other !== force &&
      other.port === null &&
      other.order.kind !== 'escort' &&
      isOnOperation({ umpire, side, force: other }),
  );
}

function willStopOnceCoaled({ umpire, force }: News): boolean {
  return !umpire.state.staff.muted.includes('coaled') && !!force && mayCoalAtSea(umpire, force);
}

/** TRD-1: a convoy of the player's, unless he has said what is always to be done on this stage of its trade. */
function wantsOrders(news: News): boolean {
  const { umpire, force } = news;
  if (!force || !isTrade(force) || !isInHand(news)) return false;
  const { tradeId, stage } = force.calling;
  return tradeBooksOf(umpire.state, tradeId).ways[stage] === undefined;
}

/** CLK-1: the clock stops where the player has something to decide. No other fact stops it. */
const POLICY: { [Kind in Fact['kind']]?: Rule<Kind> } = {
  'report-received': asReport,
  'word-landed': asReport,
  'enemy-sighted': (news, fact) => {
    const { umpire, force } = news;
    if (force && isPutToPlayer(umpire, force, fact.seen)) return 'sighting';
    return !(force && newsOf(umpire).keepsToItself(force)) && asReport(news, fact);
  },
  'touch-lost': (news) => isOnOperation(news) && 'touch lost',
  'neutral-identified': (news, { firedOn }) => (firedOn || isOnOperation(news)) && 'stranger',
  'civilian-dealt-with': (_, { by, action }) => by === 'player' && action !== 'pass' && 'vessel',
  'battle-fought': afterBattle,

  arrived: (news) => isInHand(news) && 'arrived',
  'entered-port': (news, { routine }) => !routine && isHomecoming(news) && 'home',
  'lying-idle': () => 'arrived',
  'coal-low': (news) => isInHand(news) && 'coal',
  'short-allowance': (news) => isOnOperation(news) && 'turned back',
  'balked-by-shoals': (news) => isOnOperation(news) && 'touch lost',
  'coal-out': (news) => isOnOperation(news) && 'adrift',
  // An operation that its captain gives up unheralded may be one that the player means to go on with.
  ordered: (news, { reason }) =>
    (reason?.kind === 'time' || (reason?.kind === 'coal' && !news.force?.warnedOfCoal)) &&
    isOnOperation(news) &&
    'turned back',
  'broke-out': (news) => isInHand(news) && 'ocean',
  'rendezvous-kept': (news) => isInHand(news) && !willStopOnceCoaled(news) && 'arrived',
  // In a war, a shadower that has lost its enemy comes home, and there is no more to be said.
  'task-given-up': (news, { task }) =>
    (task !== 'shadow' || news.umpire.scenario.scope !== 'war') &&
    isOnOperation(news) &&
    'turned back',
  'coaled-at-sea': (news) => isOnOperation(news) && 'coaled',

  'mines-sighted': (news) => isInHand(news) && 'mines',
  'mine-struck': () => 'mines',
  'ship-lost': () => 'harm',
  'port-attacked': () => 'shelled',
  'internment-near': (news, { sailing }) => !sailing && isInHand(news) && 'internment',
  interned: () => 'harm',
  'convoy-beset': () => 'shelled',
  'strait-entered': (_, { struck }) => struck !== null && 'mines',

  'convoy-gathered': (news) => wantsOrders(news) && 'convoy',
  'convoy-came-in': (news, { onward }) => onward !== null && wantsOrders(news) && 'convoy',
  'sail-lost': (news, { left }) => (left ?? 0) >= LEAST_SAIL_LEFT && isInHand(news) && 'convoy',
  'season-closed': () => 'government',
  'season-opened': () => 'government',

  'objective-set': () => 'government',
  'objective-looming': () => 'government',
  'convoy-introduced': ({ side }, fact) => fact.side === side && 'government',
  'neutral-warned': () => 'neutrals',
  'neutral-acted': ({ side }, { against, stage }) =>
    (against === side || stage === 'war') && 'neutrals',
  'cruise-returned': () => 'ocean',
  'atlantic-action': ({ side }, { raider, hunter }) =>
    [raider, hunter].some((harm) => harm.side === side && harm.ship && harm.fate !== 'unhurt') &&
    'ocean',

  rejoined: (news, fact) => isMadeReady(news, fact) && 'ready',
  'staff-counselled': () => 'counsel',
  'lull-reported': () => 'lull',
  'own-table-rolled': (_, { stops }) => stops && 'own table',
  verdict: () => 'verdict',
};

/** An umpire is left in peace but for these, and for the forces that he has in hand. */
const FOR_ANY_UMPIRE: readonly Cause[] = ['battle', 'verdict', 'report', 'lull', 'own table'];

function causeOf<Kind extends Fact['kind']>(
  kind: Kind,
  fact: FactOf<Kind>,
  news: News,
): Cause | false {
  const { staff, role } = news.umpire.state;
  const cause = POLICY[kind]?.(news, fact) ?? false;
  if (!cause || staff.muted.some((muted) => muted === cause)) return false;
  return (!role.umpire || FOR_ANY_UMPIRE.includes(cause) || isInHand(news)) && cause;
}

/** Says whether a fact stops the clock, and if so keeps the reason for the player's card. */
export function stopsTheClock(fact: Fact, umpire: Umpire, knownTo: readonly string[]): boolean {
  const { state } = umpire;
  const side = knownTo.includes(state.player) || !state.role.umpire ? state.player : knownTo[0];
  if (side === undefined || !knownTo.includes(side) || !(fact.kind in POLICY)) return false;
  const isWarsBattle = fact.kind === 'battle-fought' && umpire.scenario.scope === 'war';
  const survivor = isWarsBattle ? survivorOf({ umpire, side, force: undefined }, fact) : undefined;
  const named = 'force' in fact ? fact.force : survivor ? namedOf(survivor) : null;
  const force = named ? forceOf(state, named.id) : undefined;
  const cause = causeOf(fact.kind, fact, { umpire, side, force });
  if (!cause) return false;

  const word = wordIn(fact, state.now);
  if (word) raiseAlarm(umpire, word);
  const stop: Stop = {
    at: state.now,
    side,
    cause,
    kind: fact.kind,
    force: named,
    operationId: force?.operation?.id ?? null,
    position: word?.position ?? placeIn(fact),
    ...(fact.kind === 'staff-counselled' && { work: fact.work }),
    ...(fact.kind === 'own-table-rolled' && { drawn: fact.drawn }),
  };
  state.staff.stops = [...state.staff.stops.filter(({ at }) => at === state.now), stop];
  return true;
}

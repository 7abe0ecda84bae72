/** TRD-1: convoys gather by the timetable, and routine finds them escorts. */
import { DAY, HOUR } from '../../clock.ts';
import { distance, round, sum } from '../../plane.ts';
import { isTrader } from '../../ships/sail.ts';
import { classOf, namedOf } from '../force.ts';
import { isPlayers } from '../role/command.ts';
import { portOf } from '../sides.ts';
import { isFree } from '../staff/readiness.ts';
import type { Force } from '../state.ts';
import { cupFor, tell, type Umpire } from '../umpire.ts';
import { tradeBooksOf } from './books.ts';
import { escortsOrderedFor, isTrade, type Plying, type Sailing } from './calling.ts';
import { formPlying, namedShipsOf } from './merchantmen.ts';
import { commerceTablesOf, originOf, stageOf, tradeOf, type Trade } from './trades.ts';

/** In choosing an escort, twice or half the guns wanted is as bad as lying so far off. */
const NM_FOR_WRONG_SIZE = 80;

/** A convoy's orders at the start of a stage: the player's standing ones, or else routine's. */
export function sailingOf(
  umpire: Umpire,
  trade: Trade,
  stage: number,
  sail: number,
  readyHours: number,
): Sailing {
  const { state } = umpire;
  const { standing, ways } = tradeBooksOf(state, trade.id);
  const drawn = cupFor(umpire, 'TRD-1', trade.id).draw('way', stageOf(trade, stage).ways);
  return {
    kind: 'trade',
    tradeId: trade.id,
    stage,
    wayId: ways[stage] ?? drawn.id,
    sail,
    lost: 0,
    due: state.now + readyHours * HOUR,
    when: standing.when ?? 'routine',
    escorted: standing.escorted ?? true,
    singly: standing.singly ?? null,
  };
}

/** A convoy of this trade that lies at the start of this stage. */
export function convoyWaiting(
  { state }: Umpire,
  trade: Trade,
  stage: number,
): Plying<Sailing> | undefined {
  return state.forces
    .filter(isTrade)
    .find(
      ({ calling, port }) =>
        calling.tradeId === trade.id &&
        calling.stage === stage &&
        calling.lateDays === undefined &&
        port === originOf(trade, stage),
    );
}

/** "Second Baltic Convoy", while the first is still at sea. */
function nameFor({ state }: Umpire, { side, name }: Trade): string {
  const isFreeName = (wanted: string): boolean =>
    !state.forces.some((force) => force.side === side && force.name === wanted);
  const names = ['Second', 'Third', 'Fourth', 'Fifth'].map((nth) => `${nth} ${name}`);
  return [name, ...names].find(isFreeName) ?? name;
}

/** Ships that find the last convoy still in port join it. */
export function gather(umpire: Umpire, trade: Trade): void {
  const { state } = umpire;
  const books = tradeBooksOf(state, trade.id);
  books.nextGathering += trade.everyDays * DAY;
  const sail = round(cupFor(umpire, 'TRD-1', trade.id).drawBetween('sail', ...trade.sail));
  books.sailed += sail;

  const { id: port, name, position } = portOf(umpire, trade.from);
  const bound = stageOf(trade, 0).to;
  const waiting = convoyWaiting(umpire, trade, 0);
  if (waiting) waiting.calling.sail += sail;
  const count = Math.min(trade.named, waiting?.calling.sail ?? sail);
  const ships = namedShipsOf(umpire, trade, count, waiting?.ships);
  const convoy =
    waiting ??
    formPlying(
      umpire,
      { side: trade.side, name: nameFor(umpire, trade), ships, position, port, home: bound },
      sailingOf(umpire, trade, 0, sail, trade.gatherHours),
    );
  convoy.ships = ships;
  if (!waiting && trade.escortOnlyByOrder && isPlayers(umpire, convoy)) {
    convoy.calling.escorted = books.standing.escorted ?? false;
  }
  tell(umpire, [trade.side], {
    kind: 'convoy-gathered',
    force: namedOf(convoy),
    sail: convoy.calling.sail,
    grain: trade.breadDays !== undefined,
    cargo: trade.cargo,
    port: name,
    bound: portOf(umpire, bound).name,
    due: Math.max(state.now, convoy.calling.due),
  });
  callEscort(umpire, convoy);
}

/** Gunboats cannot keep the sea with a convoy. */
function canEscort(umpire: Umpire, force: Force): boolean {
  const { port, order, operation, calling, ships } = force;
  if (port === null || operation !== null || calling) return false;
  if (order.kind !== 'stop' || order.resume.length > 0) return false;
  const classes = ships.map((ship) => classOf(umpire, ship));
  return (
    !classes.some((each) => each.type === 'gunboat' || isTrader(each)) &&
    isFree(umpire, force) &&
    escortsOrderedFor(umpire.state, force).length === 0
  );
}

/** Routine takes an idle force that is near, and of about the right size. */
export function callEscort(umpire: Umpire, convoy: Plying<Sailing>): void {
  const { state } = umpire;
  const { side, position, port, calling } = convoy;
  if (!calling.escorted || calling.singly || port === null) return;
  if (escortsOrderedFor(state, convoy).length > 0) return;
  const trade = tradeOf(umpire, calling.tradeId);
  const { escortCalledNm } = commerceTablesOf(umpire).convoys;
  const costOf = (force: Force): number => {
    const guns = sum(force.ships.map((ship) => classOf(umpire, ship).sail?.ratedGuns ?? 0));
    const misfit = Math.abs(Math.log2(Math.max(1, guns) / trade.escortGuns));
    return distance(force.position, position) + misfit * NM_FOR_WRONG_SIZE;
  };
  const [escort] = state.forces
    .filter((force) => force.side === side && distance(force.position, position) <= escortCalledNm)
    .filter((force) => canEscort(umpire, force))
    .sort((a, b) => costOf(a) - costOf(b));
  if (!escort) return;
  escort.order = { kind: 'escort', forceId: convoy.id };
  escort.track = [];
  tell(umpire, [side], {
    kind: 'escort-called',
    force: namedOf(escort),
    convoy: namedOf(convoy),
    port: portOf(umpire, port).name,
    grain: trade.breadDays !== undefined,
  });
}

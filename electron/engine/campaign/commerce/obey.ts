import { Refusal } from '../../refusal.ts';
import type { SideCommand } from '../direction.ts';
import { forceOf, isEngaged, namedOf } from '../force.ts';
import { obey, ownForce } from '../orders.ts';
import { returnToPort } from '../sailing-orders.ts';
import type { Force } from '../state.ts';
import { tell, type Umpire } from '../umpire.ts';
import { tradeBooksOf } from './books.ts';
import { escortsOrderedFor, isPrivateer, isTrade, type Plying, type Sailing } from './calling.ts';
import type { CommerceCommand } from './commands.ts';
import { callEscort } from './gathering.ts';
import { shapeCourse, wayOf, weigh } from './passages.ts';
import { stageOf, tradeOf } from './trades.ts';
import type { Reason } from '../events.ts';

const ORDERS_FOR_A_CHARGE: readonly SideCommand['kind'][] = [
  'order convoy',
  'sail',
  'return',
  'stop',
  'anchor',
  'speed',
  'stance',
  'operation',
  'rename force',
  'hand over',
];

/** The forces that an order would change. One that is only to be escorted or helped is not among them. */
function orderedBy(command: SideCommand): string[] {
  return [
    ...('forceId' in command && typeof command.forceId === 'string' ? [command.forceId] : []),
    ...('intoId' in command ? [command.intoId] : []),
    ...('withId' in command ? [command.withId] : []),
  ];
}

/** TRD-1, TRD-3, TRD-4: before any order is carried out. A convoy that is stopped stays stopped. */
export function heedCallings({ state }: Umpire, side: string, command: SideCommand): void {
  for (const force of orderedBy(command).map((id) => forceOf(state, id))) {
    if (force?.side !== side || !force.calling) continue;
    if (isPrivateer(force)) {
      throw new Refusal(`${force.name} is a privateer, and goes where her owners please.`);
    }
    const isStanding = isTrade(force) || command.kind !== 'stop';
    if (!ORDERS_FOR_A_CHARGE.includes(command.kind) || !isStanding) {
      const what = isTrade(force) ? 'Merchantmen' : 'Prizes';
      throw new Refusal(`${what} can be routed and escorted, but take no such order.`);
    }
    if (isTrade(force) && command.kind === 'stop') force.calling.when = 'hold';
  }
}

function escortNamed(umpire: Umpire, side: string, escortId: string): Force {
  const escort = ownForce(umpire, side, escortId);
  if (escort.calling)
    throw new Refusal('Only ships of the navy can be ordered to escort a convoy.');
  return escort;
}

function releaseEscorts(umpire: Umpire, convoy: Force, kept?: Force): void {
  for (const escort of escortsOrderedFor(umpire.state, convoy)) {
    if (escort === kept || isEngaged(umpire.state, escort)) continue;
    if (escort.port === null) returnToPort(umpire, escort, { kind: 'duty done' });
    else escort.order = { kind: 'stop', resume: [] };
  }
}

function refuseUnfit(umpire: Umpire, convoy: Plying<Sailing>, command: CommerceCommand): void {
  const { wayId, when, singly, always } = command;
  const trade = tradeOf(umpire, convoy.calling.tradeId);
  const { ways } = stageOf(trade, convoy.calling.stage);
  if (wayId !== undefined && !ways.some(({ id }) => id === wayId)) {
    throw new Refusal(`${convoy.name} has no such way to go.`);
  }
  if (singly && trade.breadDays === undefined) {
    throw new Refusal('The underwriters will not cover these ships unless they sail in convoy.');
  }
  if (convoy.port === null && (singly !== undefined || when === 'dusk' || when === 'breeze')) {
    throw new Refusal(`${convoy.name} is at sea already.`);
  }
  if (always && (when === 'hold' || when === 'now')) {
    throw new Refusal('That can be ordered only for one convoy at a time.');
  }
}

export function orderConvoy(
  umpire: Umpire,
  side: string,
  command: CommerceCommand,
  reason: Reason | null,
): void {
  const convoy = ownForce(umpire, side, command.forceId);
  if (!isTrade(convoy)) throw new Refusal(`${convoy.name} is not a convoy.`);
  refuseUnfit(umpire, convoy, command);
  const { calling, port } = convoy;
  const { wayId, when, singly, escortId, always = false } = command;
  const chosen = escortId === undefined ? undefined : escortNamed(umpire, side, escortId);
  const { escorted } = command;
  const terms = {
    ...(when !== undefined && { when }),
    ...(escorted !== undefined && { escorted }),
    ...(singly !== undefined && { singly }),
  };
  Object.assign(calling, terms, wayId !== undefined && { wayId });
  if (always) {
    const books = tradeBooksOf(umpire.state, calling.tradeId);
    Object.assign(books.standing, terms);
    if (wayId !== undefined) books.ways[calling.stage] = wayId;
  }
  const way = wayId !== undefined && { way: wayOf(umpire, calling).name };
  tell(umpire, [side], {
    kind: 'convoy-ordered',
    force: namedOf(convoy),
    ...way,
    ...terms,
    always,
    ...(reason && { reason }),
  });

  if (chosen) {
    releaseEscorts(umpire, convoy, chosen);
    Object.assign(calling, { escorted: true, singly: calling.singly && false });
    obey(umpire, side, { kind: 'escort', forceId: chosen.id, escortedId: convoy.id }, reason);
  } else if (escorted === false || singly) releaseEscorts(umpire, convoy);
  else if (escorted) callEscort(umpire, convoy);
  if (when === 'hold' || (port !== null && (when ?? wayId) !== undefined)) {
    if (convoy.order.kind !== 'stop') calling.due = Math.max(calling.due, umpire.state.now);
    convoy.order = { kind: 'stop', resume: [] };
    convoy.track = [];
  }
  if (port !== null && when === 'now') weigh(umpire, convoy);
  else if (port === null && calling.when !== 'hold' && (when ?? wayId) !== undefined) {
    calling.when = 'routine';
    shapeCourse(umpire, convoy);
  }
}

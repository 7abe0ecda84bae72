import { isHomeward } from '../../campaign/force.ts';
import { propulsionOf } from '../../campaign/seams/propulsion.ts';
import type { World } from '../../campaign/umpire.ts';
import type { ForceView } from '../../campaign/view.ts';
import { HOUR, type Minute } from '../../clock.ts';
import type { Ledger } from '../books.ts';
import {
  decide,
  sendHome,
  type Board,
  type BoardView,
  type Minutes,
  type Papers,
} from './board.ts';
import { chase } from './chase.ts';
import { holdCouncil } from './council.ts';
import { armOf, isBusy, isIdle, isRaider } from './forces.ts';
import { closeTheGate } from './gate.ts';
import { tryAgain } from './missions/bombard.ts';
import { steerRaider } from './raiders.ts';
import { sitUnderSail } from './sail/sitting.ts';
import { sally } from './sally.ts';
import { goOnFromRendezvous, isGathering } from './scheme.ts';
import { withdraw } from './withdrawal.ts';

function stillToCome(times: Record<string, Minute>, now: Minute): Record<string, Minute> {
  const left: Record<string, Minute> = {};
  for (const id in times) {
    const until = times[id] ?? now;
    if (until > now) left[id] = until;
  }
  return left;
}

/** A copy of the books, without what has lapsed or is no longer the admiralty's affair. */
function broughtForward(ledger: Ledger, commanded: ReadonlySet<string>, now: Minute): Ledger {
  const books = { ...ledger };
  books.duties = {};
  for (const id in ledger.duties) {
    const duty = ledger.duties[id];
    if (duty && commanded.has(id)) books.duties[id] = { ...duty };
  }
  books.resting = stillToCome(ledger.resting, now);
  books.refused = stillToCome(ledger.refused, now);
  return books;
}

/** The forces whose business runs itself, and would be spoilt by an order. */
function occupiedIn({ fleet, war }: BoardView): Set<string | null> {
  return new Set([
    ...[...fleet.errands, ...fleet.tows, ...fleet.stays].map(({ forceId }) => forceId),
    ...war.routes.map(({ escortId }) => escortId),
  ]);
}

/** A force that is back in port has done its duty, and its consorts are released. */
function standDown(board: Board, force: ForceView): void {
  const { view, ledger, temper } = board;
  const { id: forceId, order } = force;
  const charge =
    order.kind === 'escort' ? view.forces.find(({ id }) => id === order.forceId) : undefined;
  const isReleased = charge !== undefined && charge.port !== null && isIdle(charge);
  const isOverdue =
    order.kind === 'stop' && view.now >= (ledger.duties[forceId]?.until ?? Infinity);
  if (isReleased || (isOverdue && !isIdle(force))) {
    decide(board, force, { kind: 'stop', forceId }, { kind: 'duty done' });
  }
  if (!(forceId in ledger.duties) || !(isReleased || isOverdue || isIdle(force))) return;
  ledger.duties = Object.fromEntries(
    Object.entries(ledger.duties).filter(([id]) => id !== forceId),
  );
  const restHours = temper.restHours * (armOf(force) === 'battle' ? board.tables.battleRest : 1);
  ledger.resting[forceId] = view.now + restHours * HOUR;
}

function review(board: Board, force: ForceView): void {
  if (isBusy(force) || force.order.kind === 'escort') return;
  const duty = board.ledger.duties[force.id];
  if (isHomeward(force)) {
    if (!duty) tryAgain(board, force);
  } else if (isRaider(board.world, force) || duty?.task === 'break out') {
    steerRaider(board, force);
  } else if (force.port === null && !withdraw(board, force)) {
    if (duty?.gathering) goOnFromRendezvous(board, force, duty);
    else if (!isGathering(board, force) && !chase(board, force) && isIdle(force)) {
      sendHome(board, force, { kind: 'duty done' });
    }
  }
}

function sitOnFleets(board: Board): void {
  const { view, ledger, free } = board;
  closeTheGate(board);
  for (const force of free) if (board.free.includes(force)) review(board, force);
  sally(board);
  if (ledger.council === null || ledger.council <= view.now) holdCouncil(board);
}

/** It has its own missions, and its own hours. */
export function isWarUnderSail(world: World): boolean {
  return world.scenario.scope === 'war' && propulsionOf(world).windRules;
}

/** WAR-2: one sitting of an admiralty. It is a pure function of its papers. */
export function sit(papers: Papers): Minutes {
  const { world, view, dice } = papers;
  const commanded = new Set(papers.commanded);
  const ledger = broughtForward(papers.ledger, commanded, view.now);
  const tables = world.house.strategy;
  const occupied = occupiedIn(view);
  const free = view.forces
    .filter(({ id, inAction, pool }) => commanded.has(id) && !inAction && pool === null)
    .filter(({ id }) => !occupied.has(id) && !(id in ledger.refused));
  const temper = tables.tempers[ledger.temper];
  const board: Board = {
    world,
    view,
    dice,
    ledger,
    tables,
    temper,
    free,
    hasWholeSide: view.forces.every(({ id, pool }) => pool !== null || commanded.has(id)),
    jottings: { news: new Map(), ways: new Map() },
    decisions: [],
    notes: [],
  };
  for (const force of free) if (force.port !== null) standDown(board, force);
  if (isWarUnderSail(world)) sitUnderSail(board, papers.convoys ?? []);
  else sitOnFleets(board);
  return { ledger, decisions: board.decisions, notes: board.notes };
}

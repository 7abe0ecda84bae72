import { isHomeward } from '../../campaign/force.ts';
import { propulsionOf } from '../../campaign/seams/propulsion.ts';
import type { World } from '../../campaign/umpire.ts';
import type { ForceView, View } from '../../campaign/view.ts';
import { HOUR, type Minute } from '../../clock.ts';
import type { Ledger } from '../books.ts';
import { decide, sendHome, type Board, type Minutes, type Papers } from './board.ts';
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
  return Object.fromEntries(Object.entries(times).filter(([, until]) => until > now));
}

/** A copy of the books, without what has lapsed or is no longer the admiralty's affair. */
function broughtForward({ ledger, view, commanded }: Papers): Ledger {
  const duties = Object.entries(ledger.duties).filter(([id]) => commanded.includes(id));
  return {
    ...ledger,
    duties: Object.fromEntries(duties.map(([id, duty]) => [id, { ...duty }])),
    resting: stillToCome(ledger.resting, view.now),
    refused: stillToCome(ledger.refused, view.now),
  };
}

/** The forces whose business runs itself, and would be spoilt by an order. */
function occupiedIn({ fleet, war }: View): (string | null)[] {
  return [
    ...[...fleet.errands, ...fleet.tows, ...fleet.stays].map(({ forceId }) => forceId),
    ...war.routes.map(({ escortId }) => escortId),
  ];
}

/** A force that is back in port has done its duty, and its consorts are released. */
function standDown(board: Board, force: ForceView): void {
  const { view, ledger, temper } = board;
  const { id: forceId, order } = force;
  const charge = view.forces.find(({ id }) => order.kind === 'escort' && id === order.forceId);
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
  const { world, view, dice, commanded } = papers;
  const ledger = broughtForward(papers);
  const tables = world.house.strategy;
  const occupied = occupiedIn(view);
  const free = view.forces
    .filter(({ id, inAction, pool }) => commanded.includes(id) && !inAction && pool === null)
    .filter(({ id }) => !occupied.includes(id) && !(id in ledger.refused));
  const temper = tables.tempers[ledger.temper];
  const board: Board = {
    world,
    view,
    dice,
    ledger,
    tables,
    temper,
    free,
    hasWholeSide: view.forces.every(({ id, pool }) => pool !== null || commanded.includes(id)),
    decisions: [],
    notes: [],
  };
  for (const force of free) if (force.port !== null) standDown(board, force);
  if (isWarUnderSail(world)) sitUnderSail(board, papers.convoys ?? []);
  else sitOnFleets(board);
  return { ledger, decisions: board.decisions, notes: board.notes };
}

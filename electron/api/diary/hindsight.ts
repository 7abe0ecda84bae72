/** The campaign as it stood at a leaf or a turn. Nothing here moves the head. */
import type { OpenDay } from '../../diary/book/book.ts';
import type { Leaf } from '../../diary/book/leaves.ts';
import { wordsOf } from '../../diary/book/told.ts';
import { turnAt } from '../../engine/campaign/calendar.ts';
import type { Entry } from '../../engine/campaign/entry.ts';
import { UMPIRE } from '../../engine/campaign/role/books.ts';
import { oppositeViewOf } from '../../engine/campaign/step.ts';
import { worldOf } from '../../engine/campaign/umpire.ts';
import { viewOf } from '../../engine/campaign/view.ts';
import { DAY, WATCH, type Minute } from '../../engine/clock.ts';
import { clamp } from '../../engine/plane.ts';
import { chartOf, playersLog, TURNS_ON_THE_DESK, type Desk } from '../desk.ts';
import { asksOf } from '../dice/asks.ts';
import { nameOf } from '../shelf.ts';
import type { Reader } from './reader.ts';

const TURNS_IN_A_DAY = DAY / WATCH;

/** The first step that brought the view's log up to a time. Null if that is yet to be stored. */
export function stepAt(
  reader: Reader,
  { at, turn }: { at: Minute; turn: number },
  last?: Entry,
): number | null {
  const { file, viewer } = reader;
  const steps = file.consult(({ past }) =>
    past.steps({ fromTurn: turn - 1, toTurn: Math.max(turn, last?.turn ?? turn) }),
  );
  const isSought = (entry: Entry): boolean =>
    last
      ? wordsOf(entry) === wordsOf(last)
      : entry.at >= at && (viewer === UMPIRE || entry.side === viewer);
  return steps.find(({ entries }) => entries.some(isSought))?.stepId ?? null;
}

function lastEntryOf(leaf: Leaf, { told }: OpenDay): Entry | undefined {
  return told.find(({ id }) => id === leaf.id)?.entries.at(-1);
}

/** Positions are stored at the end of each step, so this is when the clock next stopped or the watch ended. */
export function deskAt(reader: Reader, leafId: string): Desk {
  const { present } = reader;
  const { leaf, day } = reader.find(leafId);
  const last = lastEntryOf(leaf, day);
  return deskAfter(reader, !last && leaf.at >= present.at ? null : stepAt(reader, leaf, last));
}

/** As a turn ended, with the log of its last day. The nearest turn stands for one outside the war. */
export function deskAtTurn(
  reader: Reader,
  sought: { turn: number } | { at: Minute },
): { turn: number; desk: Desk } {
  const { file, scenario, present } = reader;
  const turn = clamp('turn' in sought ? sought.turn : turnAt(scenario, sought.at), 1, present.turn);
  const stepId =
    turn < present.turn ? file.consult(({ past }) => past.lastBy(turn) ?? past.firstId) : null;
  const desk = deskAfter(reader, stepId);
  const log = playersLog(file, { fromTurn: Math.max(1, turn - TURNS_IN_A_DAY + 1), toTurn: turn });
  return { turn, desk: { ...desk, log } };
}

/** With no step, it is the present. */
function deskAfter(reader: Reader, stepId: number | null): Desk {
  const { file, viewer } = reader;
  const stood = stepId === null ? file.state : file.stateAfter(stepId);
  const player = viewer === UMPIRE ? file.state.player : viewer;
  const state = {
    ...stood,
    player,
    role: { ...stood.role, umpire: viewer === UMPIRE, inHand: [] },
  };
  const asked = stepId === null && player === stood.player ? reader.waiting?.asked : undefined;
  const view = asked?.view ?? viewOf(state, player);
  const opposite = viewer === UMPIRE ? (asked?.opposite ?? oppositeViewOf(state)) : null;

  const logFrom = Math.max(1, view.turn - TURNS_ON_THE_DESK);
  const bygone = <Item extends { at: Minute }>(items: Item[]): Item[] =>
    items.filter(({ at }) => at <= view.now);
  const entries = bygone(reader.entries({ fromTurn: logFrom, toTurn: view.turn }));
  const events = bygone(file.events({ fromTurn: view.turn - 1, toTurn: view.turn }));
  return {
    name: nameOf(file),
    revision: file.revision,
    ...chartOf(worldOf(state.setup), { view, opposite }, entries, events),
    decision: null,
    asks: asksOf(file),
    log: [],
    logFrom,
    canUndo: false,
    canRedo: false,
    notice: null,
  };
}

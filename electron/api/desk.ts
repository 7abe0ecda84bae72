import { logOf, type LogLine, type LogRequest } from '../diary/log.ts';
import type { Asks } from '../engine/campaign/asks.ts';
import type { ForceCommand } from '../engine/campaign/commands.ts';
import type { Entry } from '../engine/campaign/entry.ts';
import type { CampaignEvent } from '../engine/campaign/events.ts';
import { reckon, type Reckoning } from '../engine/campaign/reckoning.ts';
import { roleOf } from '../engine/campaign/role/roles.ts';
import { betterWayFor } from '../engine/campaign/sailing-plan.ts';
import { oppositeViewOf, step } from '../engine/campaign/step.ts';
import { worldOf, type World } from '../engine/campaign/umpire.ts';
import { viewOf, type View } from '../engine/campaign/view.ts';
import { nightOver, type Night } from '../engine/chart/night.ts';
import { Refusal } from '../engine/refusal.ts';
import type { CampaignFile, Turns } from '../store/campaign-file.ts';
import { decisionOf, promptDecisionOf, type Decision } from './decision.ts';
import { Reader } from './diary/reader.ts';
import { asksOf } from './dice/asks.ts';
import { unfinishedOf } from './dice/unfinished.ts';
import { refuseWhileAsking } from './play.ts';
import { plotOf, type Plot } from './plot.ts';
import { resume, type Waiting } from './question.ts';
import { nameOf } from './shelf.ts';
import { canRedo } from './undo.ts';
import { windChartOf } from './winds.ts';

/** The chart and the log beside it look back five days. The diary has the rest. */
export const TURNS_ON_THE_DESK = 30;

const RESTARTED =
  'The rules have changed since your last decision was put to you, so that watch has started again.';

/** All that lies in front of the player. It is made from his side's view and his side's log. */
export interface Desk {
  name: string;
  revision: string;
  view: View;
  night: Night;
  plot: Plot;
  /** By force, for those that have a route. */
  reckonings: Record<string, Reckoning>;
  decision: Decision | null;
  /** The dice that the player throws himself. */
  asks: Asks;
  log: LogLine[];
  /** The first turn that `log` covers. */
  logFrom: number;
  canUndo: boolean;
  canRedo: boolean;
  notice: string | null;
  /** What the other side knows. Null unless the player is the umpire. */
  opposite: { view: View; plot: Plot } | null;
}

/** A folded line is the same here as in the diary, so whole days are read, and then trimmed. */
function linesOf(request: LogRequest, { fromTurn = 1, toTurn = Infinity }: Turns): LogLine[] {
  return logOf(request).filter(({ turn }) => fromTurn <= turn && turn <= toTurn);
}

function requestOf(reader: Reader, { fromTurn = 1, toTurn = Infinity }: Turns): LogRequest {
  return reader.request(reader.list(reader.days.of(fromTurn), reader.days.of(toTurn)));
}

export function playersLog(file: CampaignFile, turns: Turns): LogLine[] {
  return linesOf(requestOf(new Reader(file), turns), turns);
}

/** What the chart screen draws. `events` are those of the last hour, or more. */
export function chartOf(
  world: World,
  { view, opposite }: { view: View; opposite: View | null },
  entries: readonly Entry[],
  events: CampaignEvent[],
): Pick<Desk, 'view' | 'night' | 'plot' | 'reckonings' | 'opposite'> {
  const reckonings = view.forces.flatMap((force) => {
    const reckoning = reckon(world, view, force);
    return reckoning ? [[force.id, reckoning] as const] : [];
  });
  const plotFor = (seen: View): Plot =>
    plotOf(
      seen,
      entries.filter(({ side }) => side === seen.side.id),
      events,
      world.chart,
    );
  return {
    view,
    night: nightOver(world.chart, view.now),
    plot: { winds: windChartOf(world, view), ...plotFor(view) },
    reckonings: Object.fromEntries(reckonings),
    opposite: opposite && { view: opposite, plot: plotFor(opposite) },
  };
}

function decisionAt({ asked: { question, view }, move }: Waiting): Decision {
  return question.kind === 'dice'
    ? promptDecisionOf(question, view, move.command)
    : decisionOf(question, view.words);
}

export function deskOf(file: CampaignFile): Desk {
  const { waiting, restarted } = resume(file);
  const { state } = file;
  const view = waiting?.asked.view ?? viewOf(state, state.player);
  const opposite = waiting ? waiting.asked.opposite : oppositeViewOf(state);
  const turns = { fromTurn: Math.max(1, view.turn - TURNS_ON_THE_DESK) };
  const request = requestOf(new Reader(file, roleOf(state), waiting), turns);
  const entries = request.entries.filter(({ turn }) => turn >= turns.fromTurn);
  const lately = [...file.events({ fromTurn: view.turn - 1 }), ...(waiting?.asked.events ?? [])];
  return {
    name: nameOf(file),
    revision: file.revision,
    ...chartOf(worldOf(state.setup), { view, opposite }, entries, lately),
    decision: waiting && { ...decisionAt(waiting), ...(!restarted && unfinishedOf(file)) },
    asks: asksOf(file),
    log: linesOf(request, turns),
    logFrom: turns.fromTurn,
    canUndo: waiting !== null || file.lastStep() !== null,
    canRedo: canRedo(file, waiting) || file.redoWaits,
    notice: restarted ? RESTARTED : null,
  };
}

/** What would come of an order, which is tried on a copy and not given. */
export function reckonOrder(file: CampaignFile, order: ForceCommand): Reckoning {
  refuseWhileAsking(file);
  const { state } = file;
  const result = step(state, order);
  if (result.kind === 'refused') throw new Refusal(result.reason);
  const view = result.kind === 'done' ? viewOf(result.state, state.player) : result.view;
  const force = view.forces.find(({ id }) => id === order.forceId);
  const reckoning = force && reckon(worldOf(state.setup), view, force);
  if (!reckoning)
    throw new Refusal(
      `That force would have no route${view.has.engines ? ', or no steam to follow one' : ''}.`,
    );
  if (reckoning.sailing) reckoning.sailing.better = betterWayFor(worldOf(state.setup), view, force);
  return reckoning;
}

import { entriesOf } from '../diary/entries.ts';
import { logOf, UMPIRE } from '../diary/log.ts';
import type { Passage } from '../diary/passage.ts';
import type { ForceCommand } from '../engine/campaign/commands.ts';
import type { Entry, Note } from '../engine/campaign/entry.ts';
import { reckon, type Reckoning } from '../engine/campaign/reckoning.ts';
import { oppositeViewOf, step } from '../engine/campaign/step.ts';
import { worldOf } from '../engine/campaign/umpire.ts';
import { viewOf, type View } from '../engine/campaign/view.ts';
import { nightOver, type Night } from '../engine/chart/night.ts';
import { Refusal } from '../engine/refusal.ts';
import type { CampaignFile, Turns } from '../store/campaign-file.ts';
import { decisionOf, type Decision } from './decision.ts';
import { notesOf } from './notes.ts';
import { refuseWhileAsking } from './play.ts';
import { plotOf, type Plot } from './plot.ts';
import { resume, type Waiting } from './question.ts';
import { nameOf } from './shelf.ts';
import { canRedo } from './undo.ts';

/** The chart and the log beside it look back five days. The diary has the rest. */
const TURNS_ON_THE_DESK = 30;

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
  log: Passage[];
  /** The first turn that `log` covers. */
  logFrom: number;
  canUndo: boolean;
  canRedo: boolean;
  notice: string | null;
  /** What the other side knows. Null unless the player is the umpire. */
  opposite: { view: View; plot: Plot } | null;
}

/** His side's entries, or all of them for an umpire. */
function ownEntries(file: CampaignFile, waiting: Waiting | null, turns: Turns): Entry[] {
  const { player, role, setup } = file.state;
  const { fromTurn = -Infinity, toTurn = Infinity } = turns;
  const soFar = entriesOf(waiting?.asked.events ?? [], setup.scenario).filter(
    ({ side, turn }) => (role.umpire || side === player) && fromTurn <= turn && turn <= toTurn,
  );
  return [...file.entries({ ...turns, side: role.umpire ? undefined : player }), ...soFar];
}

function passagesOf(file: CampaignFile, entries: Entry[], notes: Note[]): Passage[] {
  const { player, role } = file.state;
  return logOf({ entries, notes, viewer: role.umpire ? UMPIRE : player, player });
}

export function playersLog(file: CampaignFile, turns: Turns): Passage[] {
  const { waiting } = resume(file);
  return passagesOf(file, ownEntries(file, waiting, turns), notesOf(file, turns, waiting));
}

export function deskOf(file: CampaignFile): Desk {
  const { waiting, restarted } = resume(file);
  const world = worldOf(file.state.setup);
  const view = waiting?.asked.view ?? viewOf(file.state, file.state.player);
  const turns = { fromTurn: Math.max(1, view.turn - TURNS_ON_THE_DESK) };
  const entries = ownEntries(file, waiting, turns);
  const lately = [...file.events({ fromTurn: view.turn - 1 }), ...(waiting?.asked.events ?? [])];
  const reckonings = view.forces.flatMap((force) => {
    const reckoning = reckon(world, view, force);
    return reckoning ? [[force.id, reckoning] as const] : [];
  });
  const opposite = waiting ? waiting.asked.opposite : oppositeViewOf(file.state);
  const plotFor = (seen: View): Plot =>
    plotOf(
      seen,
      entries.filter(({ side }) => side === seen.side.id),
      lately,
    );
  return {
    name: nameOf(file),
    revision: file.revision,
    view,
    night: nightOver(world.chart, view.now),
    plot: plotFor(view),
    reckonings: Object.fromEntries(reckonings),
    decision: waiting && decisionOf(waiting.asked.question),
    log: passagesOf(file, entries, notesOf(file, turns, waiting)),
    logFrom: turns.fromTurn,
    canUndo: waiting !== null || file.lastStep() !== null,
    canRedo: canRedo(file, waiting) || file.redoWaits,
    notice: restarted ? RESTARTED : null,
    opposite: opposite && { view: opposite, plot: plotFor(opposite) },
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
  if (!reckoning) throw new Refusal('That force would have no route, or no steam to follow one.');
  return reckoning;
}

import { HOUR } from '../../clock.ts';
import { distance, type Point } from '../../plane.ts';
import type { AtSea } from '../events.ts';
import { forceOf, isEngaged, namedOf, shipsWith, touchesOf } from '../force.ts';
import { interceptionOf } from '../interception.ts';
import { isKnownTo } from '../news/report.ts';
import { merge } from '../organisation.ts';
import { beatOf, goHomeFromTask } from '../sailing-orders.ts';
import { sceneAt, weatherAt } from '../scene.ts';
import { sideOf } from '../sides.ts';
import type { Force } from '../state.ts';
import { takeStance } from '../touch.ts';
import { tell, type Umpire } from '../umpire.ts';
import { ForceSheet } from '../force-view.ts';
import { minesSwept } from '../war/fulfilment.ts';
import { openBombardment } from './bombardment.ts';
import type { Setback } from './facts.ts';
import { minesIn, sweepersIn } from './minefields.ts';
import { layField, sweepForMines } from './minework.ts';
import { endsInPort, taskOf, type Task, type TaskOf } from './order.ts';
import { canBombard, targetAt } from './targets.ts';

function atSea(umpire: Umpire, force: Force): AtSea {
  return { force: namedOf(force), scene: sceneAt(umpire, force.position) };
}

function steerFor(force: Force, waypoints: Point[]): void {
  if ('waypoints' in force.order) force.order.waypoints = waypoints;
  force.track = [];
}

/** Back to its beat, or else home. */
function finish(umpire: Umpire, force: Force, task: Task): void {
  const resume = beatOf(force);
  if (task.kind === 'sweep') force.searchLine = false;
  if (resume.length === 0 || endsInPort(task)) {
    goHomeFromTask(umpire, force);
    return;
  }
  force.order = { kind: 'stop', resume };
  force.track = [];
}

function giveUp(umpire: Umpire, force: Force, task: Task, why: Setback): void {
  tell(umpire, [force.side], {
    kind: 'task-given-up',
    ...atSea(umpire, force),
    task: task.kind,
    why,
  });
  finish(umpire, force, task);
}

/** Says whether a spell of work on deck is over. It waits for the sea to go down, but not for ever. */
function hasWorked(
  umpire: Umpire,
  force: Force,
  task: TaskOf<'lay mines' | 'sweep mines'>,
  minutes: number,
): boolean {
  const { state, house } = umpire;
  const { mostSeaState, weatherWaitHours } = house.tasks;
  task.until ??= state.now + minutes;
  if (state.now < task.until) return false;
  if (weatherAt(state.weather, force.position).seaState <= mostSeaState) return true;
  if (state.now >= task.until + weatherWaitHours * HOUR) giveUp(umpire, force, task, 'weather');
  return false;
}

function layMines(umpire: Umpire, force: Force, task: TaskOf<'lay mines'>): void {
  if (minesIn(umpire, force.ships) === 0) {
    giveUp(umpire, force, task, 'no mines');
  } else if (hasWorked(umpire, force, task, umpire.house.tasks.mines.layingMin)) {
    layField(umpire, force, task.position);
    finish(umpire, force, task);
  }
}

function sweepMines(umpire: Umpire, force: Force, task: TaskOf<'sweep mines'>): void {
  if (sweepersIn(umpire, force.ships).length === 0) {
    giveUp(umpire, force, task, 'no sweepers');
  } else if (hasWorked(umpire, force, task, umpire.house.tasks.sweeping.spellMin)) {
    task.until = null;
    const more = sweepForMines(umpire, force, task.position);
    if (more || force.ships.length === 0) return;
    minesSwept(umpire, force, task.position);
    if (taskOf(force) === task) finish(umpire, force, task);
  }
}

function lieAtAnchor(umpire: Umpire, force: Force, task: TaskOf<'anchor'>): void {
  const { now } = umpire.state;
  if (!task.anchored) {
    task.anchored = true;
    task.until ??= task.hours === null ? null : now + task.hours * HOUR;
    tell(umpire, [force.side], { kind: 'anchored', ...atSea(umpire, force), until: task.until });
  }
  if (task.until === null || now < task.until) return;
  tell(umpire, [force.side], { kind: 'weighed', ...atSea(umpire, force) });
  finish(umpire, force, task);
}

function keepRendezvous(umpire: Umpire, force: Force, task: TaskOf<'rendezvous'>): void {
  const { state } = umpire;
  const other = forceOf(state, task.withId);
  const theirs = other && taskOf(other);
  const isComing = theirs?.kind === 'rendezvous' && distance(theirs.position, task.position) === 0;
  if (
    !other ||
    !isComing ||
    isEngaged(state, other) ||
    distance(other.position, force.position) > 0
  ) {
    // It cannot know why the other does not come, and so waits out its time.
    if (state.now >= (task.until ?? state.now)) giveUp(umpire, force, task, 'not met');
    return;
  }
  const [joining, joined] = theirs.merge ? [other, force] : [force, other];
  const merging = task.merge || theirs.merge;
  for (const each of [force, other]) each.order = { kind: 'stop', resume: beatOf(each) };
  const kept = { ...atSea(umpire, joining), other: namedOf(joined), merging };
  tell(umpire, [force.side], { kind: 'rendezvous-kept', ...kept });
  if (merging) merge(umpire, joining, joined);
}

function bombard(umpire: Umpire, force: Force, task: TaskOf<'bombard'>): void {
  const { state } = umpire;
  if (state.now < (task.notBefore ?? state.now)) return;
  const target = targetAt(umpire, state.shore, task.port, task.town);
  if (!target) giveUp(umpire, force, task, 'nothing standing');
  else if (!canBombard(umpire, shipsWith(state, force))) giveUp(umpire, force, task, 'no guns');
  else task.opened = openBombardment(umpire, force, task.port, target);
}

/** A shadower who loses her enemy casts about for him on her side's latest report. */
function shadow(umpire: Umpire, force: Force, task: TaskOf<'shadow'>): void {
  const { state, house } = umpire;
  const { hours, mostSearches, searchNm } = house.tasks.shadowing;
  const inSight = touchesOf(state, force).filter(({ parted }) => !parted);
  const touches = inSight.filter(({ stance }) => stance === 'shadow');
  if (touches.length === 0 && inSight.some(({ stance }) => stance !== 'hold on')) return;
  if (touches.length > 0) {
    task.since ??= state.now;
    if (state.now - task.since < hours * HOUR) {
      if ('waypoints' in force.order && force.order.waypoints.length > 0) steerFor(force, []);
      return;
    }
    takeStance(umpire, force, touches, 'hold on', 'captain');
    giveUp(umpire, force, task, 'long enough');
    return;
  }
  if (!('waypoints' in force.order) || force.order.waypoints.length > 0) return;
  const [report] = sideOf(state, force.side)
    .reports.filter((report) => isKnownTo(report, force.id))
    .filter(({ at }) => at > (force.chased ?? at - 1))
    .filter(({ position }) => distance(position, force.position) <= searchNm)
    .sort((a, b) => b.at - a.at);
  if (!report || task.searches >= mostSearches) {
    giveUp(umpire, force, task, 'enemy lost');
    return;
  }
  task.searches++;
  force.chased = report.at;
  steerFor(
    force,
    interceptionOf(umpire, new ForceSheet(umpire, force), report, state.now).waypoints,
  );
}

/** The enemy interrupts work on station. A force that he has drawn off goes back, and begins again. */
function isOnStation(umpire: Umpire, force: Force, task: Task & { position: Point }): boolean {
  const { state, house } = umpire;
  const slackNm = task.kind === 'rendezvous' ? 0 : house.operations.inCompanyNm;
  if (distance(force.position, task.position) <= slackNm) {
    const evading = ({ stance }: { stance: string }): boolean => stance !== 'hold on';
    return task.kind === 'rendezvous' || !touchesOf(state, force).some(evading);
  }
  if (task.kind === 'lay mines' || task.kind === 'sweep mines') task.until = null;
  if (task.kind === 'anchor') task.anchored = false;
  steerFor(force, [task.position]);
  return false;
}

/** FOR-1: carries a force's task a tick further. */
export function carryOn(umpire: Umpire, force: Force, task: Task): void {
  const { order } = force;
  if (task.kind === 'shadow') {
    shadow(umpire, force, task);
    return;
  }
  if (task.kind === 'bombard' && task.opened) {
    finish(umpire, force, task);
    return;
  }
  if (!('waypoints' in order) || order.waypoints.length > 0) return;
  if (umpire.state.now < (order.sailsAt ?? -Infinity)) return;
  if (task.kind === 'sweep') {
    tell(umpire, [force.side], { kind: 'sweep-ended', ...atSea(umpire, force) });
    finish(umpire, force, task);
    return;
  }
  if (!isOnStation(umpire, force, task)) return;
  if (task.kind === 'lay mines') layMines(umpire, force, task);
  else if (task.kind === 'sweep mines') sweepMines(umpire, force, task);
  else if (task.kind === 'anchor') lieAtAnchor(umpire, force, task);
  else if (task.kind === 'rendezvous') keepRendezvous(umpire, force, task);
  else bombard(umpire, force, task);
}

import { admiraltiesOnTheHour, followUpSearches } from '../admiralty/rounds.ts';
import { HOUR, WATCH, type Minute } from '../clock.ts';
import type { Roll } from '../dice/roll.ts';
import { settleBattles } from './aftermath.ts';
import { isFinished } from './calendar.ts';
import { checkAtEndOfWatch, checkOnEntering } from './encounters/checks.ts';
import { joinBattles } from './engagement.ts';
import { escortsIn, forceOf, underWay } from './force.ts';
import { arrive, takeStation, weighAnchors } from './arrival.ts';
import { lieInPort } from './harbour.ts';
import { fleetOnTheHour } from './fleet/rounds.ts';
import { newsOnTheHour } from './news/rounds.ts';
import { staffOnTheHour } from './staff/rounds.ts';
import { afterMoving, pursueTask, tasksOnTheHour } from './tasks/rounds.ts';
import { warOnTheHour } from './war/rounds.ts';
import { closeTheLog } from './news/watch-log.ts';
import { verdictWaitsOnTabletop } from './late-results.ts';
import { move } from './movement.ts';
import { breakOut, giveVerdict, isVerdictDue } from './objectives.ts';
import { rollOnTheHour } from './own-tables/triggers.ts';
import { deliverStories, discardOldReports } from './reports.ts';
import { husbandCoal, keepRoutine } from './routine.ts';
import { PlotTable } from './plot-table.ts';
import { propulsionOf } from './seams/propulsion.ts';
import { keepLookout, type Pair } from './sighting.ts';
import type { Campaign } from './state.ts';
import { markFor, type Stride } from './stride.ts';
import { Asking, Throwing, type Umpire } from './umpire.ts';
import { passHour } from './weather.ts';
import { commerceOnTheHour, openSeasonIfDue } from './commerce/rounds.ts';
import { layUpIfDue } from './commerce/winter.ts';

/** CLK-1: all forces move together, to the end of the watch or the minute that needs the player. */
export function runWatch(umpire: Umpire): void {
  const table = new PlotTable(umpire);
  try {
    runClock(umpire, table);
  } catch (error) {
    if (error instanceof Asking || error instanceof Throwing) showPositions(umpire, table);
    throw error;
  }
}

function runClock(umpire: Umpire, table: PlotTable): void {
  const { state } = umpire;
  const ends = (umpire.watch + 1) * WATCH;
  let portsSince = state.now;
  while (state.now < ends && !umpire.halted && !isFinished(state)) {
    weighAnchors(umpire);
    state.now = Math.min(table.plot(), nextAppointment(state));
    const { strides, pairs } = table.takeDue();
    tick(umpire, table, strides, pairs);
    if (verdictWaitsOnTabletop(state)) umpire.halted = true;

    const onTheHour = state.now % HOUR === 0 && state.now > portsSince;
    if (!onTheHour && !umpire.halted && !isVerdictDue(umpire)) continue;
    const behind = table.takeAll();
    if (behind.length > 0) tick(umpire, table, behind, []);
    lieInPort(umpire, state.now - portsSince);
    portsSince = state.now;
    for (const force of state.forces) if (force.port !== null) keepRoutine(umpire, force);
    const weatherRolls = onTheHour ? strikeHour(umpire) : [];
    if (state.now === ends) endWatch(umpire, weatherRolls);
    if (isVerdictDue(umpire)) giveVerdict(umpire);
    if (state.now === ends) layUpIfDue(umpire);
  }
}

/** The next hour, or sooner the end of a battle, a story's arrival or a force's time to sail. */
function nextAppointment({ now, engagements, stories, forces }: Campaign): Minute {
  let next = (Math.floor(now / HOUR) + 1) * HOUR;
  for (const { ends } of engagements) next = Math.min(next, Math.max(now, ends));
  for (const { arrives } of stories) next = Math.min(next, markFor(now, arrives));
  for (const { order, port } of forces) {
    const sailsAt = port !== null && 'sailsAt' in order ? order.sailsAt : undefined;
    if (sailsAt !== undefined && sailsAt > now) next = Math.min(next, sailsAt);
  }
  return next;
}

/** A question shows every force where it is at that minute. Nothing that befalls them is told yet. */
function showPositions(umpire: Umpire, table: PlotTable): void {
  const told = umpire.events.length;
  for (const stride of table.takeAll()) move(umpire, stride, umpire.state.now - stride.began);
  umpire.events.length = told;
}

function tick(
  umpire: Umpire,
  table: PlotTable,
  strides: readonly Stride[],
  pairs: readonly Pair[],
): void {
  const { state } = umpire;
  const escorts = escortsIn(state);
  const moves = strides.map((stride) => {
    const { path, entered } = move(umpire, stride, state.now - stride.began, escorts);
    return { force: stride.force, path, entered };
  });

  keepLookout(
    umpire,
    pairs,
    moves.map(({ force }) => force),
  );
  for (const { force, entered } of moves) checkOnEntering(umpire, force, entered);
  for (const { force, path } of moves) afterMoving(umpire, force, path);
  joinBattles(umpire);
  settleBattles(umpire);
  const present = underWay(state).filter((force) => !table.isBehind(force));
  for (const force of present) {
    const charge = force.order.kind === 'escort' ? forceOf(state, force.order.forceId) : undefined;
    if (charge && !table.isBehind(charge)) takeStation(umpire, force);
    if (!breakOut(umpire, force) && !pursueTask(umpire, force)) arrive(umpire, force);
  }
  followUpSearches(umpire);
  for (const force of present) if (state.forces.includes(force)) keepRoutine(umpire, force);
  deliverStories(umpire);
}

/** It gives the weather's rolls, which the log of the watch will show. */
function strikeHour(umpire: Umpire): Roll[] {
  const { state } = umpire;
  const weatherRolls = passHour(umpire, state.weather, state.now);
  propulsionOf(umpire).onTheHour(umpire);
  discardOldReports(umpire);
  for (const force of state.forces) husbandCoal(umpire, force);
  openSeasonIfDue(umpire);
  fleetOnTheHour(umpire);
  tasksOnTheHour(umpire);
  warOnTheHour(umpire);
  commerceOnTheHour(umpire);
  staffOnTheHour(umpire);
  admiraltiesOnTheHour(umpire);
  newsOnTheHour(umpire);
  rollOnTheHour(umpire);
  return weatherRolls;
}

function endWatch(umpire: Umpire, weatherRolls: Roll[]): void {
  const { state } = umpire;
  for (const force of underWay(state)) checkAtEndOfWatch(umpire, force);
  if (!umpire.trackless) closeTheLog(umpire, weatherRolls);
  for (const force of state.forces) {
    force.wake = [];
    force.thisWatch = { entered: [], signals: 0, sightings: 0 };
  }
}

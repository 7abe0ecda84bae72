import { admiraltiesOnTheHour, followUpSearches } from '../admiralty/rounds.ts';
import { HOUR, WATCH } from '../clock.ts';
import { settleBattles } from './aftermath.ts';
import { isFinished } from './calendar.ts';
import { checkAtEndOfWatch, checkOnEntering } from './encounters/checks.ts';
import { joinBattles } from './engagement.ts';
import { underWay } from './force.ts';
import { arrive, takeStation, weighAnchors } from './arrival.ts';
import { lieInPort } from './harbour.ts';
import { fleetOnTheHour } from './fleet/rounds.ts';
import { newsOnTheHour } from './news/rounds.ts';
import { staffOnTheHour } from './staff/rounds.ts';
import { afterMoving, pursueTask, tasksOnTheHour } from './tasks/rounds.ts';
import { warOnTheHour } from './war/rounds.ts';
import { closeTheLog } from './news/watch-log.ts';
import { verdictWaitsOnTabletop } from './late-results.ts';
import { headingOf, move } from './movement.ts';
import { breakOut, giveVerdict, isVerdictDue } from './objectives.ts';
import { deliverStories, discardOldReports } from './reports.ts';
import { husbandCoal, keepRoutine } from './routine.ts';
import { keepLookout, nextSighting } from './sighting.ts';
import { tickLength } from './tick.ts';
import type { Umpire } from './umpire.ts';
import { passHour } from './weather.ts';

/** CLK-1: all forces move together, to the end of the watch or the minute that needs the player. */
export function runWatch(umpire: Umpire): void {
  const { state } = umpire;
  const ends = (umpire.watch + 1) * WATCH;
  while (state.now < ends && !umpire.halted && !isFinished(state)) {
    const minutes = tick(umpire);
    if (minutes > 0 && state.now % HOUR === 0) strikeHour(umpire);
    if (state.now === ends) endWatch(umpire);
    if (isVerdictDue(umpire)) giveVerdict(umpire);
    if (verdictWaitsOnTabletop(state)) umpire.halted = true;
  }
}

function tick(umpire: Umpire): number {
  const { state } = umpire;
  weighAnchors(umpire);
  const headings = underWay(state).map((force) => headingOf(umpire, force));
  const { minutes, pairs } = nextSighting(umpire, headings, tickLength(umpire, headings));
  state.now += minutes;
  lieInPort(umpire, minutes);
  const moves = headings.map((heading) => ({
    force: heading.force,
    ...move(umpire, heading, minutes),
  }));

  keepLookout(umpire, pairs);
  for (const { force, entered } of moves) checkOnEntering(umpire, force, entered);
  for (const { force, path } of moves) afterMoving(umpire, force, path);
  joinBattles(umpire);
  settleBattles(umpire);
  for (const force of underWay(state)) {
    takeStation(umpire, force);
    if (!breakOut(umpire, force) && !pursueTask(umpire, force)) arrive(umpire, force);
  }
  followUpSearches(umpire);
  for (const force of state.forces) keepRoutine(umpire, force);
  deliverStories(umpire);
  return minutes;
}

function strikeHour(umpire: Umpire): void {
  const { state } = umpire;
  passHour(umpire, state.weather, state.now);
  discardOldReports(umpire);
  for (const force of state.forces) husbandCoal(umpire, force);
  fleetOnTheHour(umpire);
  tasksOnTheHour(umpire);
  warOnTheHour(umpire);
  staffOnTheHour(umpire);
  admiraltiesOnTheHour(umpire);
  newsOnTheHour(umpire);
}

function endWatch(umpire: Umpire): void {
  const { state } = umpire;
  for (const force of underWay(state)) checkAtEndOfWatch(umpire, force);
  closeTheLog(umpire);
  for (const force of state.forces) {
    force.wake = [];
    force.thisWatch = { entered: [], signals: 0, sightings: 0 };
  }
}

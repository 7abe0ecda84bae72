import { HOUR, type Minute } from '../clock.ts';
import { ahead, alongTrack, bearingDeg, distance, type Point } from '../plane.ts';
import { passageSpeedKn, speedOnCourseKn } from './force.ts';
import { allowedTo, farthestClear, reachableFrom } from './navigation.ts';
import { briefOf } from './sides.ts';
import type { Report } from './state.ts';
import type { World } from './umpire.ts';
import type { ForceView } from './view.ts';

export interface Interception {
  waypoints: Point[];
  speedKn: number;
  /** Until the two should meet, or null if the enemy cannot be headed off. */
  hours: number | null;
}

interface Meeting extends Omit<Interception, 'waypoints'> {
  place: Point;
}

const MOST_HOURS = 48;
const HOURS_STEP = 0.5;
/** Engines cannot be kept at full power for a whole chase. */
export const CHASING_SHARE = 0.85;
/** A reported course is believed for this long, before the enemy is taken to resume his voyage. */
const COURSE_HELD_HOURS = 2;
/** Under sail, the present wind is counted on for this long. */
const WIND_HELD_HOURS = 12;
const SWEEP_NM = 25;

/** The way that the reported enemy should go: on his course for a while, then by sea to his goal. */
function likelyTrack({ chart, scenario, house }: World, side: string, report: Report): Point[] {
  const { enemyBoundFor } = briefOf(scenario, side);
  const { position, courseDeg } = report;
  const heldNm = courseDeg === null ? 0 : house.reports.assumedSpeedKn * COURSE_HELD_HOURS;
  const turned = farthestClear(chart, position, ahead(position, courseDeg ?? 0, heldNm));
  const onward = enemyBoundFor && chart.route(turned, enemyBoundFor, { canal: true });
  return [position, ...(onward ?? [turned])];
}

/** Where and when the two would meet if there were no land between them. */
export function meetingWith(world: World, force: ForceView, report: Report, now: Minute): Meeting {
  const { scenario, house } = world;
  const speedKn = Math.max(1, Math.floor(force.bestSpeedKn * CHASING_SHARE));
  const ageHours = (now - report.at) / HOUR;
  const { enemyBoundFor } = briefOf(scenario, force.side);
  const track = likelyTrack(world, force.side, report);
  const after = (hours: number): Point =>
    alongTrack(track, house.reports.assumedSpeedKn * (ageHours + hours));
  const isGone = (hours: number): boolean =>
    enemyBoundFor !== null && distance(after(hours), enemyBoundFor) < house.operations.inCompanyNm;

  const weather = force.way && { wind: force.way.wind, seaState: 0 };
  const usualKn = passageSpeedKn(world, force.ships, speedKn);
  const runNm = (hours: number): number => {
    if (!weather) return speedKn * hours;
    const courseDeg = bearingDeg(force.position, after(hours));
    const held = Math.min(hours, WIND_HELD_HOURS);
    return (
      speedOnCourseKn(world, force.ships, weather, courseDeg) * held + usualKn * (hours - held)
    );
  };

  let hours = 0;
  while (
    hours < MOST_HOURS &&
    !isGone(hours) &&
    distance(force.position, after(hours)) > runNm(hours)
  ) {
    hours += HOURS_STEP;
  }
  return {
    place: after(hours),
    speedKn,
    hours: hours < MOST_HOURS && !isGone(hours) ? hours : null,
  };
}

/** FOR-1: steer to get ahead of a report, then sweep back along the way that he should come. */
export function interceptionOf(
  world: World,
  force: ForceView,
  report: Report,
  now: Minute,
  { place, speedKn, hours }: Meeting = meetingWith(world, force, report, now),
): Interception {
  const wanted = reachableFrom(world, force.side, force.position, place);
  const meeting = allowedTo(world, force, wanted);
  const back = ahead(meeting, bearingDeg(meeting, report.position), SWEEP_NM);
  return {
    waypoints: [meeting, allowedTo(world, force, farthestClear(world.chart, meeting, back))],
    speedKn,
    hours: meeting === wanted ? hours : null,
  };
}

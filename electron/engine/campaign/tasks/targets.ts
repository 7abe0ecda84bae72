import type { ShoreCondition } from '../../battles/ground.ts';
import { isTooHigh } from '../../battles/steam/inshore/elevation.ts';
import { NEARSHORE } from '../../battles/steam/inshore/tables.ts';
import { YARDS_PER_NM } from '../../battles/yards.ts';
import type { Chart } from '../../chart/chart.ts';
import type { PortDefences } from '../../chart/defences.ts';
import { northSea } from '../../chart/north-sea.ts';
import {
  ahead,
  bearingDeg,
  between,
  distance,
  legsOf,
  roundPoint,
  type Point,
} from '../../plane.ts';
import type { Ship } from '../../ships/ship.ts';
import { fullOutfitOf } from '../fleet/magazines.ts';
import { classOf } from '../force.ts';
import { found, portOf } from '../sides.ts';
import type { Rulebook } from '../state.ts';
import type { World } from '../umpire.ts';

/** A battery or a building. */
export interface Work {
  id: string;
  name: string;
  position: Point;
  military: boolean;
  guns: number;
  standing: boolean;
  /** NSH-3: ships must heel to reach it. */
  tooHigh: boolean;
}

export interface Target {
  /** Where the ships go to action stations. */
  station: Point;
  /** What they are to destroy, the first that they come to at its head. */
  marks: [Work, ...Work[]];
}

const STEP_NM = 0.5;
const BEYOND_OFFING_NM = 15;

const WHOLE_WORKS = new WeakMap<PortDefences, Work[]>();

/** A port's works before any harm is done to them. */
function wholeWorksOf(chart: Chart, port: string): Work[] {
  const defences = chart.defences.ports[port];
  if (!defences) return [];
  const works =
    WHOLE_WORKS.get(defences) ??
    [...defences.batteries, ...defences.softTargets].map((site) => {
      const guns = 'guns' in site ? site.guns : 0;
      return {
        id: `${port}/${site.id}`,
        name: site.name,
        position: site.at,
        military: 'guns' in site || NEARSHORE.objective.militaryKinds.includes(site.kind),
        guns,
        standing: true,
        tooHigh: isTooHigh(site),
      };
    });
  WHOLE_WORKS.set(defences, works);
  return works;
}

export function worksOf(
  port: string,
  shore: Record<string, ShoreCondition>,
  chart: Chart = northSea(),
): Readonly<Work>[] {
  return wholeWorksOf(chart, port).map((whole) => {
    const harm = shore[whole.id];
    if (!harm) return whole;
    const guns = harm.damage < 1 ? Math.max(0, whole.guns - harm.gunsLost) : 0;
    return { ...whole, guns, standing: whole.guns > 0 ? guns > 0 : harm.damage < 1 };
  });
}

/** The port whose guns must be silenced before an enemy can come at this one, if they have not been. */
export function guardOf(
  port: string,
  shore: Record<string, ShoreCondition>,
  chart: Chart = northSea(),
): string | null {
  const { behind } = chart.defences.ports[port] ?? {};
  return behind && worksOf(behind, shore, chart).some(({ guns }) => guns > 0) ? behind : null;
}

export function isOpenToFire(
  port: string,
  shore: Record<string, ShoreCondition>,
  chart: Chart = northSea(),
): boolean {
  return (
    guardOf(port, shore, chart) === null &&
    worksOf(port, shore, chart).some(({ standing }) => standing)
  );
}

const approaches = new WeakMap<PortDefences, Point[]>();

/** The way into a port from the open sea, a point every half mile. */
export function approachOf(world: World, port: string): Point[] {
  const defences = found(world.chart.defences.ports[port], `defences of ${port}`);
  const points =
    approaches.get(defences) ??
    surveyApproach(world.chart, defences.offing, portOf(world, port).position);
  approaches.set(defences, points);
  return points;
}

function surveyApproach(chart: Chart, offing: Point, anchorage: Point): Point[] {
  const inward = chart.route(offing, anchorage, { canal: false }) ?? [offing, anchorage];
  const seaward = ahead(offing, bearingDeg(inward[1] ?? anchorage, offing), BEYOND_OFFING_NM);
  const points = legsOf([seaward, ...inward]).flatMap(([from, to]) => {
    const length = Math.ceil(distance(from, to) / STEP_NM);
    return Array.from({ length }, (_, step) => roundPoint(between(from, to, step / length)));
  });
  const beyond = Math.ceil(BEYOND_OFFING_NM / STEP_NM);
  return points.filter((point, index) =>
    index < beyond ? chart.isFair(point, offing) : chart.isSea(point),
  );
}

/**
 * FOR-1: a bombardment is aimed at the outermost works that still stand, and at the town too if it
 * is named or there is nothing else. Null if all is in ruins, or another port's guns bar the way.
 */
export function targetAt(
  world: World,
  shore: Record<string, ShoreCondition>,
  port: string,
  town: boolean,
): Target | null {
  if (!isOpenToFire(port, shore, world.chart)) return null;
  const standing = worksOf(port, shore, world.chart).filter((work) => work.standing);
  const military = standing.filter((work) => work.military);
  const worthy = military.length > 0 ? military : standing;
  const approach = approachOf(world, port);
  const nearestTo = (point: Point): Work[] =>
    worthy.toSorted((a, b) => distance(point, a.position) - distance(point, b.position));
  const { opensNm } = world.house.tasks.bombardment;
  const station = found(
    approach.find((point) => worthy.some(({ position }) => distance(point, position) <= opensNm)) ??
      approach.at(-1),
    `approach to ${port}`,
  );
  const first = found(nearestTo(station)[0], `works at ${port}`);
  const isBeside = ({ position }: Work): boolean =>
    distance(position, first.position) * YARDS_PER_NM <= NEARSHORE.objective.withinYd;
  const others = standing.filter(
    (work) => work !== first && (worthy.includes(work) ? isBeside(work) : town),
  );
  return { station, marks: [first, ...others] };
}

/** NSH-1: light guns can do nothing to earthworks. */
export function canBombard(rulebook: Rulebook, ships: readonly Ship[]): boolean {
  const spentShare = 1 - rulebook.house.tasks.spentUnderPct / 100;
  return ships.some(({ classId, condition: { gunsLost, roundsFired } }) => {
    const shipClass = classOf(rulebook, { classId });
    return shipClass.batteries.some(({ calibreMm, count }, battery) => {
      if (calibreMm < NEARSHORE.admiral.leastCalibreMm) return false;
      const fired = roundsFired[battery] ?? 0;
      const hasShell =
        fired === 0 ||
        fired < (fullOutfitOf(shipClass, rulebook).rounds[battery] ?? 0) * spentShare;
      return hasShell && (gunsLost[battery] ?? 0) < count;
    });
  });
}

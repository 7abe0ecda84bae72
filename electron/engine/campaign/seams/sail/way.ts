/** How a force under sail or oars gets along, stride by stride. */
import { HOUR } from '../../../clock.ts';
import {
  ahead,
  bearingDeg,
  between,
  distance,
  round,
  roundPoint,
  type Point,
} from '../../../plane.ts';
import { shipsWith } from '../../force.ts';
import type { Heading } from '../../movement.ts';
import { farthestClear } from '../../navigation.ts';
import { weatherAt } from '../../scene.ts';
import type { Force, Wind } from '../../state.ts';
import { isAtAnchor } from '../../tasks/order.ts';
import type { Umpire, World } from '../../umpire.ts';
import type { Seen } from '../../view.ts';
import { CANVAS_KN, canvasOf, type Canvas } from '../canvas.ts';
import { plightAtSea, plightInPort, type Plight } from './plight.ts';
import {
  companyUnder,
  goingOf,
  isRowed,
  isTired,
  onCourseKn,
  type Company,
  type Going,
} from './speed.ts';
import { sailTablesOf } from './tables.ts';

/** Boats that run for the land lie this far off it, as a share of the width of the shoals. */
const BERTH_SHARE = 0.5;
const DECIMALS = 2;

export function windAt({ state, chart }: Seen, position: Point): Wind {
  return weatherAt(state.weather, position, chart.southern).wind;
}

export function companyOfForce(world: Seen, force: Force, canvas: Canvas = 'plain'): Company {
  return companyUnder(world, shipsWith(world.state, force), canvas);
}

/** Gunboats on a beat save their strength for the enemy. */
export function orderedCanvas(
  world: World,
  { order, speedKn, ships }: Pick<Force, 'order' | 'speedKn' | 'ships'>,
): Canvas {
  const isRowingGuard = order.kind === 'patrol' && ships.some((ship) => isRowed(world, ship));
  return isRowingGuard ? 'easy' : canvasOf(speedKn);
}

export function isInShoals(world: World, position: Point): boolean {
  return world.chart.landNear(position, sailTablesOf(world).shoals.withinNm) !== null;
}

/** The way in among the nearest shoals: empty if the force is there, and null if none are near. */
export function wayToShoals(world: World, position: Point): Point[] | null {
  const { oars, shoals } = sailTablesOf(world);
  const land = world.chart.landNear(position, 2 * oars.inshoreNm);
  if (!land) return null;
  const awayNm = distance(land, position);
  if (awayNm <= shoals.withinNm) return [];
  return [roundPoint(between(land, position, (shoals.withinNm * BERTH_SHARE) / awayNm))];
}

export function isOnLeeShore(world: World, position: Point, { fromDeg }: Wind): boolean {
  const leeward = ahead(position, fromDeg + 180, sailTablesOf(world).gales.leeShoreNm);
  return world.chart.isOnChart(leeward) && !world.chart.isClear(position, leeward);
}

/** No force is hindered by it, so there is no need to look at the ships. */
function isWorkingBreeze(world: World, { force }: Wind): boolean {
  const { harbour, oars } = sailTablesOf(world);
  return force > 0 && force < Math.min(harbour.foulFromForce, oars.shelterAtForce);
}

export function plightOf(
  world: Seen,
  force: Force,
  wind = windAt(world, force.position),
): Plight | null {
  if (isWorkingBreeze(world, wind)) return null;
  const company = companyOfForce(world, force);
  if (force.port === null) return plightAtSea(company, wind);
  const mayStay = force.order.kind === 'stop' || world.state.now < force.delayedUntil;
  return mayStay ? null : plightInPort(company, wind, force.position, force.track);
}

/** WND-3, WND-4: boats run for the land. A ship is driven to leeward, and anchors if the land is there. */
export function stressOfWeather(umpire: Umpire, force: Force): Heading | null {
  const { position } = force;
  const wind = windAt(umpire, position);
  const plight = plightOf(umpire, force, wind);
  if (plight !== 'sheltering' && plight !== 'hove to') return null;
  const { oars, gales } = sailTablesOf(umpire);
  const riding = { force, track: [], speedKn: 0, plotted: true };
  const refuge = plight === 'sheltering' ? wayToShoals(umpire, position) : null;
  if (refuge?.length === 0 || isAtAnchor(force)) return riding;
  if (refuge) return { force, track: refuge, speedKn: oars.fullKn, plotted: false };
  if (isOnLeeShore(umpire, position, wind)) return riding;
  const leeward = ahead(position, wind.fromDeg + 180, gales.driftKn);
  const track = [farthestClear(umpire.chart, position, leeward)];
  return { force, track, speedKn: gales.driftKn, plotted: false };
}

/** The even speed that covers as much of a track, in these hours, as its several courses would. */
function overTrackKn(
  company: Company,
  wind: Wind,
  start: Point,
  track: readonly Point[],
  hours: number,
): number {
  let from = start;
  let runNm = 0;
  let spent = 0;
  for (const to of track) {
    const nm = distance(from, to);
    if (nm === 0) continue;
    const speedKn = onCourseKn(company, wind, bearingDeg(from, to));
    if (speedKn * (hours - spent) <= nm) return (runNm + speedKn * (hours - spent)) / hours;
    runNm += nm;
    spent += nm / speedKn;
    from = to;
  }
  // She is there already, and needs only way enough to have arrived.
  return spent > 0 ? runNm / spent : CANVAS_KN.easy;
}

/** WND-1: the heading as the wind will have it. With the enemy in sight, or a charge to join, she cracks on. */
export function underCanvas(umpire: Umpire, heading: Heading, urgent: boolean): Heading {
  const { force, track, plotted } = heading;
  if (track.length === 0) return { force, track, speedKn: 0, plotted };
  const canvas = urgent ? 'plain' : orderedCanvas(umpire, force);
  const company = companyOfForce(umpire, force, canvas);
  const hours = 1 - (umpire.state.now % HOUR) / HOUR;
  const madeKn = overTrackKn(company, windAt(umpire, force.position), force.position, track, hours);
  const speedKn = round(urgent ? Math.min(madeKn, heading.speedKn) : madeKn, DECIMALS);
  return { force, track, speedKn, plotted, straining: company.rows && canvas === 'plain' };
}

/** WND-4: crews tire at full stroke, and get their strength back at any other. */
export function labour(umpire: Umpire, force: Force, straining: boolean, minutes: number): void {
  const { freshHours, restHours } = sailTablesOf(umpire).oars;
  const change = (minutes / HOUR) * (straining ? 1 : -freshHours / restHours);
  for (const ship of force.ships) {
    if ((!straining && ship.oarHours === undefined) || !isRowed(umpire, ship)) continue;
    const hours = round(Math.min(freshHours, (ship.oarHours ?? 0) + change), 2 * DECIMALS);
    if (hours > 0) ship.oarHours = hours;
    else delete ship.oarHours;
  }
}

/** What a side is shown of a force's sailing. */
export interface Way {
  wind: Wind;
  canvas: Canvas;
  /** The speed that orders each canvas. */
  canvasKn: Record<Canvas, number>;
  /** It has gunboats. */
  rows: boolean;
  tired: boolean;
  plight: Plight | null;
  /** On the course that it is steering, if it is steering one. */
  going: Going | null;
  madeKn: number;
}

export function wayOf(world: Seen, force: Force): Way {
  const { position, port, track, ships } = force;
  const wind = windAt(world, position);
  const canvas = orderedCanvas(world, force);
  const company = companyOfForce(world, force, canvas);
  const next = port === null ? track.find((turn) => distance(position, turn) > 0) : undefined;
  const courseDeg = next ? bearingDeg(position, next) : null;
  return {
    wind,
    canvas,
    canvasKn: CANVAS_KN,
    rows: company.rows,
    tired: ships.some((ship) => isTired(world, ship)),
    plight: plightOf(world, force, wind),
    going: courseDeg === null ? null : goingOf(company, wind, courseDeg),
    madeKn: courseDeg === null ? 0 : round(onCourseKn(company, wind, courseDeg), 1),
  };
}

import { geoAzimuthalEquidistant, type GeoProjection } from 'd3-geo';
import { roundPoint, type Point } from '../plane.ts';
import type { LonLat } from './chart.ts';

const EARTH_RADIUS_NM = 3440.065;
const CENTRE: LonLat = { lon: 4, lat: 56.5 };
const CENTRE_ON_CHART: Point = { x: 297, y: 357 };

/** CHT-1: from degrees to nautical miles east and south of the chart's north-west corner. */
export function chartProjection(centre = CENTRE, onChart = CENTRE_ON_CHART): GeoProjection {
  return geoAzimuthalEquidistant()
    .rotate([-centre.lon, -centre.lat])
    .scale(EARTH_RADIUS_NM)
    .translate([onChart.x, onChart.y]);
}

const PROJECTION = chartProjection();

export function positionOf({ lon, lat }: LonLat): Point {
  const [x, y] = PROJECTION([lon, lat]) ?? [NaN, NaN];
  return roundPoint({ x, y });
}

export function lonLatOf({ x, y }: Point): LonLat {
  const [lon, lat] = PROJECTION.invert?.([x, y]) ?? [NaN, NaN];
  return { lon, lat };
}

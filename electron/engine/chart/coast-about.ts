import { geoIdentity } from 'd3-geo';
import { distance, roundPoint, sum, type Point } from '../plane.ts';
import type { Extent, Grid } from './grid.ts';
import { sidesOf, type Ring } from './outline.ts';

/** Beyond the part that is kept exact, points are this far apart for each mile further off. */
const THINNING = 0.06;

function beyond({ widthNm, heightNm }: Extent): Ring {
  return [
    { x: -widthNm, y: -heightNm },
    { x: 2 * widthNm, y: -heightNm },
    { x: 2 * widthNm, y: 2 * heightNm },
    { x: -widthNm, y: 2 * heightNm },
  ];
}

interface Coast {
  /** All that is not the chart's sea, so that a battle and the campaign agree on where ships float. */
  land: Ring[];
  sands: Ring[];
}

/** d3 takes a clockwise ring for an outline, and any other for a hole. */
function wound(ring: Ring, clockwise: boolean): Ring {
  const area = sum(sidesOf(ring).map(([from, to]) => from.x * to.y - to.x * from.y));
  return area > 0 === clockwise ? ring : ring.toReversed();
}

/** The first ring of the shore goes round the sea, and the others round its islands. */
export interface Shores {
  shore: readonly Ring[];
  sands: readonly Ring[];
}

function coastOf({ shore: [sea = [], ...islands], sands }: Shores, extent: Extent): Coast {
  return {
    land: [beyond(extent), wound(sea, false), ...islands.map((ring) => wound(ring, true))],
    sands: sands.map((ring) => wound(ring, true)),
  };
}

/** Each polygon is a list of rings, of which the first is its outline. */
function clipped(polygons: Ring[][], centre: Point, reachNm: number, extent: Extent): Point[][] {
  const rings: Point[][] = [];
  const ignore = (): void => undefined;
  const clip = geoIdentity()
    .clipExtent([
      [Math.max(0, centre.x - reachNm), Math.max(0, centre.y - reachNm)],
      [Math.min(extent.widthNm, centre.x + reachNm), Math.min(extent.heightNm, centre.y + reachNm)],
    ])
    .stream({
      lineStart: () => rings.push([]),
      point: (x, y) => rings.at(-1)?.push(roundPoint({ x, y })),
      lineEnd: ignore,
      polygonStart: ignore,
      polygonEnd: ignore,
    });
  for (const polygon of polygons) {
    clip.polygonStart();
    for (const ring of polygon) {
      clip.lineStart();
      for (const { x, y } of ring) clip.point(x, y);
      clip.lineEnd();
    }
    clip.polygonEnd();
  }
  return rings;
}

function thinned(ring: Ring, centre: Point, exactNm: number, { isOnChart }: Grid): Ring {
  const kept: Point[] = [];
  for (const point of ring) {
    const last = kept.at(-1);
    const spacingNm = (distance(point, centre) - exactNm) * THINNING;
    if (!last || !isOnChart(point) || distance(last, point) > spacingNm) kept.push(point);
  }
  return kept;
}

/**
 * The land and drying sands in a square round a place, exact to so many miles and rougher beyond.
 * Null if there are none within reach.
 */
export type CoastAbout = (
  centre: Point,
  reachNm: number,
  exactNm: number,
) => { land: Point[][]; sands: Point[][] } | null;

/** The shores are not asked for until a battle needs them. */
export function coastAboutIn(grid: Grid, shores: () => Shores): CoastAbout {
  let coast: Coast | undefined;
  return (centre, reachNm, exactNm) => {
    const { land, sands } = (coast ??= coastOf(shores(), grid));
    const isNear = (ring: Ring): boolean =>
      ring.some((point) => distance(point, centre) <= reachNm && grid.isOnChart(point));
    if (!land.some(isNear)) return null;
    const thin = (rings: Ring[]): Ring[] =>
      rings.map((ring) => thinned(ring, centre, exactNm, grid)).filter((ring) => ring.length > 2);
    const apart = (rings: Ring[]): Ring[][] => thin(rings).map((ring) => [ring]);
    const mainland = thin(land.slice(0, 2));
    return {
      land: clipped([mainland, ...apart(land.slice(2))], centre, reachNm, grid),
      sands: clipped(apart(sands), centre, reachNm, grid),
    };
  };
}

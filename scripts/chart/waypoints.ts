import createGraph from 'ngraph.graph';
import { aStar } from 'ngraph.path';
import { isFair, LEAST_BERTH_NM } from '../../electron/engine/chart/fair-track.ts';
import { sidesOf, type Ring } from '../../electron/engine/chart/outline.ts';
import { WAYPOINT_REACH_NM, type Waypoints } from '../../electron/engine/chart/pilot.ts';
import { HEIGHT_NM, NORTH_SEA_GRID, WIDTH_NM } from '../../electron/engine/chart/squares.ts';
import { BERTH_NM, Waters } from '../../electron/engine/chart/waters.ts';
import {
  ahead,
  bearingDeg,
  between,
  distance,
  roundPoint,
  turnDeg,
  type Point,
} from '../../electron/engine/plane.ts';

const LATTICE_NM = 36;
const OFFINGS_NM = [1, 0.6, 0.35, 0.2, 0.1, 0.05];
const NARROWS_NM = 0.3;
const SIGHT_BERTH_NM = 0.002;
const CANDIDATE_EDGE_NM = 40;
const LONGEST_EDGE_NM = 130;
/** A passage would sooner go this much further than add a waypoint to the graph. */
const NEW_WAYPOINT_NM = 0.8;
/** An edge is left out if going by way of a third waypoint is no longer than this multiple. */
const STRETCH = 1.012;

function lattice(waters: Waters, spacingNm: number): Point[] {
  const points: Point[] = [];
  for (let y = spacingNm / 2; y < HEIGHT_NM; y += spacingNm) {
    for (let x = spacingNm / 4; x < WIDTH_NM; x += spacingNm) points.push({ x, y });
  }
  return points.filter((point) => waters.contains(point) && waters.roomNm(point) >= BERTH_NM);
}

/** A place to stand off from a point of the shore: a mile out, or half-way across a channel. */
function offing(waters: Waters, beach: Point, courseDeg: number): Point[] {
  const seawardDeg = waters.contains(ahead(beach, courseDeg, 0.005)) ? courseDeg : courseDeg + 180;
  const out = (offNm: number): Point => ahead(beach, seawardDeg, offNm);
  const offNm = OFFINGS_NM.find(
    (nm) =>
      waters.contains(out(nm)) &&
      waters.keepsOff(out(0.005), out(nm * 1.8), 0) &&
      waters.roomNm(roundPoint(out(nm))) > Math.max(LEAST_BERTH_NM, Math.min(nm / 4, BERTH_NM / 2)),
  );
  return offNm ? [roundPoint(out(offNm))] : [];
}

/** A point off each corner of the shore. */
function offCorners(waters: Waters, ring: Ring): Point[] {
  return ring.flatMap((corner, index) => {
    const inDeg = bearingDeg(ring.at(index - 1) ?? corner, corner);
    const outDeg = bearingDeg(corner, ring[(index + 1) % ring.length] ?? corner);
    return offing(waters, corner, inDeg + turnDeg(inDeg, outDeg) / 2 + 90);
  });
}

/** Points along each side of the shore that has little water in front of it. */
function inNarrows(waters: Waters, ring: Ring): Point[] {
  return sidesOf(ring).flatMap(([from, to]) =>
    [0.2, 0.5, 0.8].flatMap((share) => {
      const beach = between(from, to, share);
      return offing(waters, beach, bearingDeg(from, to) + 90).filter(
        (point) => distance(point, beach) < NARROWS_NM,
      );
    }),
  );
}

/** Points close under the shore, which are the hardest to see a waypoint from. */
function underShore(waters: Waters, ring: Ring): Point[] {
  return sidesOf(ring)
    .flatMap(([from, to]) =>
      [0.02, 0.25, 0.5, 0.75, 0.98].flatMap((share) =>
        [-0.01, 0.01].map((nm) => ahead(between(from, to, share), bearingDeg(from, to) + 90, nm)),
      ),
    )
    .filter((point) => waters.contains(point) && waters.roomNm(point) > SIGHT_BERTH_NM);
}

/** Every fair edge that is not as good as a pair of shorter ones. */
function edgesAmong(waters: Waters, points: readonly Point[], longestNm: number): number[][] {
  const pairs: { one: number; other: number; nm: number }[] = [];
  points.forEach((from, one) => {
    points.forEach((to, other) => {
      const nm = distance(from, to);
      if (other <= one || nm > longestNm) return;
      if (isFair(waters, from, to)) pairs.push({ one, other, nm });
    });
  });
  const known = points.map(() => new Map<number, number>());
  const edges = points.map((): number[] => []);
  for (const { one, other, nm } of pairs.sort((a, b) => a.nm - b.nm)) {
    let roundaboutNm = Infinity;
    for (const [third, firstNm] of known[one] ?? []) {
      roundaboutNm = Math.min(roundaboutNm, firstNm + (known[other]?.get(third) ?? Infinity));
    }
    if (roundaboutNm > nm * STRETCH) edges[one]?.push(other);
    const bestNm = roundaboutNm > nm * STRETCH ? nm : roundaboutNm;
    known[one]?.set(other, bestNm);
    known[other]?.set(one, bestNm);
  }
  return edges;
}

/** Sails between candidate points, and adds to the chosen ones those that the passage turns at. */
function surveyor(
  waters: Waters,
  candidates: readonly Point[],
  chosen: Set<Point>,
): (from: Point, to: Point) => boolean {
  const graph = createGraph<Point>();
  candidates.forEach((point, id) => graph.addNode(id, point));
  candidates.forEach((from, one) => {
    candidates.forEach((to, other) => {
      if (other <= one || distance(from, to) > CANDIDATE_EDGE_NM) return;
      if (isFair(waters, from, to)) graph.addLink(one, other);
    });
  });
  const tollNm = (point: Point): number => (chosen.has(point) ? 0 : NEW_WAYPOINT_NM / 2);
  const finder = aStar(graph, {
    distance: (a, b) => distance(a.data, b.data) + tollNm(a.data) + tollNm(b.data),
    heuristic: (a, b) => distance(a.data, b.data),
  });
  return (from, to) => {
    const turns = finder.find(candidates.indexOf(from), candidates.indexOf(to));
    for (const { data } of turns) chosen.add(data);
    return turns.length > 0;
  };
}

function byDistanceFrom(origin: Point, points: readonly Point[]): Point[] {
  return points.toSorted((a, b) => distance(origin, a) - distance(origin, b));
}

/**
 * Of the thousands of points off the shore, keeps those that passages between ports and across the
 * open sea turn at, and then as many more as it takes for one to be in sight from every creek.
 * `blind` lists the places from which none is.
 */
export function layWaypoints(
  shore: readonly Ring[],
  anchorages: readonly Point[],
): Waypoints & { blind: Point[] } {
  const waters = new Waters(shore, NORTH_SEA_GRID);
  const openSea = lattice(waters, LATTICE_NM);
  const marks = [...anchorages, ...openSea];
  const candidates = [
    ...marks,
    ...shore.flatMap((ring) => [...offCorners(waters, ring), ...inNarrows(waters, ring)]),
  ];
  const chosen = new Set(marks);
  const sail = surveyor(waters, candidates, chosen);
  marks.forEach((from, index) => {
    for (const to of marks.slice(index + 1)) {
      const matters = anchorages.includes(to) || distance(from, to) < LONGEST_EDGE_NM;
      if (matters && !waters.keepsOff(from, to, BERTH_NM)) sail(from, to);
    }
  });

  const isSeen = (place: Point) => (point: Point) =>
    distance(place, point) < WAYPOINT_REACH_NM - 1 && waters.keepsOff(place, point, SIGHT_BERTH_NM);
  const places = [...shore.flatMap((ring) => underShore(waters, ring)), ...lattice(waters, 2)];
  const blind = places.filter((place) => {
    if ([...chosen].some(isSeen(place))) return false;
    const outlets = byDistanceFrom(place, marks).slice(0, 2);
    const lookouts = byDistanceFrom(place, candidates.filter(isSeen(place))).reverse();
    return !lookouts.some((lookout) => outlets.every((outlet) => sail(lookout, outlet)));
  });
  const points = [...chosen].sort((a, b) => a.y - b.y || a.x - b.x);
  return { points, edges: edgesAmong(waters, points, LONGEST_EDGE_NM), blind };
}

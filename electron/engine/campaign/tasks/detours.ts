import type { Chart } from '../../chart/chart.ts';
import {
  ahead,
  bearingDeg,
  distance,
  lengthOf,
  nearestOnLeg,
  roundPoint,
  type Point,
} from '../../plane.ts';
import type { Force } from '../state.ts';
import type { Seen } from '../view.ts';
import { straitsMinedAgainst } from '../war/neutrals.ts';
import type { Circle } from './books.ts';
import { crosses, dangersTo, isWithin } from './minefields.ts';

/** How far off a field's centre a turning point is tried, in radii. */
const BERTHS = [1.3, 1.8, 3];
const LEAST_BERTH_NM = 0.3;
const MOST_DETOURS = 3;

/** The turning points that take a leg round the fields, or null where there is no room to go round. */
function wayRound(
  chart: Chart,
  fields: readonly Circle[],
  [from, to]: [Point, Point],
  detoursLeft: number,
): Point[] | null {
  const [field] = fields
    .filter((each) => crosses([from, to], each))
    .sort((a, b) => distance(from, a.centre) - distance(from, b.centre));
  if (!field) return [];
  if (detoursLeft === 0) return null;
  const courseDeg = bearingDeg(from, to);
  const abeam = nearestOnLeg(field.centre, from, to);
  const turns = BERTHS.flatMap((radii) =>
    [90, -90].map((handDeg) =>
      roundPoint(ahead(field.centre, courseDeg + handDeg, field.radiusNm * radii + LEAST_BERTH_NM)),
    ),
  )
    .filter((turn) => !fields.some((each) => isWithin(turn, each)))
    .sort((a, b) => distance(abeam, a) - distance(abeam, b));
  for (const turn of turns) {
    if (!chart.isFair(from, turn) || !chart.isFair(turn, to)) continue;
    const before = wayRound(chart, fields, [from, turn], detoursLeft - 1);
    const after = before && wayRound(chart, fields, [turn, to], detoursLeft - 1);
    if (before && after) return [...before, turn, ...after];
  }
  return null;
}

/** WAR-6: a track with its legs bent round the fields. A leg that begins or ends in one goes through it. */
export function roundFields(
  chart: Chart,
  fields: readonly Circle[],
  from: Point,
  track: Point[],
): Point[] {
  if (fields.length === 0 || lengthOf([from, ...track]) === 0) return track;
  const bent: Point[] = [];
  for (const to of track) {
    const start = bent.at(-1) ?? from;
    if (fields.some((field) => crosses([start, to], field))) {
      const avoidable = fields.filter((field) => !isWithin(start, field) && !isWithin(to, field));
      bent.push(...(wayRound(chart, avoidable, [start, to], MOST_DETOURS) ?? []));
    }
    bent.push(to);
  }
  return bent;
}

export function straitsAsFields(
  straits: readonly { position: Point; radiusNm: number }[],
): Circle[] {
  return straits.map(({ position, radiusNm }) => ({ centre: position, radiusNm }));
}

/** The same, from where a force is, round the mines that its side knows of. */
export function clearOfMines(world: Seen, { side, position }: Force, track: Point[]): Point[] {
  const fields = [...dangersTo(world, side), ...straitsAsFields(straitsMinedAgainst(world, side))];
  return roundFields(world.chart, fields, position, track);
}

import { ahead, distance, type Point } from '../plane.ts';
import { Refusal } from '../refusal.ts';
import type { Chart, Square } from './chart.ts';

/** A port or a square, as someone named it. */
export interface Place {
  name: string;
  square: Square;
  /** A port's anchorage, or a square's centre, which may be on land. */
  position: Point;
}

const SEARCH_STEP_NM = 0.5;

function plain(text: string): string {
  return text.toLowerCase().replace(/[\s_-]+/g, '');
}

/** Finds a port by its id or name, or a square, in any letter case. */
export function placeNamed(chart: Chart, text: string): Place {
  const wanted = plain(text);
  const port = chart.ports.find(({ id, name }) => [plain(id), plain(name)].includes(wanted));
  if (port) {
    return { name: port.name, square: chart.squareAt(port.position), position: port.position };
  }
  const square = wanted.toUpperCase();
  const centre = chart.centreOf(square);
  if (centre) return { name: square, square, position: centre };
  const last = chart.squareAt({ x: Infinity, y: Infinity });
  if (/^[A-Z]{1,2}\d+$/.test(square)) {
    throw new Refusal(`There is no square ${square}: the chart runs from A1 to ${last}.`);
  }
  const ports = chart.ports.map(({ name }) => name).sort();
  throw new Refusal(
    `"${text}" is neither a square (A1 to ${last}) nor a port (${ports.join(', ')}).`,
  );
}

/** Where a ship sent to a place goes: for a square, its open water nearest to the centre. */
export function seaAt(chart: Chart, { square, position }: Place): Point {
  const nearest = chart.nearestSea(position);
  if (chart.squareAt(nearest) === square) return nearest;
  const cornerNm = chart.squareNm * Math.SQRT1_2;
  for (let awayNm = distance(position, nearest); awayNm < cornerNm; awayNm += SEARCH_STEP_NM) {
    for (let courseDeg = 0; courseDeg < 360; courseDeg++) {
      const point = ahead(position, courseDeg, awayNm);
      if (chart.isClear(point, point) && chart.squareAt(point) === square) return point;
    }
  }
  throw new Refusal(`Square ${square} has no sea that a ship can reach.`);
}

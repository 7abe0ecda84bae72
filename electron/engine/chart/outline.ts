import { legsOf, type Point } from '../plane.ts';

/** A closed line. Its last point joins its first. */
export type Ring = readonly Point[];
export type Side = readonly [from: Point, to: Point];

/** Sides as one run of numbers, which is searched several times as fast as a list of their points. */
export type Sides = number[];
export const SIDE_NUMBERS = 4;

export function addSide(sides: Sides, [from, to]: Side): void {
  sides.push(from.x, from.y, to.x, to.y);
}

export function startOf(sides: Sides, place: number): Point {
  return { x: sides[place] ?? NaN, y: sides[place + 1] ?? NaN };
}

export function endOf(sides: Sides, place: number): Point {
  return startOf(sides, place + 2);
}

export function sidesOf(ring: Ring): Side[] {
  return legsOf([...ring, ...ring.slice(0, 1)]);
}

/** Positive when the point is to starboard of the line from one place to another. */
export function offsetFrom(from: Point, to: Point, point: Point): number {
  return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}

/** A test for lying inside an odd number of the rings, which looks only at sides level with it. */
export function insideOf(rings: readonly Ring[]): (point: Point) => boolean {
  const all = rings.flatMap(sidesOf);
  const first = Math.floor(all.reduce((least, [from]) => Math.min(least, from.y), Infinity));
  const last = Math.floor(all.reduce((most, [from]) => Math.max(most, from.y), -Infinity));
  const bands = Array.from({ length: Math.max(0, last - first + 1) }, (): Sides => []);
  for (const side of all) {
    const [from, to] = side;
    for (let band = Math.floor(Math.min(from.y, to.y)); band <= Math.max(from.y, to.y); band++) {
      addSide(bands[band - first] ?? [], side);
    }
  }
  return (point) => {
    if (point.y < first || point.y >= last + 1) return false;
    let inside = false;
    const sides = bands[Math.floor(point.y) - first] ?? [];
    for (let place = 0; place < sides.length; place += SIDE_NUMBERS) {
      const from = startOf(sides, place);
      const to = endOf(sides, place);
      const southward = to.y > point.y;
      if (from.y > point.y === southward) continue;
      if (offsetFrom(from, to, point) > 0 === southward) inside = !inside;
    }
    return inside;
  };
}

import { legsOf, type Point } from '../plane.ts';

/** A closed line. Its last point joins its first. */
export type Ring = readonly Point[];
export type Side = readonly [from: Point, to: Point];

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
  const bands = Array.from({ length: Math.max(0, last - first + 1) }, (): Side[] => []);
  for (const side of all) {
    const [from, to] = side;
    for (let band = Math.floor(Math.min(from.y, to.y)); band <= Math.max(from.y, to.y); band++) {
      bands[band - first]?.push(side);
    }
  }
  return (point) => {
    if (point.y < first || point.y >= last + 1) return false;
    let inside = false;
    for (const side of bands[Math.floor(point.y) - first] ?? []) {
      const from = side[0];
      const to = side[1];
      const southward = to.y > point.y;
      if (from.y > point.y === southward) continue;
      if (offsetFrom(from, to, point) > 0 === southward) inside = !inside;
    }
    return inside;
  };
}

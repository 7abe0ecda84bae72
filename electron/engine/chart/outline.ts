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
  const bands = new Map<number, Side[]>();
  for (const side of rings.flatMap(sidesOf)) {
    const [from, to] = side;
    for (let band = Math.floor(Math.min(from.y, to.y)); band <= Math.max(from.y, to.y); band++) {
      const sides = bands.get(band) ?? [];
      sides.push(side);
      bands.set(band, sides);
    }
  }
  return (point) => {
    let inside = false;
    for (const side of bands.get(Math.floor(point.y)) ?? []) {
      const from = side[0];
      const to = side[1];
      const southward = to.y > point.y;
      if (from.y > point.y === southward) continue;
      if (offsetFrom(from, to, point) > 0 === southward) inside = !inside;
    }
    return inside;
  };
}

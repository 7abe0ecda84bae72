import type { Point } from '../plane.ts';

/** Boxes are in whole numbers of this many to the mile, which are the quickest to compare. */
const BOX_UNITS = 1000;

/** It is rounded outwards, so two things whose boxes do not meet are certainly apart. */
export interface Box {
  west: number;
  east: number;
  north: number;
  south: number;
}

export function boxAbout(from: Point, to: Point, marginNm: number): Box {
  return {
    west: Math.floor((Math.min(from.x, to.x) - marginNm) * BOX_UNITS) - 1,
    east: Math.ceil((Math.max(from.x, to.x) + marginNm) * BOX_UNITS) + 1,
    north: Math.floor((Math.min(from.y, to.y) - marginNm) * BOX_UNITS) - 1,
    south: Math.ceil((Math.max(from.y, to.y) + marginNm) * BOX_UNITS) + 1,
  };
}

export function meet(one: Box, other: Box): boolean {
  return (
    one.west <= other.east &&
    other.west <= one.east &&
    one.north <= other.south &&
    other.north <= one.south
  );
}

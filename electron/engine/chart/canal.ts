import { distance, legsOf, nearestOnLeg, type Point } from '../plane.ts';
import type { Side } from './outline.ts';

/** Wide enough to hold a position that was rounded for storing, many times over. */
const HALF_WIDTH_NM = 0.05;

/** CHT-3: a line of water across the land, with each end in open waters. */
export class Canal {
  readonly line: readonly Point[];
  readonly #reaches: readonly Side[];
  /** A circle that holds the whole canal. Nearly every position that is asked about lies outside it. */
  readonly #middle: Point;
  readonly #radiusNm: number;

  constructor(line: readonly Point[]) {
    this.line = line;
    this.#reaches = legsOf(line);
    this.#middle = line[Math.floor(line.length / 2)] ?? { x: 0, y: 0 };
    this.#radiusNm = HALF_WIDTH_NM + Math.max(...line.map((bend) => distance(bend, this.#middle)));
  }

  /** The straight reaches that a position lies on: none, one, or two at a bend. */
  reachesAt(position: Point): Side[] {
    if (this.#isFarFrom(position)) return [];
    return this.#reaches.filter(
      ([from, to]) => distance(position, nearestOnLeg(position, from, to)) <= HALF_WIDTH_NM,
    );
  }

  contains(position: Point): boolean {
    return this.reachesAt(position).length > 0;
  }

  /** Whether a straight leg runs along the canal. */
  carries(from: Point, to: Point): boolean {
    if (this.#isFarFrom(from)) return false;
    return this.reachesAt(from).some((reach) => this.reachesAt(to).includes(reach));
  }

  #isFarFrom(position: Point): boolean {
    return distance(position, this.#middle) > this.#radiusNm;
  }
}

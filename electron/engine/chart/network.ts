import type { Graph } from 'ngraph.graph';
import { aStar } from 'ngraph.path';
import { distance, type Point } from '../plane.ts';

export interface Waypoints {
  points: readonly Point[];
  /** For each waypoint, the later ones that it is joined to. */
  edges: readonly (readonly number[])[];
}

interface Node {
  id: number;
  data: Point;
  neighbours: Node[];
}

const START = -1;
const END = -2;
/** Two ways that differ by less may be the same length, but for rounding. */
const ROUNDING_NM = 1e-6;

/** For each waypoint, by its number, the miles by the shortest way to one place. */
export type Signposts = readonly number[];

function lengthNm(from: { data: Point }, to: { data: Point }): number {
  return distance(from.data, to.data);
}

function isOnTheWay(signposts: Signposts, from: Node, next: Node): boolean {
  const thatWayNm = lengthNm(from, next) + (signposts[next.id] ?? Infinity);
  return thatWayNm <= (signposts[from.id] ?? Infinity) + ROUNDING_NM;
}

/** The waypoints and their edges, to which the two ends of a route are joined for one search. */
export class Network {
  readonly #nodes: Node[] = [];

  constructor({ points, edges }: Waypoints) {
    for (const point of points) this.add(point);
    edges.forEach((others, id) => others.forEach((other) => this.join(id, other)));
  }

  /** It is numbered next after the last. */
  add(point: Point): number {
    return this.#nodes.push({ id: this.#nodes.length, data: point, neighbours: [] }) - 1;
  }

  join(one: number, other: number): void {
    this.#node(one).neighbours.push(this.#node(other));
    this.#node(other).neighbours.push(this.#node(one));
  }

  pointOf(id: number): Point {
    return this.#node(id).data;
  }

  neighboursOf(id: number): number[] {
    return this.#node(id).neighbours.map((neighbour) => neighbour.id);
  }

  /** For a place that is often sailed to. */
  signpostsTo(to: Point, arriving: readonly number[]): Signposts {
    const toGoNm = this.#nodes.map(({ id, data }) =>
      arriving.includes(id) ? distance(data, to) : Infinity,
    );
    const bettered = new Set(arriving.map((id) => this.#node(id)));
    for (const node of bettered) {
      bettered.delete(node);
      for (const neighbour of node.neighbours) {
        const nm = lengthNm(neighbour, node) + (toGoNm[node.id] ?? Infinity);
        if (nm >= (toGoNm[neighbour.id] ?? Infinity)) continue;
        toGoNm[neighbour.id] = nm;
        bettered.add(neighbour);
      }
    }
    return toGoNm;
  }

  /** From the end back to the start. With signposts it finds the same way, and tries no others. */
  search(
    from: Point,
    leaving: number[],
    to: Point,
    arriving: number[],
    signposts?: Signposts,
  ): Point[] {
    const start: Node = { id: START, data: from, neighbours: leaving.map((id) => this.#node(id)) };
    const end: Node = { id: END, data: to, neighbours: [] };
    const getNode = (id: number): Node =>
      id === START ? start : id === END ? end : this.#node(id);
    // These two are all that ngraph.path's aStar asks of a graph.
    const joined = {
      getNode,
      forEachLinkedNode(id: number, visit: (node: Node) => void): void {
        const node = getNode(id);
        for (const next of node.neighbours) {
          if (!signposts || id === START || isOnTheWay(signposts, node, next)) visit(next);
        }
        if (arriving.includes(id)) visit(end);
      },
    } as unknown as Graph<Point>;
    const finder = aStar(joined, { distance: lengthNm, heuristic: lengthNm });
    return finder.find(START, END).map((node) => node.data);
  }

  #node(id: number): Node {
    const node = this.#nodes[id];
    if (!node) throw new RangeError(`The chart has no waypoint ${id}.`);
    return node;
  }
}

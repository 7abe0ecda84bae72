import { clamp, distance, type Point } from '../../plane.ts';
import { isFair, LEAST_BERTH_NM } from '../fair-track.ts';
import { Network } from '../network.ts';
import { SHORELINE_NM, type Waters } from '../waters.ts';
import { blocksOf, type Block } from './blocks.ts';
import type { Cells } from './cells.ts';
import { hauledHard } from './hauling.ts';
import type { Survey } from './survey.ts';

/** A waypoint serves the water that it can see within so many cells. */
const REACH_CELLS = 28;

/** The turns that lead from a position to the waypoints that it joins. */
interface WayOut {
  turns: Point[];
  joins: number[];
}

/**
 * CHT-5: finds tracks on a painted sea. Every block of water sees a waypoint, and the waypoints of
 * neighbouring blocks are joined, so there is a track between any two places on it.
 */
export class PaintedPilot {
  readonly #waters: Waters;
  readonly #cells: Cells;
  readonly #blockOf: (Block | null)[];
  readonly #waypointOf = new Map<Block, number>();
  readonly #network = new Network({ points: [], edges: [] });

  constructor(survey: Survey, waters: Waters) {
    const { blocks, blockOf } = blocksOf(survey);
    this.#waters = waters;
    this.#cells = survey.cells;
    this.#blockOf = blockOf;
    for (const block of blocks) if (!this.#waypointOf.has(block)) this.#lay(block);
    this.#cutAcross(this.#joinNeighbours(blocks));
  }

  route(from: Point, to: Point): Point[] | null {
    const isDirect = distance(from, to) === 0 || isFair(this.#waters, from, to);
    const track = isDirect ? [from, to] : this.#search(from, to);
    return track?.map(({ x, y }) => ({ x, y })) ?? null;
  }

  #search(from: Point, to: Point): Point[] | null {
    const [out, into] = [this.#wayOut(from), this.#wayOut(to)];
    if (!out || !into) return null;
    const [start, end] = [out.turns.at(-1) ?? from, into.turns.at(-1) ?? to];
    const found = this.#network.search(start, out.joins, end, into.joins).reverse();
    if (found.length === 0) return null;
    const whole = [from, ...out.turns, ...found, ...into.turns.toReversed(), to];
    return hauledHard(
      this.#waters,
      whole.filter((turn, index) => distance(turn, whole[index + 1] ?? turn) > 0).concat(to),
    );
  }

  #wayOut(position: Point): WayOut | null {
    const [waters, cells] = [this.#waters, this.#cells];
    const isInSight = (cell: number): boolean =>
      this.#blockOf[cell] !== null && waters.keepsOff(position, cells.centreOf(cell), SHORELINE_NM);
    const cell = cells.nearest(position, isInSight, 2);
    const block = cell === null ? null : this.#blockOf[cell];
    if (cell === null || !block) return null;
    const own = this.#waypointOf.get(block) ?? 0;
    // A ship close under the shore must leave it by whatever room there is.
    const berthNm = clamp(waters.roomNm(position) * 0.9, SHORELINE_NM, LEAST_BERTH_NM);
    const joins = [own, ...this.#network.neighboursOf(own)].filter((id) =>
      waters.keepsOff(position, this.#network.pointOf(id), berthNm),
    );
    if (joins.length > 0) return { turns: [], joins };
    return { turns: [cells.centreOf(cell), block.centre], joins: [own] };
  }

  /** Puts a waypoint in a block, and gives it all the unserved blocks about it that it can see. */
  #lay(first: Block): void {
    const id = this.#network.add(first.centre);
    const served = [first];
    const tried = new Set(served);
    for (const block of served) {
      this.#waypointOf.set(block, id);
      for (const next of block.doors.keys()) {
        if (tried.has(next) || this.#waypointOf.has(next)) continue;
        tried.add(next);
        const isNear = distance(first.centre, next.centre) <= REACH_CELLS * this.#cells.cellNm;
        if (isNear && this.#sees(first.centre, next.centre)) served.push(next);
      }
    }
  }

  #sees(from: Point, to: Point): boolean {
    return this.#waters.keepsOff(from, to, LEAST_BERTH_NM);
  }

  /** Gives the waypoints that each is joined to, directly or round a corner. */
  #joinNeighbours(blocks: readonly Block[]): Map<number, Set<number>> {
    const joined = new Map<number, Set<number>>();
    for (const id of this.#waypointOf.values()) if (!joined.has(id)) joined.set(id, new Set());
    for (const block of blocks) {
      const one = this.#waypointOf.get(block) ?? 0;
      for (const [next, door] of block.doors) {
        const other = this.#waypointOf.get(next) ?? 0;
        if (one === other || joined.get(one)?.has(other)) continue;
        joined.get(one)?.add(other);
        joined.get(other)?.add(one);
        const sill = door.map((cell) => this.#cells.centreOf(cell));
        this.#joinBy(one, [block.centre, ...sill, next.centre], other);
      }
    }
    return joined;
  }

  /** Of the turns, it keeps only those that the coast forces. */
  #joinBy(one: number, turns: readonly Point[], other: number): void {
    const network = this.#network;
    const way = [...turns, network.pointOf(other)];
    let [last, reached] = [one, -1];
    for (;;) {
      const from = network.pointOf(last);
      reached = Math.max(
        reached + 1,
        way.findLastIndex((turn) => this.#sees(from, turn)),
      );
      const turn = way[reached];
      if (!turn || reached === turns.length) break;
      const next = network.add(turn);
      network.join(last, next);
      last = next;
    }
    network.join(last, other);
  }

  #cutAcross(joined: Map<number, Set<number>>): void {
    const network = this.#network;
    for (const [one, neighbours] of joined) {
      const further = new Set([...neighbours].flatMap((id) => [...(joined.get(id) ?? [])]));
      for (const other of further) {
        if (other <= one || neighbours.has(other)) continue;
        if (this.#sees(network.pointOf(one), network.pointOf(other))) network.join(one, other);
      }
    }
  }
}

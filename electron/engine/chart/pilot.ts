import { ahead, clamp, distance, legsOf, roundPoint, type Point } from '../plane.ts';
import type { Canal } from './canal.ts';
import { haulTaut, isFair, LEAST_BERTH_NM } from './fair-track.ts';
import { Network, type Signposts, type Waypoints } from './network.ts';
import { Vicinity } from './vicinity.ts';
import { SHORELINE_NM, type Waters } from './waters.ts';

/** The script leaves no water further than this from a waypoint that it can see. */
export const WAYPOINT_REACH_NM = 30;
/** Each end of a route is joined to this many of the nearest waypoints in sight. */
const JOINS = 6;
const CREEK_CASTS_NM = [0.05, 0.1, 0.2, 0.4, 0.8, 1.6];
const CREEK_COURSES_DEG = Array.from({ length: 72 }, (_, index) => index * 5);

export type { Waypoints };

interface Anchorage {
  position: Point;
  inSight: number[];
  /** Each is set up when it is first wanted. */
  signposts: Map<Network, Signposts>;
}

/** CHT-3: finds tracks by sea, over waypoints whose edges were checked against the coast. */
export class Pilot {
  readonly #waters: Waters;
  readonly #canal: Canal;
  readonly #points: readonly Point[];
  readonly #bySea: Network;
  readonly #byCanal: Network;
  readonly #vicinity: Vicinity<{ id: number; point: Point }>;

  /** Most routes begin or end at one of these, and a harbour is the hardest place to see out of. */
  readonly #anchorages: Anchorage[];

  constructor(waters: Waters, canal: Canal, waypoints: Waypoints, anchorages: readonly Point[]) {
    this.#waters = waters;
    this.#canal = canal;
    this.#points = waypoints.points;
    const numbered = waypoints.points.map((point, id) => ({ id, point }));
    this.#vicinity = new Vicinity(numbered, ({ point }) => point, WAYPOINT_REACH_NM);
    this.#anchorages = anchorages.map((position) => ({
      position,
      inSight: this.#waypointsInSight(position),
      signposts: new Map(),
    }));
    this.#bySea = new Network(waypoints);
    this.#byCanal = new Network(waypoints);
    for (const bend of canal.line) {
      this.#byCanal.add(bend);
      for (const id of this.#waypointsInSight(bend)) this.#byCanal.join(this.#idOf(bend), id);
    }
    for (const [from, to] of legsOf(canal.line)) {
      this.#byCanal.join(this.#idOf(from), this.#idOf(to));
    }
  }

  route(from: Point, to: Point, canal: boolean): Point[] | null {
    const isDirect =
      distance(from, to) === 0 ||
      isFair(this.#waters, from, to) ||
      (canal && this.#canal.carries(from, to));
    const track = isDirect
      ? [from, to]
      : (this.#search(from, to, canal) ?? this.#searchCreeks(from, to, canal));
    return track && haulTaut(this.#waters, track).map(({ x, y }) => ({ x, y }));
  }

  #search(from: Point, to: Point, canal: boolean): Point[] | null {
    const network = canal ? this.#byCanal : this.#bySea;
    const leaving = this.#joinsAt(from, this.#anchorageAt(from), canal);
    const anchorage = this.#anchorageAt(to);
    const arriving = this.#joinsAt(to, anchorage, canal);
    if (anchorage && !anchorage.signposts.has(network)) {
      anchorage.signposts.set(network, network.signpostsTo(to, arriving));
    }
    const found = network.search(from, leaving, to, arriving, anchorage?.signposts.get(network));
    if (found.length === 0) return null;
    const turns = found.filter((point) => distance(point, from) > 0 && distance(point, to) > 0);
    return [from, ...turns.reverse(), to];
  }

  #anchorageAt({ x, y }: Point): Anchorage | undefined {
    return this.#anchorages.find(({ position }) => position.x === x && position.y === y);
  }

  #joinsAt(position: Point, anchorage: Anchorage | undefined, canal: boolean): number[] {
    const inSight = anchorage?.inSight ?? this.#waypointsInSight(position);
    if (!canal || !this.#canal.contains(position)) return inSight;
    const bends = this.#canal.reachesAt(position).flat();
    return [...inSight, ...bends.map((bend) => this.#idOf(bend))];
  }

  /** The head of a creek may see no waypoint, and needs one more turn to reach water that does. */
  #searchCreeks(from: Point, to: Point, canal: boolean): Point[] | null {
    const [out, into] = [this.#mouthOf(from), this.#mouthOf(to)];
    if (!out && !into) return null;
    const track = this.#search(out ?? from, into ?? to, canal);
    return track && [...(out ? [from] : []), ...track, ...(into ? [to] : [])];
  }

  #mouthOf(position: Point): Point | undefined {
    const waters = this.#waters;
    if (!waters.floats(position) || this.#waypointsInSight(position).length > 0) return undefined;
    return CREEK_CASTS_NM.flatMap((nm) =>
      CREEK_COURSES_DEG.map((deg) => roundPoint(ahead(position, deg, nm))),
    ).find(
      (point) =>
        waters.keepsOff(position, point, SHORELINE_NM) && this.#waypointsInSight(point).length > 0,
    );
  }

  #waypointsInSight(position: Point): number[] {
    if (!this.#waters.contains(position)) return [];
    const near: { id: number; point: Point; awayNm: number }[] = [];
    for (const { id, point } of this.#vicinity.about(position)) {
      const awayNm = distance(position, point);
      if (awayNm <= WAYPOINT_REACH_NM) near.push({ id, point, awayNm });
    }
    near.sort((a, b) => a.awayNm - b.awayNm);
    // A ship close under the shore must leave it by whatever room there is.
    const roomyNm = clamp(this.#waters.roomNm(position) * 0.9, SHORELINE_NM, LEAST_BERTH_NM);
    for (const berthNm of [roomyNm, SHORELINE_NM]) {
      const ids: number[] = [];
      for (const { id, point } of near) {
        if (this.#waters.keepsOff(position, point, berthNm)) ids.push(id);
        if (ids.length === JOINS) break;
      }
      if (ids.length > 0) return ids;
    }
    return [];
  }

  /** The canal's bends are numbered after the waypoints. */
  #idOf(bend: Point): number {
    return this.#points.length + this.#canal.line.indexOf(bend);
  }
}

import type { Square } from '../chart/chart.ts';
import type { Minute } from '../clock.ts';
import type { Point } from '../plane.ts';
import type { Calling } from './commerce/calling.ts';
import { ShipSheet, shipWrittenOut, type ShipView } from './fleet/ship-view.ts';
import {
  bestSpeedKn,
  isEngaged,
  leaderOf,
  namedOf,
  shipsWith,
  strengthOf,
  touchesOf,
} from './force.ts';
import { weatherAt } from './scene.ts';
import { propulsionOf, type Way } from './seams/propulsion.ts';
import type { Force, Operation, Order, Touch } from './state.ts';
import type { Seen } from './view.ts';

export type TouchView = Pick<
  Touch,
  'stance' | 'seen' | 'position' | 'courseDeg' | 'seenAt' | 'parted' | 'reportId'
>;

function touchViewOf(touch: Touch): TouchView {
  const { stance, seen, position, courseDeg, seenAt, parted, reportId } = touch;
  return { stance, seen, position, courseDeg, seenAt, parted, reportId };
}

/**
 * What its own side knows of a force, with the dear parts worked out when they are first read. So it
 * is good only while the state stands still, and must be written out before it is kept or spread.
 */
export class ForceSheet {
  id: string;
  side: string;
  name: string;
  lone: boolean;
  position: Point;
  courseDeg: number;
  speedKn: number;
  order: Order;
  track: Point[];
  wake: Point[];
  port: string | null;
  home: string;
  since: Minute;
  operation: Operation | null;
  pool: string | null;
  calling?: Calling | undefined;
  silent: boolean;
  searchLine: boolean;
  delayedUntil: Minute;
  chased: Minute | null;
  inCompany: boolean;
  inAction: boolean;

  readonly #world: Seen;
  readonly #force: Force;
  #ships: ShipView[] | undefined;
  #bestSpeedKn: number | undefined;
  #way: Way | undefined;
  #strength: number | undefined;
  #touches: TouchView[] | undefined;

  constructor(world: Seen, force: Force) {
    this.#world = world;
    this.#force = force;
    this.id = force.id;
    this.side = force.side;
    this.name = force.name;
    this.lone = namedOf(force).lone;
    this.position = force.position;
    this.courseDeg = force.courseDeg;
    this.speedKn = force.speedKn;
    this.order = force.order;
    this.track = force.track;
    this.wake = force.wake;
    this.port = force.port;
    this.home = force.home;
    this.since = force.since;
    this.operation = force.operation;
    this.pool = force.pool;
    this.calling = force.calling;
    this.silent = force.silent;
    this.searchLine = force.searchLine;
    this.delayedUntil = force.delayedUntil;
    this.chased = force.chased;
    this.inCompany = leaderOf(world.state, force) !== undefined;
    this.inAction = isEngaged(world.state, force);
  }

  get ships(): ShipView[] {
    return (this.#ships ??= this.#force.ships.map((ship) => new ShipSheet(this.#world, ship)));
  }

  get square(): Square {
    return this.#world.chart.squareAt(this.position);
  }

  /** In the present sea, and with any escort in company. */
  get bestSpeedKn(): number {
    const { state } = this.#world;
    return (this.#bestSpeedKn ??= bestSpeedKn(
      this.#world,
      shipsWith(state, this.#force),
      this.port === null ? weatherAt(state.weather, this.position).seaState : 0,
    ));
  }

  /** Under sail: the wind where it is, and what it makes of it. */
  get way(): Way | undefined {
    return (this.#way ??= propulsionOf(this.#world).wayOf(this.#world, this.#force));
  }

  /** With any escort in company. */
  get strength(): number {
    return (this.#strength ??= strengthOf(this.#world, shipsWith(this.#world.state, this.#force)));
  }

  set strength(strength: number) {
    this.#strength = strength;
  }

  get touches(): TouchView[] {
    return (this.#touches ??= touchesOf(this.#world.state, this.#force).map(touchViewOf));
  }
}

export interface ForceView extends Omit<ForceSheet, 'way'> {
  way?: Way | undefined;
}

/** A copy that is plain data. */
export function writtenOut(force: ForceView): ForceView {
  const { square, bestSpeedKn, way, strength, touches } = force;
  const ships = force.ships.map(shipWrittenOut);
  return Object.assign({ ships, square, bestSpeedKn, way, strength, touches }, force);
}

export function forceViewOf(world: Seen, force: Force): ForceView {
  return writtenOut(new ForceSheet(world, force));
}

/** Where the umpire may put ships down, and the force that they are in when he has. */
import { distance, type Point } from '../../plane.ts';
import { Refusal } from '../../refusal.ts';
import type { Ship } from '../../ships/ship.ts';
import { beginNeutralStay } from '../fleet/neutral-ports.ts';
import { forceOf, namedOf, newForce } from '../force.ts';
import { wordsOf } from '../lexicon/lexicon.ts';
import { havenFor, waypointAt } from '../navigation.ts';
import { enlist, freeName, nextForceId } from '../organisation.ts';
import { holderOf, portsHeldBy } from '../sides.ts';
import type { Force } from '../state.ts';
import type { Umpire, World } from '../umpire.ts';
import type { Place, Spot } from './commands.ts';
import type { Arrival } from './facts.ts';
import { refuseInAction, stationOfForce } from './lodgings.ts';

export interface Anchorage {
  position: Point;
  port: string | null;
  /** The side's nearest port. */
  haven: string;
}

export function isOnChart({ chart }: World, { x, y }: Point): boolean {
  return (
    x >= 0 && y >= 0 && x <= chart.columns * chart.squareNm && y <= chart.rows * chart.squareNm
  );
}

/** A place just ashore is taken for the water beside it. */
function seaNear(world: World, wanted: Point): Point {
  const { chart } = world;
  if (!isOnChart(world, wanted)) throw new Refusal('That place is off the chart.');
  const position = waypointAt(chart, wanted);
  if (distance(position, wanted) <= chart.squareNm / 2) return position;
  throw new Refusal('That place is on land. Choose the sea, or a port.');
}

function withHaven(world: World, side: string, position: Point, port: string | null): Anchorage {
  const [home] = portsHeldBy(world, side);
  const haven = home && havenFor(world, { side, pool: null, home: home.id }, position);
  if (haven && Number.isFinite(haven.nm)) return { position, port, haven: haven.port.id };
  throw new Refusal(
    `There is no way by sea from there to any port where that side can ${wordsOf(world).refuel}.`,
  );
}

export function anchorageFor(world: World, side: string, spot: Spot): Anchorage {
  if ('position' in spot) return withHaven(world, side, seaNear(world, spot.position), null);
  const port = world.chart.portsById.get(spot.port);
  if (!port) throw new Refusal('The chart has no such port.');
  const { id, name, position, coast } = port;
  const holder = holderOf(world.scenario, coast);
  if (holder === side) return { position, port: id, haven: id };
  if (holder === null) return withHaven(world, side, position, id);
  throw new Refusal(`${name} is in enemy hands. Choose the sea off it, or another port.`);
}

function forceToJoin({ state }: Umpire, side: string, forceId: string): Force {
  const force = forceOf(state, forceId);
  if (force?.side === side && force.calling) {
    throw new Refusal(`${force.name} is no part of the navy, and no ship can join it.`);
  }
  if (force?.side !== side) throw new Refusal('Her side has no such force.');
  if (force.pool !== null) throw new Refusal(`${force.name} belongs to her base’s patrol.`);
  refuseInAction(state, force);
  return force;
}

function formForce(umpire: Umpire, side: string, ship: Ship, spot: Spot, wanted: string): Force {
  const { state, house } = umpire;
  const { position, port, haven: home } = anchorageFor(umpire, side, spot);
  const ships = [ship];
  const [id, name] = [nextForceId(state, side), freeName(state, side, ships, wanted)];
  const speedKn = house.fleet.docks.passageKn;
  const force = newForce(umpire, { id, side, name, ships, position, home, speedKn });
  force.port = port;
  state.forces.push(force);
  return force;
}

/**
 * She joins a force, or is one of her own with no orders. `announce` comes before anything that
 * follows from her being there.
 */
export function setDown(
  umpire: Umpire,
  {
    side,
    ship,
    to,
    name = ship.name,
  }: { side: string; ship: Ship; to: Place; name?: string | undefined },
  announce: (arrival: Arrival) => void,
): Force {
  const joined = 'forceId' in to;
  const force = joined
    ? forceToJoin(umpire, side, to.forceId)
    : formForce(umpire, side, ship, to, name);
  const named = namedOf(force);
  if (joined) enlist(umpire, force, [ship]);
  announce({ force: named, to: stationOfForce(umpire, force), joined });
  if (!joined && force.port !== null) beginNeutralStay(umpire, force, force.port);
  return force;
}

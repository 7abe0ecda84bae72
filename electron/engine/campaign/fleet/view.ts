import type { Minute } from '../../clock.ts';
import type { ShipType } from '../../ships/ship-class.ts';
import { classOf, forceOf } from '../force.ts';
import type { Seen } from '../view.ts';
import type { Errand, Parent, Tow } from './books.ts';
import { timetableAt } from './dock-queue.ts';
import { isLiableToInternment, mustSailBy } from './neutral-ports.ts';
import { awaitedBy, dueAt } from './reinforcements.ts';
import { shipViewOf, type ShipView } from './ship-view.ts';

/** The force that a ship will go back to. Null for a base's patrol. */
export type Belonging = { id: string; name: string } | null;

export interface BerthView {
  ship: ShipView;
  port: string;
  /** Work has begun. If not, she waits her turn. */
  inDock: boolean;
  begins: Minute;
  ready: Minute;
  belongsTo: Belonging;
}

export interface ErrandView {
  forceId: string;
  kind: Errand['kind'];
  /** The yard that it is bound for. */
  port: string | null;
  belongsTo: Belonging;
}

export interface ReinforcementView {
  due: Minute;
  port: string;
  force: string;
  ships: { id: string; name: string; classId: string; type: ShipType }[];
}

export interface FleetView {
  /** Port by port, in the order of each queue. */
  berths: BerthView[];
  /** Forces on a passage that runs itself. Any other order ends it. */
  errands: ErrandView[];
  reinforcements: ReinforcementView[];
  tows: Tow[];
  /** Forces in a neutral port, and when each will be interned. */
  stays: { forceId: string; until: Minute }[];
}

function belongingOf({ state }: Seen, { forceId, name, pool }: Parent): Belonging {
  return pool === null ? { id: forceId, name: forceOf(state, forceId)?.name ?? name } : null;
}

export function berthViewsOf(world: Seen, side: string, shipOf = shipViewOf): BerthView[] {
  const { berths } = world.state.fleet;
  const ports = new Set(berths.filter((berth) => berth.side === side).map(({ port }) => port));
  const turns = [...ports].toSorted().flatMap((port) => timetableAt(world, port).turns);
  return turns.map(({ berth, begins, ready }) => ({
    ship: shipOf(world, berth.ship),
    port: berth.port,
    inDock: berth.began !== null,
    begins,
    ready,
    belongsTo: belongingOf(world, berth.parent),
  }));
}

export function errandViewsOf(world: Seen, side: string): ErrandView[] {
  const { state } = world;
  return state.fleet.errands
    .filter(({ forceId }) => forceOf(state, forceId)?.side === side)
    .map((errand) => ({
      forceId: errand.forceId,
      kind: errand.kind,
      port: errand.kind === 'to dock' ? errand.port : null,
      belongsTo: belongingOf(world, errand.parent),
    }));
}

export function towsOf({ state }: Seen, side: string): Tow[] {
  return state.fleet.tows.filter(({ forceId }) => forceOf(state, forceId)?.side === side);
}

export function staysOf(world: Seen, side: string): FleetView['stays'] {
  return world.state.forces
    .filter((force) => force.side === side && isLiableToInternment(world, force))
    .map((force) => ({ forceId: force.id, until: mustSailBy(world, force) }));
}

export function fleetViewOf(world: Seen, side: string): FleetView {
  const { state } = world;
  return {
    berths: berthViewsOf(world, side),
    errands: errandViewsOf(world, side),
    reinforcements: awaitedBy(state, side).map((batch) => ({
      due: dueAt(batch),
      port: batch.port,
      force: batch.force,
      ships: batch.ships.map(({ id, name, classId }) => ({
        type: classOf(world, { classId }).type,
        id,
        name,
        classId,
      })),
    })),
    tows: towsOf(world, side),
    stays: staysOf(world, side),
  };
}

import type { Ship } from '../../ships/ship.ts';
import { leadOf, newForce } from '../force.ts';
import { nameFor } from '../organisation.ts';
import { beatOf } from '../sailing-orders.ts';
import { portOf } from '../sides.ts';
import type { Force } from '../state.ts';
import type { Umpire } from '../umpire.ts';
import type { Parent } from './books.ts';

export function parentOf(force: Force, handedOver = false): Parent {
  const { id, name, port, home, pool } = force;
  return {
    forceId: id,
    name,
    flagshipId: leadOf(force).id,
    handedOver,
    port: pool ?? port ?? home,
    beat: [...beatOf(force)],
    pool,
  };
}

/** A new force, lying in a port with no orders. */
export function formInPort(
  umpire: Umpire,
  { id, side, ships, port }: { id: string; side: string; ships: Ship[]; port: string },
  name = nameFor(ships),
): Force {
  const { position } = portOf(umpire, port);
  const speedKn = umpire.house.fleet.docks.passageKn;
  const force = newForce(umpire, { id, side, name, ships, position, home: port, speedKn });
  force.port = port;
  umpire.state.forces.push(force);
  return force;
}

/** FOR-6: a passage on routine duty, which starts no operation wherever it leads. */
export function steerFor(umpire: Umpire, force: Force, port: string, speedKn: number): void {
  const waypoints = [portOf(umpire, port).position];
  force.order = { kind: 'sail', waypoints, port, resume: [] };
  force.track = [];
  force.speedKn = speedKn;
}

export function boundFor({ order }: Force): string | null {
  return order.kind === 'sail' ? order.port : null;
}

import type { Ship } from '../../ships/ship.ts';
import { forceOf, isEngaged, namedOf } from '../force.ts';
import { enlist, nameFor, nextForceId } from '../organisation.ts';
import { portOf, sideOf } from '../sides.ts';
import type { Campaign, Force } from '../state.ts';
import { tell, type Umpire } from '../umpire.ts';
import { errandOf, type Parent } from './books.ts';
import { shipNamed } from './facts.ts';
import { formInPort } from './passages.ts';

export function tellOfJoining(
  umpire: Umpire,
  force: Force,
  ships: readonly Ship[],
  formed: boolean,
): void {
  tell(umpire, [force.side], {
    kind: 'rejoined',
    force: namedOf(force),
    ships: ships.map(shipNamed),
    port: force.port === null ? null : portOf(umpire, force.port).name,
    formed,
  });
}

/** A force that has been to the Atlantic comes back under its old name, but a new ID. */
export function forceOwed(
  state: Campaign,
  side: string,
  { forceId, name }: Parent,
): Force | undefined {
  return (
    forceOf(state, forceId) ??
    state.forces.find(
      (force) =>
        force.side === side &&
        force.name === name &&
        force.pool === null &&
        !errandOf(state, force),
    )
  );
}

export function restoreFlag(force: Force, joined: readonly Ship[], { flagshipId }: Parent): void {
  const flagship = joined.find(({ id }) => id === flagshipId);
  if (flagship) force.ships = [flagship, ...force.ships.filter((ship) => ship !== flagship)];
}

/** Ships whose force has gone take its name and its place on the books. */
export function formAgain(
  umpire: Umpire,
  side: string,
  port: string,
  ships: Ship[],
  parent: Parent,
): void {
  const force = formInPort(umpire, { id: parent.forceId, side, ships, port }, parent.name);
  force.home = parent.port;
  const { handedOver } = umpire.state.staff;
  if (parent.handedOver && !handedOver.includes(force.id)) handedOver.push(force.id);
  umpire.state.fleet.errands.push({ kind: 'rejoining', forceId: force.id, side, parent });
  tellOfJoining(umpire, force, ships, true);
}

/** FOR-4, FOR-5: ships that are in a port, and in no force, join theirs or set out to find it. */
export function sendToJoin(
  umpire: Umpire,
  side: string,
  port: string,
  ships: Ship[],
  parent: Parent,
): void {
  const { state } = umpire;
  if (parent.pool === null) {
    const force = forceOwed(state, side, parent);
    if (!force) {
      formAgain(umpire, side, port, ships, parent);
      return;
    }
    if (force.port === port && !isEngaged(state, force)) {
      tellOfJoining(umpire, force, ships, false);
      enlist(umpire, force, ships);
      restoreFlag(force, ships, parent);
      return;
    }
  }
  const waiting = state.forces.find((force) => {
    const errand = force.port === port ? errandOf(state, force) : undefined;
    return errand?.kind === 'rejoining' && errand.parent.forceId === parent.forceId;
  });
  if (waiting && !isEngaged(state, waiting)) {
    waiting.ships.push(...ships);
    waiting.name = nameFor(waiting.ships);
    return;
  }
  const { id } = formInPort(umpire, { id: nextForceId(state, side), side, ships, port });
  state.fleet.errands.push({ kind: 'rejoining', forceId: id, side, parent });
}

/** Says whether the base has a pool to take them. */
export function returnToPool(umpire: Umpire, force: Force, port: string): boolean {
  const pool = sideOf(umpire.state, force.side).pools.find((each) => each.port === port);
  if (!pool) return false;
  const { name } = portOf(umpire, port);
  tell(umpire, [force.side], { kind: 'patrol-rested', force: namedOf(force), port: name });
  pool.ships.push(...force.ships);
  return true;
}

import { Refusal } from '../../refusal.ts';
import type { Ship } from '../../ships/ship.ts';
import { namedOf } from '../force.ts';
import { sideOf } from '../sides.ts';
import type { Campaign, Force } from '../state.ts';
import { tell, type Umpire } from '../umpire.ts';
import { awaitedBy } from './reinforcements.ts';

/** Every ship that a side has, wherever she is. */
export function shipsInService(state: Campaign, side: string): Ship[] {
  const forces = state.forces.filter((force) => force.side === side);
  return [
    ...[...forces, ...sideOf(state, side).pools].flatMap(({ ships }) => ships),
    ...state.fleet.berths.filter((berth) => berth.side === side).map(({ ship }) => ship),
    ...state.war.cruises.filter((cruise) => cruise.side === side).flatMap(({ ships }) => ships),
  ];
}

/** An enemy ship is refused in the same words as one that does not exist. */
function ownShip(state: Campaign, side: string, shipId: string): Ship {
  const ship = shipsInService(state, side).find(({ id }) => id === shipId);
  if (!ship) throw new Refusal('You have no such ship.');
  return ship;
}

function isAmong(name: string, others: readonly { name: string }[]): boolean {
  return others.some((other) => other.name.toLowerCase() === name.toLowerCase());
}

export function refuseNamesake(state: Campaign, side: string, name: string, own?: Force): void {
  const others = [...state.forces, ...state.war.cruises].filter(
    (force) => force.side === side && force !== own,
  );
  if (isAmong(name, others)) throw new Refusal(`You already have a force called ${name}.`);
}

export function refuseShipsNamesake(state: Campaign, side: string, name: string, own?: Ship): void {
  const awaited = awaitedBy(state, side).flatMap(({ ships }) => ships);
  const others = [...shipsInService(state, side), ...awaited].filter((other) => other !== own);
  if (isAmong(name, others)) throw new Refusal(`You already have a ship called ${name}.`);
}

function nameForce({ fleet }: Campaign, force: Force, name: string): void {
  force.name = name;
  for (const { parent } of [...fleet.berths, ...fleet.errands]) {
    if (parent.forceId === force.id) parent.name = name;
  }
}

export function renameForce(umpire: Umpire, force: Force, name: string): void {
  const { id, side, name: was } = force;
  refuseNamesake(umpire.state, side, name, force);
  nameForce(umpire.state, force, name);
  tell(umpire, [side], { kind: 'renamed', what: 'force', id, was, name });
}

/** A force that goes by her name changes it with her. */
export function renameShip(umpire: Umpire, side: string, shipId: string, name: string): void {
  const { state } = umpire;
  const ship = ownShip(state, side, shipId);
  refuseShipsNamesake(state, side, name, ship);
  const force = state.forces.find(({ ships }) => ships.includes(ship));
  if (force && namedOf(force).lone) nameForce(state, force, name);
  tell(umpire, [side], { kind: 'renamed', what: 'ship', id: shipId, was: ship.name, name });
  ship.name = name;
}

export function renameCaptain(umpire: Umpire, side: string, shipId: string, name: string): void {
  const { captain, name: shipName } = ownShip(umpire.state, side, shipId);
  if (!captain) throw new Refusal(`${shipName} has no captain on the books.`);
  tell(umpire, [side], { kind: 'renamed', what: 'captain', id: shipId, was: captain.name, name });
  captain.name = name;
}

/** The changes that the editor makes to a fleet. Each gives a new one, and copies only what it alters. */
import type { FleetShip, Output, OwnFleet, Particulars } from '../../../../electron/api/types.ts';

export type Yard = Output<'shipyard'>;
export type Ship = OwnFleet['ships'][number];

const ROOM_FOR_A_NUMBER = 70;
const NEW_CLASS = { name: 'New class', displacementT: 10_000, speedKn: 19 };

export function stockClass(yard: Yard, classId: string): Yard['classes'][number] | undefined {
  return yard.classes.find(({ shipClass }) => shipClass.id === classId);
}

export function classesOf(fleet: OwnFleet, yard: Yard): Map<string, Particulars> {
  const all = [...yard.classes.map(({ shipClass }) => shipClass), ...fleet.classes];
  return new Map(all.map((each) => [each.id, each]));
}

/** A class lasts as long as it has a ship. */
function pruned(fleet: OwnFleet): OwnFleet {
  const used = new Set(fleet.ships.map(({ classId }) => classId));
  return { ...fleet, classes: fleet.classes.filter(({ id }) => used.has(id)) };
}

export function withShips(fleet: OwnFleet, ships: FleetShip[], yard: Yard): OwnFleet {
  const classes = new Map<string, Particulars>(fleet.classes.map((each) => [each.id, each]));
  const listed = ships.map(({ name, squadron, shipClass }): Ship => {
    if (!stockClass(yard, shipClass.id)) classes.set(shipClass.id, shipClass);
    return { name, squadron, classId: shipClass.id };
  });
  return { ...fleet, ships: [...fleet.ships, ...listed], classes: [...classes.values()] };
}

export function withShipChanged(fleet: OwnFleet, place: number, change: Partial<Ship>): OwnFleet {
  const ships = fleet.ships.map((ship, at) => (at === place ? { ...ship, ...change } : ship));
  return pruned({ ...fleet, ships });
}

export function withoutShip(fleet: OwnFleet, place: number): OwnFleet {
  return pruned({ ...fleet, ships: fleet.ships.toSpliced(place, 1) });
}

export function withShipMoved(fleet: OwnFleet, from: number, to: number): OwnFleet {
  const ship = fleet.ships[from];
  if (!ship || !fleet.ships[to]) return fleet;
  return { ...fleet, ships: fleet.ships.toSpliced(from, 1).toSpliced(to, 0, ship) };
}

/** She joins the squadron of the ship before her. With no class, she is the first of a new one. */
export function withNewShip(fleet: OwnFleet, place: number, classId: string, yard: Yard): OwnFleet {
  const known = classesOf(fleet, yard).get(classId);
  const hers = known ?? { id: crypto.randomUUID(), ...NEW_CLASS };
  const taken = new Set(fleet.ships.map((ship) => ship.name));
  const real = yard.classes.find(({ shipClass }) => shipClass.name === hers.name)?.shipNames ?? [];
  let name = real.find((each) => !taken.has(each));
  for (let number = 1; name === undefined || taken.has(name); number++) {
    name = `${known ? hers.name.slice(0, ROOM_FOR_A_NUMBER) : 'Ship'} No. ${number}`;
  }
  const ship = { name, squadron: fleet.ships[place - 1]?.squadron ?? null, classId: hers.id };
  const classes = known ? fleet.classes : [...fleet.classes, hers];
  return { ...fleet, ships: fleet.ships.toSpliced(place, 0, ship), classes };
}

/** Every ship of one class goes over to another. */
export function withClassSwapped(fleet: OwnFleet, from: string, to: string): OwnFleet {
  const ships = fleet.ships.map((ship) =>
    ship.classId === from ? { ...ship, classId: to } : ship,
  );
  return pruned({ ...fleet, ships });
}

/**
 * A figure that the player gives is no longer an estimate. The class takes a new ID if its old
 * one is Dogger's, or was made from the figures that it had when it was imported.
 */
export function withClassChanged(
  fleet: OwnFleet,
  old: Particulars,
  change: Partial<Particulars>,
): OwnFleet {
  const unsourced = old.unsourced?.filter((figure) => !(figure in change));
  const changed = { ...old, unsourced, ...change };
  if (fleet.classes.includes(old) && !old.id.startsWith('listed-')) {
    return { ...fleet, classes: fleet.classes.map((each) => (each === old ? changed : each)) };
  }
  const id = crypto.randomUUID();
  return withClassSwapped(
    { ...fleet, classes: [...fleet.classes, { ...changed, id }] },
    old.id,
    id,
  );
}

export function withShipSetApart(fleet: OwnFleet, place: number, old: Particulars): OwnFleet {
  const id = crypto.randomUUID();
  const classes = [...fleet.classes, { ...old, id }];
  return withShipChanged({ ...fleet, classes }, place, { classId: id });
}

/** One set of rules' values are replaced. With none left in any set, the class has no such field. */
export function overruledWith(
  { overruled }: Particulars,
  rules: string,
  values: Record<string, number>,
): Particulars['overruled'] {
  const sets = Object.entries({ ...overruled, [rules]: values });
  const left = sets.filter(([, each]) => Object.keys(each).length > 0);
  return left.length > 0 ? Object.fromEntries(left) : undefined;
}

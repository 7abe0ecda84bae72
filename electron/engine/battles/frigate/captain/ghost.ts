import type { Ship } from '../battle.ts';

/** It must name even the optional fields, so that none is forgotten. */
type Whole = { [Key in keyof Required<Ship>]: Ship[Key] };

/**
 * A shallow copy of her, for a captain to move about. It is written out because copies made by
 * spreading differ in hidden class, which slows every rule that reads a ship.
 */
export function ghostOf(ship: Ship): Ship {
  const ghost: Whole = {
    kind: ship.kind,
    id: ship.id,
    name: ship.name,
    place: ship.place,
    side: ship.side,
    combatant: ship.combatant,
    rating: ship.rating,
    crew: ship.crew,
    orders: ship.orders,
    position: ship.position,
    courseDeg: ship.courseDeg,
    hullLost: ship.hullLost,
    riggingLost: ship.riggingLost,
    crewLost: ship.crewLost,
    before: ship.before,
    fires: ship.fires,
    leaks: ship.leaks,
    rudderShot: ship.rudderShot,
    officersDown: ship.officersDown,
    canvas: ship.canvas,
    underWay: ship.underWay,
    inIrons: ship.inIrons,
    anchored: ship.anchored,
    aground: ship.aground,
    movedCm: ship.movedCm,
    fired: ship.fired,
    lost: ship.lost,
    hitsTaken: ship.hitsTaken,
    harmedBy: ship.harmedBy,
    crippledOn: ship.crippledOn,
    crippledBy: ship.crippledBy,
    lostTo: ship.lostTo,
    broadsides: ship.broadsides,
    loadingTurns: ship.loadingTurns,
  };
  return ghost;
}

import { gunsIn, type ShipType } from '../../ships/ship-class.ts';
import type { Ship } from '../../ships/ship.ts';
import { coalPctOf } from '../coal.ts';
import { bestSpeedKn, classOf } from '../force.ts';
import type { World } from '../umpire.ts';

export interface ShipView extends Ship {
  className: string;
  type: ShipType;
  coalPct: number;
  bestSpeedKn: number;
  guns: number;
  complement: number;
}

export function shipViewOf(world: World, ship: Ship): ShipView {
  const { id, name, classId, coalT, condition } = ship;
  const shipClass = classOf(world, ship);
  return {
    id,
    name,
    classId,
    coalT,
    condition,
    className: shipClass.name,
    type: shipClass.type,
    coalPct: coalPctOf(world, [ship]),
    bestSpeedKn: bestSpeedKn(world, [ship], 0),
    guns: gunsIn(shipClass),
    complement: shipClass.complement,
  };
}

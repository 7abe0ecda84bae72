import { gunsIn, type ShipType } from '../../ships/ship-class.ts';
import type { Ship } from '../../ships/ship.ts';
import { supplyPctOf } from '../supply.ts';
import { bestSpeedKn, classOf } from '../force.ts';
import { supplyOf } from '../seams/supply.ts';
import type { Seen } from '../view.ts';
import { cargoOfT } from './colliers.ts';
import { needsDock } from './damage.ts';
import { shellPctOf, torpedoesLeftIn } from './magazines.ts';

export interface ShipView extends Ship {
  className: string;
  type: ShipType;
  /** Of her coal, or her stores. */
  coalPct: number;
  /** STO-1: the days that her stores will last. A steamer has none. */
  storesDays?: number | undefined;
  /** Coal is switched off. */
  burnsNoCoal: boolean;
  bestSpeedKn: number;
  guns: number;
  complement: number;
  /** For her heaviest guns. */
  shellPct: number;
  torpedoes: number;
  needsDock: boolean;
  /** The coal that a collier has for others. */
  cargoT: number;
}

export function shipViewOf(world: Seen, ship: Ship): ShipView {
  const { id, name, classId, coalT, condition } = ship;
  const shipClass = classOf(world, ship);
  return {
    id,
    name,
    classId,
    coalT,
    storesUsedDays: ship.storesUsedDays,
    storesDays: supplyOf(world).daysLeft(world, ship),
    oarHours: ship.oarHours,
    condition,
    captain: ship.captain,
    className: shipClass.name,
    type: shipClass.type,
    coalPct: supplyPctOf(world, [ship]),
    burnsNoCoal: world.state.options.noCoal,
    bestSpeedKn: bestSpeedKn(world, [ship], 0),
    guns: gunsIn(shipClass),
    complement: shipClass.complement,
    shellPct: shellPctOf(world, ship),
    torpedoes: torpedoesLeftIn(world, ship),
    needsDock: needsDock(world, ship),
    cargoT: cargoOfT(world, ship),
  };
}

import { gunsIn, type ShipType } from '../../ships/ship-class.ts';
import type { Ship } from '../../ships/ship.ts';
import { supplyPctOf } from '../supply.ts';
import { bestSpeedKn, classOf } from '../force.ts';
import { supplyOf } from '../seams/supply.ts';
import type { Seen } from '../view.ts';
import { cargoOfT } from './colliers.ts';
import { needsDock } from './damage.ts';
import { shellPctOf, torpedoesLeftIn } from './magazines.ts';

/** What her own side knows of a ship. Like a force's sheet, it must be written out to be kept or spread. */
export class ShipSheet {
  id: string;
  name: string;
  classId: string;
  coalT: number;
  storesUsedDays: Ship['storesUsedDays'];
  oarHours: Ship['oarHours'];
  condition: Ship['condition'];
  captain: Ship['captain'];
  className: string;
  type: ShipType;
  complement: number;
  /** Coal is switched off. */
  burnsNoCoal: boolean;

  readonly #world: Seen;
  readonly #ship: Ship;
  #coalPct: number | undefined;
  #needsDock: boolean | undefined;

  constructor(world: Seen, ship: Ship) {
    const { name, type, complement } = classOf(world, ship);
    this.#world = world;
    this.#ship = ship;
    this.id = ship.id;
    this.name = ship.name;
    this.classId = ship.classId;
    this.coalT = ship.coalT;
    this.storesUsedDays = ship.storesUsedDays;
    this.oarHours = ship.oarHours;
    this.condition = ship.condition;
    this.captain = ship.captain;
    this.className = name;
    this.type = type;
    this.complement = complement;
    this.burnsNoCoal = world.state.options.noCoal;
  }

  /** Of her coal, or her stores. */
  get coalPct(): number {
    return (this.#coalPct ??= supplyPctOf(this.#world, [this.#ship]));
  }

  /** STO-1: the days that her stores will last. A steamer has none. */
  get storesDays(): number | undefined {
    return supplyOf(this.#world).daysLeft(this.#world, this.#ship);
  }

  get bestSpeedKn(): number {
    return bestSpeedKn(this.#world, [this.#ship], 0);
  }

  get guns(): number {
    return gunsIn(classOf(this.#world, this.#ship));
  }

  /** For her heaviest guns. */
  get shellPct(): number {
    return shellPctOf(this.#world, this.#ship);
  }

  get torpedoes(): number {
    return torpedoesLeftIn(this.#world, this.#ship);
  }

  get needsDock(): boolean {
    return (this.#needsDock ??= needsDock(this.#world, this.#ship));
  }

  /** The coal that a collier has for others. */
  get cargoT(): number {
    return cargoOfT(this.#world, this.#ship);
  }
}

export interface ShipView extends Ship, Omit<ShipSheet, keyof Ship | 'storesDays'> {
  storesDays?: number | undefined;
}

/** A copy that is plain data. */
export function shipWrittenOut(ship: ShipView): ShipView {
  const { coalPct, storesDays, bestSpeedKn, guns, shellPct, torpedoes, needsDock, cargoT } = ship;
  return Object.assign(
    { coalPct, storesDays, bestSpeedKn, guns, shellPct, torpedoes, needsDock, cargoT },
    ship,
  );
}

export function shipViewOf(world: Seen, ship: Ship): ShipView {
  return shipWrittenOut(new ShipSheet(world, ship));
}

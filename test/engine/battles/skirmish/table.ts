/** A table laid by hand, on which nothing happens unless a test orders it. */
import type { Contact } from '../../../../electron/engine/battles/contact.ts';
import { checkOrder, type BattleOrder } from '../../../../electron/engine/battles/panel.ts';
import type { Battle, Ship } from '../../../../electron/engine/battles/skirmish/battle.ts';
import type {
  Design,
  GunDesign,
  Hand,
} from '../../../../electron/engine/battles/skirmish/design.ts';
import type {
  SkirmishEvent,
  SkirmishTurn,
} from '../../../../electron/engine/battles/skirmish/parts.ts';
import { skirmishResolver as skirmish } from '../../../../electron/engine/battles/skirmish/resolver.ts';
import { sailingClasses } from '../../../../electron/engine/ships/sailing/catalogue.ts';
import { soundCondition } from '../../../../electron/engine/ships/ship-class.ts';
import { contactOf, type Setting } from '../contacts.ts';

export { skirmish };
export { SKIRMISH_TABLES as TABLES } from '../../../../electron/engine/battles/skirmish/tables.ts';

export function hands(count: number, arm: Hand['arm'] = 'cutlass'): Hand[] {
  return Array.from({ length: count }, (_, at) => ({ name: `Hand ${at}`, role: 'seaman', arm }));
}

export function gun(
  mount: GunDesign['mount'],
  type: GunDesign['type'] = '6-pounder',
  along = 0,
): GunDesign {
  return { type, mount, along };
}

export function squadron(side: string, classIds: string[]): Contact['sides'][0]['ships'] {
  return classIds.map((id, at) => {
    const shipClass = sailingClasses().find((each) => each.id === id)!;
    return {
      id: `${side}-${at}`,
      name: `${side} ${at}`,
      shipClass,
      condition: soundCondition(shipClass),
    };
  });
}

/** The wind is from the west. */
export function contactUnderSail(blue: string[], red: string[], setting: Setting = {}): Contact {
  return contactOf([], [], {
    wind: { fromDeg: 270, force: 4 },
    ...setting,
    blue: { ships: squadron('blue', blue), ...setting.blue },
    red: { ships: squadron('red', red), ...setting.red },
  });
}

export function box(west: number, north: number, east: number, south: number) {
  return [
    { x: west, y: north },
    { x: east, y: north },
    { x: east, y: south },
    { x: west, y: south },
  ];
}

export interface Placed extends Partial<Design> {
  at?: [xCm: number, yCm: number];
  courseDeg?: number;
  classId?: string;
}

/** Unless told otherwise: 36 cm long and 10 in the beam, unarmed, with four hands, and heading north. */
export function tableOf(blue: Placed[], red: Placed[], setting: Setting = {}): Battle {
  const all = [...blue, ...red];
  const classes = (ships: Placed[]) => ships.map(({ classId = 'cruizer-1797' }) => classId);
  const contact = contactUnderSail(classes(blue), classes(red), setting);
  for (const [at, ship] of contact.sides.flatMap(({ ships }) => ships).entries()) {
    const { lengthCm = 36, guns = [], crew = hands(4), boats = [], oars = 0 } = all[at]!;
    ship.under = { skirmish: { lengthCm, guns, crew, boats, oars } };
  }
  const { battle } = skirmish.open(contact);
  for (const side of battle.sides) side.commanded = true;
  for (const piece of [...battle.sites, ...battle.boats]) piece.orders.byCaptain = false;
  for (const ship of battle.ships) {
    const { at: [x, y] = [ship.side * 500, 0], courseDeg = 0 } = all[ship.place]!;
    Object.assign(ship, { position: { x, y }, berth: { x, y }, courseDeg, runCm: 0 });
    Object.assign(ship.orders, { byCaptain: false, courseDeg, mostCm: 0 });
    for (const { orders } of ship.guns) orders.leastPct = 0;
  }
  return battle;
}

/** Blue's one starboard gun bears on Red's port side, with so much water between. */
export function beamToBeam(rangeCm: number, red: Placed = {}, blue: Placed = {}): Battle {
  return tableOf([{ guns: [gun('starboard')], ...blue }], [{ at: [10 + rangeCm, 0], ...red }]);
}

/** Each die shows the face of the first entry whose pattern is in its key. Any other shows its highest. */
export function play(battle: Battle, faces: Record<string, number> = {}): SkirmishTurn {
  const turn = skirmish.play(battle, (key, sides) => {
    const face = Object.entries(faces).find(([part]) => new RegExp(part).test(key))?.[1] ?? sides;
    if (face > sides) throw new Error(`A d${sides} cannot show ${face} for ${key}.`);
    return face;
  });
  return turn.under!.skirmish!;
}

/** The keys of the guns' dice to hit. */
export const HIT = 'gun \\d+$';

export function order(
  battle: Battle,
  side: number,
  control: string,
  value: BattleOrder['value'],
): void {
  checkOrder(skirmish.panel(battle, side), { control, value });
  skirmish.give(battle, side, { control, value });
}

export function underSail(battle: Battle, orders: Partial<Ship['orders']> = {}, place = 0): Ship {
  const ship = battle.ships[place]!;
  Object.assign(ship.orders, { mostCm: null }, orders);
  return ship;
}

export function kinds({ events }: SkirmishTurn): SkirmishEvent['kind'][] {
  return events.map(({ kind }) => kind);
}

export function outcomeOf(battle: Battle) {
  return skirmish.close(battle, skirmish.ending(battle) ?? 'broken off', () => 1).outcome;
}

import { Vicinity } from '../../chart/vicinity.ts';
import { DAY, type Minute } from '../../clock.ts';
import { distance, nearestOnLeg, type Point } from '../../plane.ts';
import type { Ship } from '../../ships/ship.ts';
import { classOf } from '../force.ts';
import type { Scenario } from '../scenario.ts';
import { holderOf } from '../sides.ts';
import type { Rulebook } from '../state.ts';
import type { World } from '../umpire.ts';
import type { Seen } from '../view.ts';
import type { Charted, Circle, Field } from './books.ts';

const portFields = new WeakMap<Scenario, Field[]>();

function fieldsAtPorts({ chart, scenario, house }: World): Field[] {
  return chart.ports.flatMap(({ id, coast }) => {
    const side = holderOf(scenario, coast);
    if (side === null) return [];
    return (chart.defences.ports[id]?.minefields ?? []).map(({ at, radiusNm }, index) => ({
      id: `${id}/${index}`,
      side,
      centre: at,
      radiusNm,
      mines: Math.round(house.tasks.mines.inOneMileField * radiusNm ** 2),
      laidAt: null,
    }));
  });
}

/** WAR-6: the fields that the scenario lays anywhere at sea, which are kept up like a port's. */
export function listedFieldsOf({ scenario, house }: World): { field: Field; known: boolean }[] {
  return scenario.sides.flatMap(({ id: side, minefields = [] }) =>
    minefields.map(({ centre, radiusNm, known }, index) => {
      const mines = Math.round(house.tasks.mines.inOneMileField * radiusNm ** 2);
      const id = `${side}/listed/${index}`;
      return { field: { id, side, centre, radiusNm, mines, laidAt: null }, known };
    }),
  );
}

/** WAR-6: the fields that guard each side's ports, and any that the scenario adds. */
export function portFieldsOf(world: World): Field[] {
  const known = portFields.get(world.scenario);
  if (known) return known;
  const fields = [...fieldsAtPorts(world), ...listedFieldsOf(world).map(({ field }) => field)];
  portFields.set(world.scenario, fields);
  return fields;
}

/** Few strides are longer. */
const USUAL_RUN_NM = 25;
const portFieldVicinities = new WeakMap<Field[], Vicinity<Field>>();

/** Those of them that a run of this length could reach, and perhaps others. */
export function portFieldsAbout(world: World, start: Point, runNm: number): readonly Field[] {
  const fields = portFieldsOf(world);
  if (runNm > USUAL_RUN_NM) return fields;
  let vicinity = portFieldVicinities.get(fields);
  if (!vicinity) {
    const widestNm = Math.max(0, ...fields.map(({ radiusNm }) => radiusNm));
    vicinity = new Vicinity(fields, ({ centre }) => centre, USUAL_RUN_NM + widestNm);
    portFieldVicinities.set(fields, vicinity);
  }
  return vicinity.about(start);
}

export function fieldsOf(world: Seen): Field[] {
  return [...portFieldsOf(world), ...world.state.tasks.fields];
}

export function lapseOf({ house }: Rulebook, from: Minute): Minute {
  return from + house.tasks.mines.lifeDays * DAY;
}

/** The share of a field that the sea has left. Its owner can reckon this, but not what is swept. */
export function shareMooredOf({ state, house }: Seen, { laidAt }: Field): number {
  if (laidAt === null) return 1;
  return Math.max(0, 1 - (state.now - laidAt) / (house.tasks.mines.lifeDays * DAY));
}

export function shareLiveOf(world: Seen, field: Field): number {
  return shareMooredOf(world, field) * (world.state.tasks.swept[field.id]?.left ?? 1);
}

export function isCharted({ state }: Seen, { id }: Field): boolean {
  return state.tasks.charted.some((mark) => mark.id === id);
}

/** The enemy's fields that a side keeps clear of. */
export function dangersTo({ state }: Seen, side: string): Charted[] {
  const { charted, swept } = state.tasks;
  return charted.filter((mark) => mark.side === side && swept[mark.id]?.left !== 0);
}

export function isWithin(position: Point, { centre, radiusNm }: Circle): boolean {
  return distance(position, centre) <= radiusNm;
}

export function crosses(path: readonly Point[], field: Circle): boolean {
  let from: Point | undefined;
  for (const to of path) {
    if (from && isWithin(nearestOnLeg(field.centre, from, to), field)) return true;
    from = to;
  }
  return false;
}

export function mineRoomOf(rulebook: Rulebook, ship: Pick<Ship, 'classId'>): number {
  return rulebook.house.tasks.mines.carried[classOf(rulebook, ship).type] ?? 0;
}

export function minesIn(world: Seen, ships: readonly Ship[]): number {
  const { minesOut } = world.state.tasks;
  let mines = 0;
  for (const ship of ships) {
    const room = mineRoomOf(world, ship);
    if (room > 0) mines += room - (minesOut[ship.id] ?? 0);
  }
  return mines;
}

export function sweepersIn(rulebook: Rulebook, ships: readonly Ship[]): Ship[] {
  const { types } = rulebook.house.tasks.sweeping;
  return ships.filter((ship) => types.includes(classOf(rulebook, ship).type));
}

/** Mines are laid as thickly in a large field as in a small one. */
export function radiusForNm({ house }: Rulebook, mines: number): number {
  return Math.round(10 * Math.sqrt(mines / house.tasks.mines.inOneMileField)) / 10;
}

import { format, parseISO } from 'date-fns';
import { dateOf, HOUR, minuteOf, type Minute } from '../../clock.ts';
import { buildOf } from '../../ships/catalogue.ts';
import { soundCondition } from '../../ships/ship-class.ts';
import type { Ship } from '../../ships/ship.ts';
import { classOf } from '../force.ts';
import type { Scenario, ScenarioSide } from '../scenario.ts';
import { briefOf, portOf } from '../sides.ts';
import type { Campaign, Rulebook } from '../state.ts';
import { tell, type Umpire } from '../umpire.ts';
import { appointCaptains } from './appointments.ts';
import type { Parent } from './books.ts';
import { shipNamed, type Anachronism } from './facts.ts';
import { sendToJoin } from './rejoining.ts';

export type Batch = ScenarioSide['reinforcements'][number];

/** Reinforcements report at this time of their day. */
export const REPORTING_MIN = 8 * HOUR;

function midnightOf(date: string): Minute {
  return minuteOf(new Date(date));
}

export function dueAt({ arrives }: Batch): Minute {
  return midnightOf(arrives) + REPORTING_MIN;
}

export function awaitedBy({ setup, fleet }: Campaign, side: string): Batch[] {
  return briefOf(setup.scenario, side).reinforcements.filter(
    ({ ships: [first] }) => first !== undefined && !fleet.joined.includes(first.id),
  );
}

export function shipsOf(rulebook: Rulebook, { ships }: Batch): Ship[] {
  const skill = rulebook.house.fleet.crews.newlyJoined;
  return ships.map(({ id, name, classId }) => {
    const shipClass = classOf(rulebook, { classId });
    const condition = soundCondition(shipClass);
    return { id, name, classId, coalT: shipClass.coalT, condition, skill };
  });
}

/** FOR-5: by her own date if it is known, and otherwise by the year of the first of her class. */
export function anachronismOf(
  rulebook: Rulebook,
  { name, classId }: Pick<Ship, 'name' | 'classId'>,
  at: Minute,
): Anachronism | null {
  const record = buildOf(classId);
  const date = Object.entries(record?.completed ?? {}).find(([ship]) => ship === name)?.[1];
  if (record && date !== undefined) {
    if (at >= midnightOf(date)) return null;
    const completed = format(
      parseISO(date),
      date.length > 'yyyy-MM'.length ? 'd MMMM yyyy' : 'MMMM yyyy',
    );
    return { ship: name, completed, recalled: !record.completedSourced.includes(name) };
  }
  const { year, unsourced } = classOf(rulebook, { classId });
  if (dateOf(at).getFullYear() >= year) return null;
  return { ship: name, completed: String(year), recalled: unsourced.includes('year') };
}

/** The force that the scenario meant, whatever the player has called it since. */
function parentFor(
  { scenario, state }: Umpire,
  side: string,
  { force: name, port }: Batch,
): Parent {
  const { forces, reinforcements } = briefOf(scenario, side);
  const first = reinforcements.findIndex(({ force }) => force === name);
  const namesake = state.forces.find((force) => force.side === side && force.name === name);
  const listed = forces.find((force) => force.name === name);
  const forceId = (namesake ?? listed)?.id ?? `${side}-reinforcement-${first + 1}`;
  return { forceId, name, flagshipId: null, handedOver: false, port, beat: [], pool: null };
}

export function reinforce(umpire: Umpire, side: string, batch: Batch): void {
  const { state, dice } = umpire;
  const ships = shipsOf(umpire, batch);
  appointCaptains(state, dice, ships);
  state.fleet.joined.push(...ships.map(({ id }) => id));
  const parent = parentFor(umpire, side, batch);
  tell(umpire, [side], {
    kind: 'reinforced',
    ships: ships.map((ship) => ({ ...shipNamed(ship), type: classOf(umpire, ship).type })),
    port: portOf(umpire, batch.port).name,
    forceName: state.forces.find(({ id }) => id === parent.forceId)?.name ?? parent.name,
    calledForward: state.now < dueAt(batch),
    anachronisms: ships.flatMap((ship) => anachronismOf(umpire, ship, state.now) ?? []),
  });
  sendToJoin(umpire, side, batch.port, ships, parent);
}

export function receiveReinforcements(umpire: Umpire): void {
  const { state } = umpire;
  for (const { id } of state.sides) {
    const due = awaitedBy(state, id).filter((batch) => dueAt(batch) <= state.now);
    for (const batch of due) reinforce(umpire, id, batch);
  }
}

/** Every ship that the scenario gives a side, at the outset or later. */
export function listedShipsOf(scenario: Scenario, side: string): Batch['ships'] {
  const { forces, pools, reinforcements } = briefOf(scenario, side);
  return [...forces, ...pools, ...reinforcements].flatMap(({ ships }) => ships);
}

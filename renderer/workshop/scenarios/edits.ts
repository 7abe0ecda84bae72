/** Changes to a scenario. Each alters the copy that it is given. */
import type {
  Scenario,
  ScenarioDocument,
  ScenarioForce,
  ScenarioShip,
  ScenarioSide,
  ShipClass,
} from '../../../electron/api/types.ts';

const USUAL_SPEED_KN = 12;

export interface Recruit {
  name: string;
  shipClass: ShipClass;
}

export const STANDINGS = ['at war 0', 'friend 0', 'neutral', 'friend 1', 'at war 1'] as const;
export type Standing = (typeof STANDINGS)[number];

export function bodiesOf({
  forces,
  reinforcements,
  pools,
}: ScenarioSide): { ships: ScenarioShip[] }[] {
  return [...forces, ...reinforcements, ...pools];
}

export function shipsOf(side: ScenarioSide): ScenarioShip[] {
  return [...bodiesOf(side).flatMap(({ ships }) => ships), ...(side.losses ?? [])];
}

/** The first of `made(1)`, `made(2)` and so on that is not taken. */
export function firstFree(taken: readonly string[], made: (nth: number) => string): string {
  const used = new Set(taken.map((each) => each.toLowerCase()));
  let nth = 1;
  while (used.has(made(nth).toLowerCase())) nth++;
  return made(nth);
}

export function freeName(taken: readonly string[], name: string): string {
  return firstFree(taken, (nth) => (nth === 1 ? name : `${name} ${nth}`));
}

export function addForce(
  scenario: Scenario,
  side: ScenarioSide,
  name: string,
  port: string,
): ScenarioForce {
  const ids = scenario.sides.flatMap(({ forces }) => forces.map(({ id }) => id));
  const force: ScenarioForce = {
    id: firstFree(ids, (nth) => `force.${nth}`),
    name: freeName(
      side.forces.map((each) => each.name),
      name,
    ),
    port,
    ships: [],
    speedKn: USUAL_SPEED_KN,
    silent: false,
    searchLine: false,
    operation: null,
    escorts: null,
    plans: [],
  };
  side.forces.push(force);
  return force;
}

export function enlist(
  document: ScenarioDocument,
  body: { ships: ScenarioShip[] },
  recruits: readonly Recruit[],
): void {
  const { scenario, classes } = document;
  const ids = new Set(scenario.sides.flatMap(shipsOf).map(({ id }) => id));
  let nth = 0;
  for (const { name, shipClass } of recruits) {
    do nth++;
    while (ids.has(`ship.${nth}`));
    body.ships.push({ id: `ship.${nth}`, name, classId: shipClass.id });
    if (!classes.some(({ id }) => id === shipClass.id)) classes.push(shipClass);
  }
}

export function moveShip(side: ScenarioSide, shipId: string, forceId: string): void {
  const ship = shipsOf(side).find(({ id }) => id === shipId);
  const force = side.forces.find(({ id }) => id === forceId);
  if (!ship || !force) return;
  for (const body of bodiesOf(side)) body.ships = body.ships.filter((other) => other !== ship);
  force.ships.push(ship);
}

/** Drops whatever names something that has gone, and the classes that need not be carried. */
export function tidy(document: ScenarioDocument, isDoggers: (classId: string) => boolean): void {
  const { sides } = document.scenario;
  const used = new Set(sides.flatMap(shipsOf).map(({ classId }) => classId));
  document.classes = document.classes.filter(({ id }) => used.has(id) && !isDoggers(id));
  const listed = new Set(sides.flatMap(shipsOf).map(({ id }) => id));
  for (const { objectives, forces } of sides) {
    for (const objective of objectives)
      objective.ships = objective.ships.filter((id) => listed.has(id));
    for (const force of forces)
      if (!forces.some(({ id }) => id === force.escorts)) force.escorts = null;
  }
}

export function standingOf({ sides: [first, second] }: Scenario, country: string): Standing {
  if (first.countries.includes(country)) return 'at war 0';
  if (second.countries.includes(country)) return 'at war 1';
  if (first.alliedFlags.includes(country)) return 'friend 0';
  return second.alliedFlags.includes(country) ? 'friend 1' : 'neutral';
}

export function setStanding({ sides }: Scenario, country: string, standing: Standing): void {
  for (const [place, side] of sides.entries()) {
    const others = (ids: string[]): string[] => ids.filter((id) => id !== country);
    side.countries = [
      ...others(side.countries),
      ...(standing === `at war ${place}` ? [country] : []),
    ];
    side.alliedFlags = [
      ...others(side.alliedFlags),
      ...(standing === `friend ${place}` ? [country] : []),
    ];
  }
}

/** One country takes another's place in the war, with its coasts. */
export function replaceCountry(scenario: Scenario, old: string, next: string): void {
  const swapped = (id: string): string => (id === old ? next : id);
  const { sides, coasts, northernWaters } = scenario;
  for (const side of sides) {
    side.countries = [...new Set(side.countries.map(swapped))];
    side.alliedFlags = [...new Set(side.alliedFlags.map(swapped))];
  }
  for (const [coast, owner] of Object.entries(coasts)) coasts[coast] = swapped(owner);
  scenario.canal = swapped(scenario.canal);
  northernWaters.flags = [...new Set(northernWaters.flags.map(swapped))];
  northernWaters.watchedBy = swapped(northernWaters.watchedBy);
}

/** Each side's ships, wherever they are listed. */
import { allClasses } from '../../../ships/either-age.ts';
import { particularsSchema } from '../../../ships/particulars.ts';
import { sailingParticularsSchema } from '../../../ships/sailing/particulars.ts';
import type { ShipClass } from '../../../ships/ship-class.ts';
import { titleOf } from '../../force.ts';
import { wordsOf } from '../../lexicon/lexicon.ts';
import type { ScenarioForce, ScenarioShip, ScenarioSide } from '../../scenario.ts';
import { checkAgeOf } from './age.ts';
import { called, isBlank, repeatsAmong, type Findings } from './findings.ts';
import { checkYear, sideName } from './powers.ts';

/** The IDs that the rules give to forces and ships that they make in play. */
const MADE_IN_PLAY = /^(?<side>.+?)-(reinforcement-)?\d+$|-warship-\d+$|^cruise-/;

interface Berthed {
  ship: ScenarioShip;
  findings: Findings;
}

export function forceName({ name }: Pick<ScenarioForce, 'name'>): string {
  return isBlank(name) ? 'a force with no name' : titleOf({ name: name.trim(), lone: false });
}

function classIn(
  { world: { classes } }: Findings,
  { classId }: ScenarioShip,
): ShipClass | undefined {
  return Object.hasOwn(classes, classId)
    ? classes[classId]
    : allClasses().find(({ id }) => id === classId);
}

function checkShip({ ship, findings }: Berthed): void {
  const { coalPct = 0, hullPct = 0, enginesPct = 0, gunsLost = [] } = ship;
  const name = called(ship.name, 'a ship with no name');
  const shipClass = classIn(findings, ship);
  if (isBlank(ship.name))
    findings.note(`A ship${shipClass ? ` of the ${shipClass.name} class` : ''} needs a name.`);
  if (!shipClass) {
    findings.note(
      `${name} is of a class, “${ship.classId}”, that neither Dogger nor this scenario has. Take her out, and add her afresh.`,
    );
  } else checkAgeOf(findings, name, shipClass);
  const { fuel, engines } = wordsOf(findings.world);
  const state = findings.at({ page: 'so far' });
  state.within('coalPct', coalPct, `The ${fuel} in ${name}`, '%');
  state.within('damagePct', hullPct, `The damage to the hull of ${name}`, '%');
  state.within('damagePct', enginesPct, `The damage to the ${engines} of ${name}`, '%');
  for (const [battery, { count, calibreMm }] of shipClass?.batteries.entries() ?? []) {
    const lost = gunsLost[battery] ?? 0;
    if (Number.isInteger(lost) && lost >= 0 && lost <= count) continue;
    state.note(`${name} has ${count} guns of ${calibreMm} mm, and so cannot have lost ${lost}.`);
  }
}

function checkForce(findings: Findings, side: ScenarioSide, force: ScenarioForce): void {
  const name = forceName(force);
  if (isBlank(force.name)) findings.note(`A force of ${sideName(side)} needs a name.`);
  if (force.ships.length === 0)
    findings.note(`${name} has no ships. Add some, or remove the force.`);
  findings.atMost('shipsOfForce', force.ships.length, name, 'ships');
  findings.portOf(side, force.port, `${name} needs a base`);
  if (force.position) findings.afloat(force.position, name);
  findings.within('speedKn', force.speedKn, `The speed of ${name}`, ' knots');
  if (!force.operation) return;
  const { breakOffLossPct, commander } = force.operation;
  findings.whole('breakOffLossPct', breakOffLossPct, `The loss at which ${name} breaks off`, '%');
  if (isBlank(force.operation.name) || isBlank(commander)) {
    findings.note(`The operation of ${name} needs a name and a commander.`);
  }
}

function checkReserves(findings: Findings, side: ScenarioSide): void {
  for (const { arrives, port, force, ships } of side.reinforcements) {
    const name = `The reinforcement for ${forceName({ name: force })}`;
    if (isBlank(force))
      findings.note(`A reinforcement of ${sideName(side)} needs a force to join.`);
    if (ships.length === 0) findings.note(`${name} has no ships. Add some, or remove it.`);
    findings.atMost('shipsOfForce', ships.length, name, 'ships');
    findings.portOf(side, port, `${name} needs a port to arrive at`);
    checkYear(findings, arrives, name);
  }
  const nameOf = (port: string): string =>
    findings.world.chart.portsById.get(port)?.name ?? 'no port';
  for (const { port, reachNm, ships } of side.pools) {
    findings.portOf(side, port, 'A patrol pool needs a base');
    findings.within('reachNm', reachNm, `The reach of the pool at ${nameOf(port)}`, ' miles');
    if (ships.length === 0)
      findings.note(`The pool at ${nameOf(port)} has no ships. Add some, or remove it.`);
  }
  for (const { port } of repeatsAmong(side.pools, (pool) => pool.port)) {
    findings.note(`There are two patrol pools at ${nameOf(port)}. Make them one, or move one.`);
  }
}

function berthedIn(findings: Findings, side: ScenarioSide): Berthed[] {
  const berth = (ships: readonly ScenarioShip[], at: Findings): Berthed[] =>
    ships.map((ship) => ({ ship, findings: at }));
  return [
    ...side.forces.flatMap(({ id, ships }) =>
      berth(ships, findings.at({ page: 'forces', item: id })),
    ),
    ...[...side.reinforcements, ...side.pools].flatMap(({ ships }) =>
      berth(ships, findings.at({ page: 'reserves' })),
    ),
    ...berth(side.losses ?? [], findings.at({ page: 'so far' })),
  ];
}

function checkSide(findings: Findings, side: ScenarioSide): Berthed[] {
  const { begins } = findings.world.scenario;
  const berthed = berthedIn(findings, side);
  const name = sideName(side);
  if (side.forces.length === 0) findings.note(`${name} has no forces. Add at least one.`);
  if (!findings.atMost('forces', side.forces.length, name, 'forces')) return [];
  if (!findings.atMost('shipsOfSide', berthed.length, name, 'ships')) return [];
  for (const force of side.forces) checkForce(findings.at({ item: force.id }), side, force);
  for (const { id, name: twice } of repeatsAmong(side.forces, (force) => force.name)) {
    findings.at({ item: id }).note(`${name} has two forces called ${twice.trim()}.`);
  }
  checkReserves(findings.at({ page: 'reserves' }), side);
  for (const each of berthed) checkShip(each);
  for (const twice of repeatsAmong(berthed, ({ ship }) => ship.name)) {
    twice.findings.note(`${name} has two ships called ${twice.ship.name.trim()}.`);
  }
  for (const { name: ship, on } of side.losses ?? []) {
    const soFar = findings.at({ page: 'so far' });
    checkYear(soFar, on, `The loss of ${ship}`);
    if (Date.parse(on) > Date.parse(begins))
      soFar.note(`${ship} is lost after the first day. Put her loss earlier.`);
  }
  return berthed;
}

function checkClasses(findings: Findings, berthed: readonly Berthed[]): void {
  const first = new Map(berthed.toReversed().map((each) => [classIn(findings, each.ship), each]));
  for (const [shipClass, { ship, findings: at }] of first) {
    const fault =
      shipClass &&
      (shipClass.sail ? sailingParticularsSchema : particularsSchema).safeParse(shipClass).error
        ?.issues[0];
    if (fault) at.note(`The class of ${ship.name} cannot be played. ${fault.message}.`);
  }
}

export function checkFleets(findings: Findings): void {
  const { sides } = findings.world.scenario;
  const berthed = sides.flatMap((side, place) => checkSide(findings.at({ side: place }), side));
  checkClasses(findings, berthed);
  const forces = sides.flatMap((side, place) =>
    side.forces.map((force) => ({
      ship: force,
      findings: findings.at({ side: place, item: force.id }),
    })),
  );
  const isTaken = (id: string): boolean => {
    const match = MADE_IN_PLAY.exec(id);
    const side = match?.groups?.side;
    return (
      isBlank(id) ||
      (match !== null && (side === undefined || sides.some((each) => each.id === side)))
    );
  };
  for (const listed of [berthed, forces]) {
    const entries: readonly { ship: { id: string; name: string }; findings: Findings }[] = listed;
    const faulty = [
      ...repeatsAmong(entries, ({ ship }) => ship.id),
      ...entries.filter(({ ship }) => isTaken(ship.id)),
    ];
    for (const { ship, findings: at } of faulty) {
      at.note(
        `${called(ship.name, 'An entry')} cannot be told from another in the file. Remove it, and add it afresh.`,
      );
    }
  }
}

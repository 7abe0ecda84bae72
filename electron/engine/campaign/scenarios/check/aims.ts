/** A sortie's objectives, and those that a war's governments hand down. */
import { DAY, HOUR, minuteOf } from '../../../clock.ts';
import { beginningOf } from '../../calendar.ts';
import type { Objective, ScenarioDirective, ScenarioSide } from '../../scenario.ts';
import { enemyOf, shipsBoundTo } from '../../sides.ts';
import { guardOf, isOpenToFire } from '../../tasks/targets.ts';
import { hasWorksToHarm } from '../../war/shore.ts';
import { isBlank, type Findings } from './findings.ts';
import { sideName } from './powers.ts';

function checkTarget(
  findings: Findings,
  holder: ScenarioSide,
  portId: string | undefined,
  name: string,
): void {
  const { chart } = findings.world;
  const port = findings.portOf(holder, portId, `${name} needs a port`);
  if (!port) return;
  const guard = chart.portsById.get(guardOf(port.id, {}, chart) ?? '');
  if (guard) {
    findings.note(
      `${name} names ${port.name}, which lies behind the guns of ${guard.name}. Choose that port instead.`,
    );
  } else if (!isOpenToFire(port.id, {}, chart) || !hasWorksToHarm(chart, port.id)) {
    findings.note(
      `${name} names ${port.name}, which has no guns or works to harm. Give it a battery, under Ports.`,
    );
  }
}

/** WAR-2: left to itself, an admiralty sends only battleships to bombard. */
function checkBombarders(findings: Findings, side: ScenarioSide, name: string): void {
  const { classes } = findings.world;
  const canGo = side.forces.some(
    ({ ships, plans }) =>
      plans.some(({ kind }) => kind === 'bombard') ||
      ships.some(({ classId }) => classes[classId]?.type === 'battleship'),
  );
  if (canGo || side.forces.length === 0) return;
  findings.note(
    `${name} is a bombardment, and the program sends only battleships on one unless it is told. Give a force opening orders to bombard, under Forces.`,
  );
}

function checkShips(
  findings: Findings,
  side: ScenarioSide,
  { kind, ships }: Objective,
  name: string,
): void {
  const { scenario } = findings.world;
  const owner = kind === 'keep in' ? enemyOf(scenario, side.id) : side;
  const listed = [...owner.forces.flatMap((force) => force.ships), ...(owner.losses ?? [])];
  const named = listed.filter(({ id }) => ships.includes(id));
  if (ships.length === 0) findings.note(`${name} names no ships. Tick at least one.`);
  else if (named.length < ships.length) {
    findings.note(
      `${name} names a ship that is not in a force of ${sideName(owner)}. Tick its ships afresh.`,
    );
  }
  if (kind !== 'keep in') return;
  const raiders = shipsBoundTo(scenario, owner.id, 'break out');
  const idle = named.find(({ id }) => !raiders.includes(id));
  if (idle)
    findings.note(
      `${name} is to keep in ${idle.name}, but ${sideName(owner)} has no objective to get her out.`,
    );
}

function checkObjective(
  findings: Findings,
  side: ScenarioSide,
  objective: Objective,
  name: string,
): void {
  const { kind, text, port, pointsEach } = objective;
  if (isBlank(text)) findings.note(`${name} needs some words.`);
  findings.within('points', pointsEach, `The worth of o${name.slice(1)}`, ' points');
  if (kind === 'bombard') {
    checkTarget(findings, enemyOf(findings.world.scenario, side.id), port, name);
    checkBombarders(findings, side, name);
  } else if (kind === 'defend') checkTarget(findings, side, port, name);
  else checkShips(findings, side, objective, name);
}

function checkDirective(
  findings: Findings,
  side: ScenarioSide,
  directive: ScenarioDirective,
  name: string,
): void {
  const { scenario } = findings.world;
  const { on, kind, title, at, port, strength, hours, points } = directive;
  const lower = `o${name.slice(1)}`;
  if (isBlank(title)) findings.note(`${name} needs a title.`);
  const begins = beginningOf(scenario);
  const day = minuteOf(new Date(on));
  if (day + DAY <= begins || day >= begins + scenario.lengthHours * HOUR) {
    findings.note(`${name} is handed down on a day outside the war. Change its date.`);
  }
  findings.within('points', points, `The worth of ${lower}`, ' points');
  findings.within('strength', strength, `The strength that ${lower} calls for`);
  if (kind === 'raid trade' || kind === 'show the flag') {
    findings.whole('hoursOnStation', hours, `The time on station for ${lower}`, ' hours');
  }
  if (kind === 'bombard') checkTarget(findings, enemyOf(scenario, side.id), port, name);
  else if (kind === 'break out')
    findings.note(`${name} is of a kind that only the governments can set.`);
  else if (at) findings.afloat(at, `The place of ${lower}`);
  else findings.note(`${name} needs a place on the chart.`);
}

export function checkAims(findings: Findings): void {
  const { sides, scope, gate } = findings.world.scenario;
  if (isBlank(gate.name)) findings.note('The way out of the chart needs a name.');
  findings.afloat(gate.position, 'The way out of the chart');
  findings.within('gateRadiusNm', gate.radiusNm, 'The radius of the way out', ' miles');
  for (const [place, side] of sides.entries()) {
    const own = findings.at({ side: place });
    const { objectives, directives = [] } = side;
    const nameOf = (index: number): string => `Objective ${index + 1} of ${sideName(side)}`;
    const { length } = scope === 'war' ? directives : objectives;
    if (!own.atMost('objectives', length, sideName(side), 'objectives')) continue;
    if (scope === 'war') {
      for (const [index, each] of directives.entries())
        checkDirective(own, side, each, nameOf(index));
    } else {
      for (const [index, each] of objectives.entries())
        checkObjective(own, side, each, nameOf(index));
    }
  }
}

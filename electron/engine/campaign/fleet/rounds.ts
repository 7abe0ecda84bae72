import { DAY, dayOf, HOUR, WATCH } from '../../clock.ts';
import type { Ship } from '../../ships/ship.ts';
import type { Weather } from '../events.ts';
import { classOf, isEngaged, leaderOf, shipsWith, speedOnCourseKn, touchesOf } from '../force.ts';
import { weatherAt } from '../scene.ts';
import { portOf } from '../sides.ts';
import type { Force } from '../state.ts';
import { fillUp, isPowerless } from '../supply.ts';
import { tell, type Umpire } from '../umpire.ts';
import { officerTheFleet } from './appointments.ts';
import { coalFromColliers, isLyingStopped, loadCargo } from './colliers.ts';
import { crewOf, learnAtSea } from './crews.ts';
import { isDueForRefit, isHurt, mendAlongside, patch, wearEngines } from './damage.ts';
import { areYardsOpen, finishRepairs, sendCripplesHome, surveyForce } from './dockyards.ts';
import { runErrand } from './errands.ts';
import { shipNamed } from './facts.ts';
import { tryThePumps } from './foundering.ts';
import { hasFired, rearm } from './magazines.ts';
import { isNeutralPort, lieInNeutralPort } from './neutral-ports.ts';
import { receiveReinforcements, REPORTING_MIN } from './reinforcements.ts';
import { callTugs, isAdrift, workTugs } from './towing.ts';

function wantsAttention(umpire: Umpire, ship: Ship): boolean {
  const { condition, cargoSpentT } = ship;
  return (
    condition.casualties > 0 || cargoSpentT !== undefined || hasFired(ship) || isHurt(umpire, ship)
  );
}

/** FOR-3, FOR-4: shell, men and small repairs, and a survey for the dockyard. */
function lieInOwnPort(umpire: Umpire, force: Force): void {
  const { state, house } = umpire;
  const { rearmingSharePerHour, draftsSharePerHour } = house.fleet.harbour;
  let surveyed = false;
  for (const ship of force.ships) {
    surveyed ||= isDueForRefit(umpire, ship);
    if (!wantsAttention(umpire, ship)) continue;
    surveyed = true;
    const { condition } = ship;
    if (hasFired(ship)) rearm(umpire, ship, rearmingSharePerHour);
    const draft = Math.ceil(classOf(umpire, ship).complement * draftsSharePerHour);
    condition.casualties = Math.max(0, condition.casualties - draft);
    loadCargo(umpire, ship);
    patch(umpire, ship);
    mendAlongside(umpire, ship, state.now / HOUR);
  }
  if (surveyed && areYardsOpen(state)) surveyForce(umpire, force);
}

function speedMadeKn(umpire: Umpire, force: Force, weather: Weather): number {
  const { state } = umpire;
  const leader = leaderOf(state, force) ?? force;
  const racing = touchesOf(state, leader).some(
    ({ stance }) => stance === 'run' || stance === 'fight',
  );
  const mostKn = speedOnCourseKn(umpire, shipsWith(state, leader), weather, leader.courseDeg);
  if (racing) return mostKn;
  if (isLyingStopped(state, leader) || state.now < leader.delayedUntil) return 0;
  return Math.min(leader.speedKn, mostKn);
}

/** A watch at sea teaches the crews, wears the engines and tries the cripples. */
function standWatch(umpire: Umpire, force: Force): void {
  const { state } = umpire;
  const minutes = Math.min(WATCH, state.now - force.since);
  const weather = weatherAt(state.weather, force.position, umpire.chart.southern);
  const speedKn = speedMadeKn(umpire, force, weather);
  for (const ship of force.ships) {
    if (speedKn === 0 || isPowerless(umpire, ship)) continue;
    const before = crewOf(umpire, ship);
    learnAtSea(umpire, ship, minutes / DAY);
    wearEngines(umpire, ship, speedKn, minutes / HOUR);
    const crew = crewOf(umpire, ship);
    if (crew === before || crew === 'raw') continue;
    tell(umpire, [force.side], { kind: 'crew-rated', ships: [shipNamed(ship)], crew });
  }
  tryThePumps(umpire, force, speedKn);
}

function patchAway(umpire: Umpire, force: Force): void {
  if (!force.ships.some(({ patchable }) => patchable)) return;
  const { seaState } = weatherAt(umpire.state.weather, force.position);
  if (force.port === null && seaState > umpire.house.fleet.patching.mostSeaState) return;
  for (const ship of force.ships) patch(umpire, ship);
}

function keepTheSea(umpire: Umpire, force: Force, coaled: Set<Ship>): void {
  const { state } = umpire;
  patchAway(umpire, force);
  coalFromColliers(umpire, force, coaled);
  if (isAdrift(state, force)) callTugs(umpire, force);
  if (state.now % WATCH === 0 && force.ships.length > 0) standWatch(umpire, force);
  if (areYardsOpen(state)) sendCripplesHome(umpire, force);
}

function goTheRounds(umpire: Umpire, force: Force, coaled: Set<Ship>): void {
  const { port } = force;
  if (port === null) {
    keepTheSea(umpire, force, coaled);
  } else if (isNeutralPort(umpire, port)) {
    patchAway(umpire, force);
    lieInNeutralPort(umpire, force, port);
  } else if (portOf(umpire, port).coalingTph === 0) {
    patchAway(umpire, force);
    coalFromColliers(umpire, force, coaled);
  } else {
    lieInOwnPort(umpire, force);
  }
}

export function fleetOnTheHour(umpire: Umpire): void {
  const { state } = umpire;
  if (state.options.noCoal) {
    for (const { ships } of state.forces) {
      for (const ship of ships) fillUp(umpire, ship);
    }
  }
  const coaled = new Set<Ship>();
  for (const force of [...state.forces]) {
    if (!isEngaged(state, force)) goTheRounds(umpire, force, coaled);
  }
  finishRepairs(umpire);
  if (state.now - dayOf(state.now) * DAY === REPORTING_MIN) {
    receiveReinforcements(umpire);
    // WAR-4: a neutral that joins the war brings ships with no captains on our books.
    if (umpire.scenario.scope === 'war') officerTheFleet(state, umpire.dice);
  }
  for (const errand of [...state.fleet.errands]) runErrand(umpire, errand);
  for (const tow of [...state.fleet.tows]) workTugs(umpire, tow);
}

/** Once the forces are mustered, and before they have orders. It may be called again for new ships. */
export function fleetAtTheOutset({ state, dice }: Umpire): void {
  officerTheFleet(state, dice);
}

/** A sortie has become the war: the ships that have joined it need captains. */
export function carryFleetOn(umpire: Umpire): void {
  fleetAtTheOutset(umpire);
  receiveReinforcements(umpire);
}

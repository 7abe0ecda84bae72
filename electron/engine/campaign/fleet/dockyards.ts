import type { Port } from '../../chart/chart.ts';
import type { Ship } from '../../ships/ship.ts';
import {
  isAground,
  isEngaged,
  isHomeward,
  leaderOf,
  namedOf,
  newForce,
  removeForce,
  strengthOf,
  touchesOf,
} from '../force.ts';
import { endOperation } from '../operations.ts';
import { nameFor, nextForceId, restateStrength } from '../organisation.ts';
import { isPlayers } from '../role/command.ts';
import { found, portOf } from '../sides.ts';
import { inheritCommand } from '../staff/handing-over.ts';
import type { Campaign, Force } from '../state.ts';
import { fillUp, isPowerless } from '../supply.ts';
import { copyOf, tell, type Umpire } from '../umpire.ts';
import { errandOf, strikeErrand, type Berth, type Parent } from './books.ts';
import { dockWorkMin, isCrippled, isDueForRefit, needsDock } from './damage.ts';
import { fillDocks, stopWork, timetableAt } from './dock-queue.ts';
import { shipNamed } from './facts.ts';
import { rearm } from './magazines.ts';
import { parentOf } from './passages.ts';
import { sendToJoin } from './rejoining.ts';
import { bestYardFor } from './yards.ts';

/** A sortie is over before any dock could finish, and its ships must be counted home. */
export function areYardsOpen({ setup, ends }: Campaign): boolean {
  return setup.scenario.scope === 'war' || ends === null;
}

function leaveForce(umpire: Umpire, force: Force, ship: Ship): void {
  if (force.ships.length === 1) {
    endOperation(umpire, force, force.port === null ? 'called off' : 'home');
    strikeErrand(umpire.state, force.id);
    removeForce(umpire.state, force);
  }
  force.ships = force.ships.filter((other) => other !== ship);
  restateStrength(force, -strengthOf(umpire, [ship]));
}

/** Hands a ship over to the yard of the port that her force is in. */
export function dock(umpire: Umpire, force: Force, ship: Ship, port: string, parent: Parent): void {
  const workMin = dockWorkMin(umpire, ship);
  berthIn(umpire, { side: force.side, port, ship, parent: copyOf(parent), workMin, began: null });
  leaveForce(umpire, force, ship);
}

/** For a ship that is in no force. */
export function berthIn(umpire: Umpire, berth: Berth): void {
  const { side, port, ship } = berth;
  umpire.state.fleet.berths.push(berth);
  fillDocks(umpire, port);
  const { begins, ready } = found(timetableAt(umpire, port).turns.at(-1), 'turn in dock');
  tell(umpire, [side], {
    kind: 'docked',
    ship: shipNamed(ship),
    port: portOf(umpire, port).name,
    refit: !needsDock(umpire, ship),
    begins,
    ready,
  });
}

/** Ships that leave one force for one yard at the same time sail together. */
function partyFor(umpire: Umpire, force: Force, ship: Ship, port: string, parent: Parent): Force {
  const { state, house } = umpire;
  const gathering = state.forces.find((other) => {
    const errand = errandOf(state, other);
    const bound = errand?.kind === 'to dock' && errand.port === port;
    const beside = other !== force && other.port === force.port && other.since === state.now;
    return bound && beside && errand.parent.forceId === parent.forceId;
  });
  if (gathering) {
    gathering.ships.push(ship);
    gathering.name = nameFor(gathering.ships);
    return gathering;
  }
  const { side, position, home, courseDeg, silent } = force;
  const id = nextForceId(state, side);
  const speedKn = house.fleet.docks.passageKn;
  const particulars = { id, side, name: ship.name, ships: [ship], position, home, speedKn };
  const party = newForce(umpire, particulars);
  Object.assign(party, { port: force.port, courseDeg, silent });
  state.forces.push(party);
  inheritCommand(state, force.id, id);
  state.fleet.errands.push({ kind: 'to dock', forceId: id, side, port, parent: copyOf(parent) });
  return party;
}

/** FOR-4: each ship goes into dock here, or sails for one. Gives the forces that are to sail. */
export function sendToDock(
  umpire: Umpire,
  force: Force,
  ships: readonly Ship[],
  yard: Port | null,
): Force[] {
  const { state } = umpire;
  const parent =
    errandOf(state, force)?.parent ?? parentOf(force, state.staff.handedOver.includes(force.id));
  const named = namedOf(force);
  const parties = new Map<Force, Port>();
  for (const ship of ships) {
    const port = yard ?? bestYardFor(umpire, force, ship);
    if (!port) continue;
    delete ship.keptFromDock;
    if (port.id === force.port) {
      dock(umpire, force, ship, port.id, parent);
    } else {
      parties.set(partyFor(umpire, force, ship, port.id, parent), port);
      leaveForce(umpire, force, ship);
    }
  }
  for (const [party, port] of parties) {
    const leaving = party.ships.filter((ship) => ships.includes(ship));
    tell(umpire, [force.side], {
      kind: 'sent-to-dock',
      force: named,
      ships: leaving.map(shipNamed),
      port: port.name,
      refit: !leaving.some((ship) => needsDock(umpire, ship)),
    });
  }
  return [...parties.keys()];
}

function shipsAwayFrom({ fleet }: Campaign, { id }: Force): number {
  return [...fleet.berths, ...fleet.errands].filter(({ parent }) => parent.forceId === id).length;
}

/** Damaged ships all go at once. Worn ones take turns, so that their force stays in being. */
export function surveyForce(umpire: Umpire, force: Force): void {
  const { state, house } = umpire;
  const due = force.ships.filter(
    (ship) => !ship.keptFromDock && (needsDock(umpire, ship) || isDueForRefit(umpire, ship)),
  );
  if (due.length === 0 || force.calling || errandOf(state, force)) return;
  const damaged = due.filter((ship) => needsDock(umpire, ship));
  const spared = Math.max(1, Math.floor(force.ships.length * house.fleet.wear.shareOfForceAway));
  const worn = due
    .filter((ship) => !damaged.includes(ship))
    .toSorted((a, b) => (b.steamedHours ?? 0) - (a.steamedHours ?? 0))
    .slice(0, Math.max(0, spared - damaged.length - shipsAwayFrom(state, force)));
  if (damaged.length + worn.length > 0) sendToDock(umpire, force, [...damaged, ...worn], null);
}

/** Out of sight of the enemy, cripples are sent in. On the player's own operation that is his to decide. */
export function sendCripplesHome(umpire: Umpire, force: Force): void {
  const { state } = umpire;
  const cripples = force.ships.filter(
    (ship) => isCrippled(umpire, ship) && !ship.keptFromDock && !isPowerless(umpire, ship),
  );
  if (cripples.length === 0 || force.pool !== null || errandOf(state, force)) return;
  if (force.calling || (force.operation !== null && isPlayers(umpire, force))) return;
  const leader = leaderOf(state, force) ?? force;
  const held =
    touchesOf(state, leader).length > 0 || isAground(state, leader) || isEngaged(state, leader);
  if (!held && !isHomeward(leader)) sendToDock(umpire, force, cripples, null);
}

/** She leaves the yard with whatever has been done, stored for sea, and makes for her force. */
export function undock(umpire: Umpire, berth: Berth): void {
  const { state } = umpire;
  const { side, port, ship, parent } = berth;
  const refit = !needsDock(umpire, ship);
  stopWork(berth, state.now);
  const mended = berth.workMin === 0;
  if (mended) {
    rearm(umpire, ship, 1);
    ship.condition.casualties = 0;
    fillUp(umpire, ship);
  } else {
    ship.keptFromDock = true;
  }
  state.fleet.berths = state.fleet.berths.filter((other) => other !== berth);
  fillDocks(umpire, port);
  tell(umpire, [side], {
    kind: 'undocked',
    ship: shipNamed(ship),
    port: portOf(umpire, port).name,
    mended,
    refit,
  });
  sendToJoin(umpire, side, port, [ship], parent);
}

export function finishRepairs(umpire: Umpire): void {
  const { now, fleet } = umpire.state;
  const done = fleet.berths.filter(
    ({ began, workMin }) => began !== null && began + workMin <= now,
  );
  for (const berth of done) undock(umpire, berth);
}

import { Refusal } from '../../refusal.ts';
import type { Ship } from '../../ships/ship.ts';
import type { Reason } from '../events.ts';
import { namedOf } from '../force.ts';
import { wordsOf } from '../lexicon/lexicon.ts';
import { ownForce } from '../orders.ts';
import { detach, transfer } from '../organisation.ts';
import { found, portOf } from '../sides.ts';
import type { Force } from '../state.ts';
import { isPowerless } from '../supply.ts';
import { tell, type Umpire } from '../umpire.ts';
import { endErrand, errandOf, type Berth } from './books.ts';
import type { FleetCommand } from './commands.ts';
import { isDamaged } from './damage.ts';
import { moveInQueue, timetableAt } from './dock-queue.ts';
import { areYardsOpen, sendToDock, undock } from './dockyards.ts';
import { runErrand } from './errands.ts';
import { shipNamed } from './facts.ts';
import { refuseNamesake, renameCaptain, renameForce, renameShip } from './naming.ts';
import { isNeutralPort } from './neutral-ports.ts';
import { awaitedBy, reinforce } from './reinforcements.ts';
import { sendHelp } from './towing.ts';
import { yardsOf } from './yards.ts';

function shipsIn(force: Force, shipIds: readonly string[]): Ship[] {
  const ships = force.ships.filter(({ id }) => shipIds.includes(id));
  if (shipIds.length === 0) throw new Refusal('Choose the ships first.');
  if (ships.length < new Set(shipIds).size) throw new Refusal(`${force.name} has no such ship.`);
  return ships;
}

function ownBerth({ state }: Umpire, side: string, shipId: string): Berth {
  const berth = state.fleet.berths.find((each) => each.side === side && each.ship.id === shipId);
  if (!berth) throw new Refusal('You have no such ship in dockyard hands.');
  return berth;
}

function orderToDock(umpire: Umpire, force: Force, ships: Ship[], port: string | null): void {
  const { state } = umpire;
  if (!areYardsOpen(state)) throw new Refusal('No dock could finish before this sortie is over.');
  if (force.port !== null && isNeutralPort(umpire, force.port)) {
    throw new Refusal(`${force.name} must leave neutral waters first.`);
  }
  const sound = ships.find((ship) => !isDamaged(ship));
  if (sound) throw new Refusal(`${sound.name} has nothing for a dockyard to do.`);
  const helpless = ships.find(
    (ship) => isPowerless(umpire, ship) || (ship.agroundUntil ?? state.now) > state.now,
  );
  if (helpless && force.port === null)
    throw new Refusal(`${helpless.name} cannot ${wordsOf(umpire).steam} there.`);
  const yard = yardsOf(umpire, force.side).find(({ id }) => id === port) ?? null;
  if (port !== null && !yard) throw new Refusal('You have no dock at that port.');
  for (const party of sendToDock(umpire, force, ships, yard)) {
    runErrand(umpire, found(errandOf(state, party), 'errand'));
  }
}

function reorderQueue(umpire: Umpire, berth: Berth, place: number): void {
  moveInQueue(umpire, berth, place);
  const turn = timetableAt(umpire, berth.port).turns.find((each) => each.berth === berth);
  tell(umpire, [berth.side], {
    kind: 'queue-changed',
    ship: shipNamed(berth.ship),
    port: portOf(umpire, berth.port).name,
    ready: found(turn, 'turn in dock').ready,
  });
}

function callForward(umpire: Umpire, side: string, shipId: string): void {
  const batch = awaitedBy(umpire.state, side).find(({ ships }) =>
    ships.some(({ id }) => id === shipId),
  );
  if (!batch) throw new Refusal('You have no such ship to come.');
  reinforce(umpire, side, batch);
}

function obeyAsForce(
  umpire: Umpire,
  side: string,
  command: Extract<FleetCommand, { forceId: string }>,
): void {
  const { state } = umpire;
  const force = ownForce(umpire, side, command.forceId);
  if (force.pool !== null) {
    throw new Refusal(`${force.name} belongs to her base’s patrol, and takes no such order.`);
  }
  switch (command.kind) {
    case 'transfer':
      transfer(
        umpire,
        force,
        shipsIn(force, command.shipIds),
        ownForce(umpire, side, command.intoId),
      );
      return;
    case 'form force':
      shipsIn(force, command.shipIds);
      refuseNamesake(state, side, command.name);
      endErrand(state, detach(umpire, force, command.shipIds, command.name));
      return;
    case 'flagship': {
      const ship = found(shipsIn(force, [command.shipId])[0], 'flagship');
      force.ships = [ship, ...force.ships.filter((other) => other !== ship)];
      tell(umpire, [side], { kind: 'flag-shifted', force: namedOf(force), ship: shipNamed(ship) });
      return;
    }
    case 'rename force':
      renameForce(umpire, force, command.name);
      return;
    case 'dock':
      orderToDock(umpire, force, shipsIn(force, command.shipIds), command.port);
      return;
    case 'belay errand':
      if (!errandOf(state, force)) throw new Refusal(`${force.name} is on no errand.`);
      endErrand(state, force);
      if (force.port !== null) force.order = { kind: 'stop', resume: [] };
      tell(umpire, [side], { kind: 'errand-belayed', force: namedOf(force) });
      return;
    case 'send help':
      sendHelp(umpire, force, ownForce(umpire, side, command.helpedId));
  }
}

/** No order here sends a force against the enemy, so none has a reason to record. */
export const obeyFleetCommand: (
  umpire: Umpire,
  side: string,
  command: FleetCommand,
  reason: Reason | null,
) => void = (umpire, side, command) => {
  switch (command.kind) {
    case 'rename ship':
      renameShip(umpire, side, command.shipId, command.name);
      return;
    case 'rename captain':
      renameCaptain(umpire, side, command.shipId, command.name);
      return;
    case 'undock':
      undock(umpire, ownBerth(umpire, side, command.shipId));
      return;
    case 'dock queue':
      reorderQueue(umpire, ownBerth(umpire, side, command.shipId), command.place);
      return;
    case 'call forward':
      callForward(umpire, side, command.shipId);
      return;
    default:
      obeyAsForce(umpire, side, command);
  }
};

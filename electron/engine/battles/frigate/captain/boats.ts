/** GPT-7: what a captain does with his boat. */
import { crewOf, fighting, isDismasted, rangeCm, shipAt } from '../battle.ts';
import type { Battle, Ship } from '../battle.ts';
import { boatsSentTo, isAtBow } from '../inshore/boats/stations.ts';
import { boatOf, canDo, giveTask, RETURN } from '../inshore/boats/tasks.ts';
import { passengersOf, pilotOf, pilotShip } from '../inshore/people.ts';
import type { Boat, BoatTask } from '../inshore/state.ts';
import { inshoreTables } from '../inshore/tables.ts';
import { undertakingOf } from '../rivals/conduct.ts';
import { bestOf } from '../../best.ts';
import { characterOf, isBold } from './character.ts';
import { liesStill, offEnemyCm, type Foe, type Lookout } from './lookout.ts';
import type { Plan } from './plan.ts';
import { JUDGEMENT } from './tables.ts';

function isLaden(battle: Battle, boat: Boat): boolean {
  return boat.party > 0 || passengersOf(battle, boat).length > 0;
}

/** He thinks afresh in each turn, but a boat with people in her finishes her errand. */
export function recallBoat(battle: Battle, ship: Ship): void {
  const boat = boatOf(battle, ship);
  if (boat && !isLaden(battle, boat)) giveTask(battle, boat, RETURN);
}

function helpFor({ aground, place }: Ship): BoatTask {
  return { kind: aground ? 'kedge' : 'tow', ship: place };
}

function promised(battle: Battle, ship: Ship): BoatTask | undefined {
  const promise = undertakingOf(battle, ship.place);
  return promise?.kind === 'boat' ? helpFor(shipAt(battle, promise.asker)) : undefined;
}

/** Against a weak crew near by, once his own ship has no more need of a boat. */
function boarding(lookout: Lookout, ship: Ship, quarry: Foe): BoatTask | undefined {
  const { battle, tables, foes } = lookout;
  const isEngaged = rangeCm(ship, quarry.firer) <= tables.bands.close.toCm;
  if (!isEngaged || !liesStill(lookout, ship)) return undefined;
  const mostBoxes = inshoreTables(battle).boats.partyBoxes + Number(isBold(battle, ship));
  const weak = foes
    .flatMap(({ firer }) => (firer.kind === 'ship' ? firer : []))
    .filter((enemy) => crewOf(enemy) <= mostBoxes && liesStill(lookout, enemy))
    .filter((enemy) => rangeCm(ship, enemy) <= JUDGEMENT.shoalWater.boatCm);
  const enemy = bestOf(weak, (each) => -crewOf(each));
  return enemy && { kind: 'board', ship: enemy.place };
}

function isStopped(ship: Ship): boolean {
  return ship.aground || isDismasted(ship);
}

/** The captains choose in order from the van, so the foremost that can use him has him. */
function forThePilot(lookout: Lookout, ship: Ship): BoatTask | undefined {
  const { battle, side } = lookout;
  const [pilot, piloted] = [pilotOf(battle, side), pilotShip(battle, side)];
  if (!pilot || !piloted || !isStopped(piloted) || isStopped(ship)) return undefined;
  const isSentFor = battle.inshore?.boats.some(
    ({ task }) => task.kind === 'carry' && task.person === pilot.person,
  );
  const isFar = offEnemyCm(lookout, piloted) > JUDGEMENT.shoalWater.pilotCm;
  const isBehind = offEnemyCm(lookout, ship) > JUDGEMENT.shoalWater.pilotCm;
  if (isSentFor || !isFar || !isBehind) return undefined;
  return { kind: 'carry', person: pilot.person, ship: ship.place };
}

function forAFriend({ battle, side }: Lookout, ship: Ship): BoatTask | undefined {
  if (characterOf(battle, ship).loyalty < JUDGEMENT.honours.helpsFrom) return undefined;
  const stranded = fighting(battle, side).find(
    (each) =>
      each.aground && !boatOf(battle, each) && boatsSentTo(battle, 'kedge', each).length === 0,
  );
  return stranded && helpFor(stranded);
}

/** Her errand, if she has one. With none she is free to tow. */
export function sendBoat(lookout: Lookout, ship: Ship, quarry: Foe): BoatTask | undefined {
  const { battle } = lookout;
  const boat = boatOf(battle, ship);
  if (!boat) return undefined;
  if (isLaden(battle, boat)) return boat.task;
  const tasks = [
    boarding(lookout, ship, quarry),
    ship.aground ? helpFor(ship) : undefined,
    promised(battle, ship),
    forThePilot(lookout, ship),
    forAFriend(lookout, ship),
  ];
  return tasks.find((task) => task && giveTask(battle, boat, task));
}

/** By her own boat if that is free, or by one that a friend has sent. */
export function towFor(battle: Battle, ship: Ship): Plan['tow'] {
  const own = boatOf(battle, ship);
  const isFree =
    own?.task.kind === 'return' && !isLaden(battle, own) && canDo(battle, own, helpFor(ship));
  const boats = [...(isFree ? [own] : []), ...boatsSentTo(battle, 'tow', ship)];
  const cm = inshoreTables(battle).boats.towCm;
  if (boats.length === 0 || cm === 0) return undefined;
  return {
    cm,
    isReady: boats.some((boat) => boat.state === 'afloat' && isAtBow(battle, boat, ship)),
  };
}

export function manTow(battle: Battle, ship: Ship): void {
  const boat = boatOf(battle, ship);
  if (boat?.task.kind === 'return' && !isLaden(battle, boat)) giveTask(battle, boat, helpFor(ship));
}

import { breakOffPctFor } from '../admiralty/temper.ts';
import { Refusal } from '../refusal.ts';
import { classOf, leadOf, namedOf, strengthOf } from './force.ts';
import { briefOf } from './sides.ts';
import type { Ending, Operation, Terms } from './staff/operation.ts';
import type { Campaign, Force } from './state.ts';
import { cupFor, tell, type Umpire } from './umpire.ts';

/** A war's list of commanders is by seniority. Its first third has the battleships, and nobody is in two places. */
function commandersFor(umpire: Umpire, force: Force): readonly string[] {
  const { state, scenario } = umpire;
  const { commanders } = briefOf(scenario, force.side);
  if (scenario.scope !== 'war') return commanders;
  const seniors = Math.ceil(commanders.length / 3);
  const isHeavy = force.ships.some((ship) => classOf(umpire, ship).type === 'battleship');
  const isFree = (name: string): boolean =>
    !state.forces.some(({ operation }) => operation?.commander === name) &&
    !state.war.cruises.some(({ commander }) => commander === name);
  const free = commanders.filter(isFree);
  const fit = free.filter((name) => commanders.indexOf(name) < seniors === isHeavy);
  return [fit, free].find(({ length }) => length > 0) ?? commanders;
}

/** FOR-6: sending a force somewhere starts an operation, with everything filled in. */
export function beginOperation(
  umpire: Umpire,
  force: Force,
  words: { name: string; orders: string; aim: string },
): void {
  if (force.operation) return;
  const commanders = commandersFor(umpire, force);
  openOperation(umpire, force, {
    ...words,
    commander: cupFor(umpire, leadOf(force).id, 'FOR-6').draw('commander', commanders),
    breakOffLossPct: breakOffPctFor(umpire, force),
  });
}

export function nextOperationId({ staff }: Campaign, side: string): string {
  const count = (staff.operationsBegun[side] ?? 0) + 1;
  staff.operationsBegun[side] = count;
  return `${side}-operation-${count}`;
}

export function openOperation(umpire: Umpire, force: Force, terms: Terms): void {
  const { state } = umpire;
  const operation = {
    ...terms,
    id: nextOperationId(state, force.side),
    began: state.now,
    strengthAtStart: strengthOf(umpire, force.ships),
  };
  force.operation = operation;
  tell(umpire, [force.side], { kind: 'operation-began', force: namedOf(force), operation });
}

/** Every force's copy of one operation. */
function copiesOf({ forces }: Campaign, id: string): Operation[] {
  return forces.flatMap(({ operation }) => (operation?.id === id ? [operation] : []));
}

/** The new terms go to every force that is on the operation. */
export function rewriteOperation(umpire: Umpire, force: Force, terms: Terms): void {
  const { operation } = force;
  if (!operation) throw new Refusal(`${force.name} is not on an operation.`);
  const { name, commander, orders, aim, breakOffLossPct } = terms;
  for (const copy of copiesOf(umpire.state, operation.id)) {
    Object.assign(copy, { name, commander, orders, aim, breakOffLossPct });
  }
  tell(umpire, [force.side], { kind: 'operation-rewritten', force: namedOf(force), operation });
}

/** This force is done with its operation, which ends when the last of its forces is. */
export function endOperation(umpire: Umpire, force: Force, ending: Ending): void {
  if (!force.operation) return;
  const { id, began, name, othersEnding } = force.operation;
  force.operation = null;
  const others = copiesOf(umpire.state, id);
  if (others.length === 0) {
    const outcome = othersEnding === 'broke out' || ending === 'lost' ? othersEnding : ending;
    const fact = { force: namedOf(force), id, began, name, ending: outcome ?? ending };
    tell(umpire, [force.side], { kind: 'operation-ended', ...fact });
  } else if (ending === 'home' || ending === 'broke out') {
    for (const other of others) if (other.othersEnding !== 'broke out') other.othersEnding = ending;
  }
}

/**
 * Call it before the ships change hands. A force at sea on routine duty takes up the operation of
 * one that joins it, since those ships are not home yet.
 */
export function mergeOperations(umpire: Umpire, force: Force, into: Force): void {
  if (force.operation && !into.operation && into.port === null) {
    into.operation = { ...force.operation, strengthAtStart: strengthOf(umpire, into.ships) };
  }
  endOperation(umpire, force, 'merged');
}

/** A force on routine duty has no orders to stand by, and breaks off at the usual point. */
export function mustBreakOff(umpire: Umpire, force: Force, strengthBefore: number): boolean {
  const { breakOffLossPct, strengthAtStart } = force.operation ?? {
    breakOffLossPct: umpire.house.operations.breakOffLossPct,
    strengthAtStart: strengthBefore,
  };
  return 100 * (1 - strengthOf(umpire, force.ships) / strengthAtStart) >= breakOffLossPct;
}

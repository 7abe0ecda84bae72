import type { FactOf } from './events.ts';
import { leadOf, namedOf, strengthOf } from './force.ts';
import type { ScenarioForce } from './scenario.ts';
import { briefOf } from './sides.ts';
import type { Force } from './state.ts';
import { cupFor, tell, type Umpire } from './umpire.ts';

/** FOR-6: sending a force somewhere starts an operation, with everything filled in. */
export function beginOperation(
  umpire: Umpire,
  force: Force,
  words: { name: string; orders: string; aim: string },
): void {
  if (force.operation) return;
  const { commanders } = briefOf(umpire.scenario, force.side);
  openOperation(umpire, force, {
    ...words,
    commander: cupFor(umpire, leadOf(force).id, 'FOR-6').draw('commander', commanders),
    breakOffLossPct: umpire.house.operations.breakOffLossPct,
  });
}

export function openOperation(
  umpire: Umpire,
  force: Force,
  terms: NonNullable<ScenarioForce['operation']>,
): void {
  const operation = { ...terms, strengthAtStart: strengthOf(umpire, force.ships) };
  force.operation = operation;
  tell(umpire, [force.side], { kind: 'operation-began', force: namedOf(force), operation });
}

export function endOperation(
  umpire: Umpire,
  force: Force,
  ending: FactOf<'operation-ended'>['ending'],
): void {
  if (!force.operation) return;
  const { name } = force.operation;
  force.operation = null;
  tell(umpire, [force.side], { kind: 'operation-ended', force: namedOf(force), name, ending });
}

/** A force on routine duty has no orders to stand by, and breaks off at the usual point. */
export function mustBreakOff(umpire: Umpire, force: Force, strengthBefore: number): boolean {
  const { breakOffLossPct, strengthAtStart } = force.operation ?? {
    breakOffLossPct: umpire.house.operations.breakOffLossPct,
    strengthAtStart: strengthBefore,
  };
  return 100 * (1 - strengthOf(umpire, force.ships) / strengthAtStart) >= breakOffLossPct;
}

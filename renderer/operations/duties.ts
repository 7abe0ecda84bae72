import type { ForceView, Operation, View } from '../../electron/api/types.ts';

export interface CurrentOperation {
  operation: Operation;
  /** Ships that are detached stay on it. */
  forces: [ForceView, ...ForceView[]];
}

export function operationsOf({ forces }: View): CurrentOperation[] {
  const current = new Map<string, CurrentOperation>();
  for (const force of forces) {
    const { operation } = force;
    if (!operation) continue;
    const known = current.get(operation.id);
    if (known) known.forces.push(force);
    else current.set(operation.id, { operation, forces: [force] });
  }
  return [...current.values()].sort((one, other) => other.operation.began - one.operation.began);
}

export function isIdle({ order, operation, calling }: ForceView): boolean {
  return !calling && operation === null && order.kind === 'stop' && order.resume.length === 0;
}

export function routineOf({ forces }: View): ForceView[] {
  return forces.filter((force) => force.operation === null && !isIdle(force));
}

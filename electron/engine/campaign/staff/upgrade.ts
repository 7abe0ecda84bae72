import type { Campaign } from '../state.ts';
import { nextOperationId } from '../operations.ts';

/** Numbers the operations of a campaign that was saved before they had IDs. */
export function upgradeOperations(state: Campaign): void {
  for (const { operation, side, since } of state.forces) {
    if (operation) Object.assign(operation, { id: nextOperationId(state, side), began: since });
  }
}

import { Refusal } from '../../refusal.ts';
import { strengthOf } from '../force.ts';
import { detach } from '../organisation.ts';
import { returnToPort } from '../sailing-orders.ts';
import type { Force } from '../state.ts';
import type { Umpire } from '../umpire.ts';
import { carriedBy } from './dispatches.ts';
import { newsOf } from '../seams/news.ts';

/** WIR-6: the ship that the force can best spare takes its news to port. A lone ship goes herself. */
export function sendDispatches(umpire: Umpire, force: Force): void {
  if (newsOf(umpire).carriesOverSea) {
    throw new Refusal(`${force.name} has wireless, and needs no ship to carry its news.`);
  }
  if (carriedBy(umpire, force).length === 0) {
    throw new Refusal(`${force.name} has no news that has not reached home.`);
  }
  const [, ...consorts] = force.ships;
  const [least] = consorts.toSorted((a, b) => strengthOf(umpire, [a]) - strengthOf(umpire, [b]));
  returnToPort(umpire, least ? detach(umpire, force, [least.id]) : force, null);
}

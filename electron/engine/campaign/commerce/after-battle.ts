/** FRG-3, TRD-4: the prizes of a battle under sail, whatever rules it was fought by. */
import { isLost, type Outcome } from '../../battles/contact.ts';
import { classOf } from '../force.ts';
import type { Force } from '../state.ts';
import type { Umpire } from '../umpire.ts';
import { isTrade } from './calling.ts';
import { takePossession, yielded, type Yielded } from './prizes.ts';

/** To be called before the ships leave their forces. Each is left as the battle left her. */
export function yieldedIn(umpire: Umpire, { sides }: Outcome, forceIds: string[]): Yielded[] {
  const fates = sides.flatMap(({ ships }) => ships);
  const given: Yielded[] = [];
  for (const force of umpire.state.forces.filter(({ id }) => forceIds.includes(id))) {
    for (const ship of force.ships.filter((each) => classOf(umpire, each).sail)) {
      const end = fates.find(({ id }) => id === ship.id);
      if (!end || !(end.fate === 'struck' || (isLost(end.fate) && isTrade(force)))) continue;
      ship.condition = end.condition;
      given.push(yielded(force, ship, end.fate === 'struck' ? 'struck' : 'sunk'));
    }
  }
  return given;
}

/** Gives the forces that the prizes make. They set out from where their captors are. */
export function manPrizes(umpire: Umpire, given: readonly Yielded[], forceIds: string[]): Force[] {
  const { sides, forces } = umpire.state;
  const fought = forces.filter(({ id }) => forceIds.includes(id));
  return sides.flatMap(({ id }) => {
    const theirs = given.filter(({ from }) => from.side !== id);
    const captors = fought.filter(({ side }) => side === id);
    const position = (captors[0] ?? theirs[0]?.from)?.position;
    return (position && takePossession(umpire, id, captors, theirs, position)) ?? [];
  });
}

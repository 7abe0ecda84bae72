import type { Minute } from '../../clock.ts';
import { beginningOf } from '../calendar.ts';
import type { Seen } from '../view.ts';

/** The admiralty reads this too, so what the umpire sees of the other side is not here. */
export interface RoleView {
  umpire: boolean;
  /** This side's forces that the umpire orders himself. */
  inHand: string[];
  sides: { id: string; name: string }[];
  began: Minute;
}

export function roleViewOf({ state, scenario }: Seen, side: string): RoleView {
  const { umpire, inHand } = state.role;
  const isOwn = (forceId: string): boolean =>
    state.forces.some((force) => force.id === forceId && force.side === side);
  return {
    umpire,
    inHand: inHand.filter(isOwn),
    sides: scenario.sides.map(({ id, name }) => ({ id, name })),
    began: beginningOf(scenario),
  };
}

import type { Minute } from '../../clock.ts';
import { beginningOf } from '../calendar.ts';
import type { Seen } from '../view.ts';
import { sequelOf } from './sequel.ts';

/** The admiralty reads this too, so what the umpire sees of the other side is not here. */
export interface RoleView {
  umpire: boolean;
  /** This side's forces that the umpire orders himself. */
  inHand: string[];
  sides: { id: string; name: string }[];
  began: Minute;
  /** It is a war, and its clock has not yet run. */
  outset: boolean;
  /** The title of the war that this campaign can now carry on into. */
  carryOn: string | null;
}

export function roleViewOf({ state, scenario }: Seen, side: string): RoleView {
  const began = beginningOf(scenario);
  const { umpire, inHand, carriedOn = began } = state.role;
  const isOwn = (forceId: string): boolean =>
    state.forces.some((force) => force.id === forceId && force.side === side);
  return {
    umpire,
    inHand: inHand.filter(isOwn),
    sides: scenario.sides.map(({ id, name }) => ({ id, name })),
    began,
    outset: scenario.scope === 'war' && state.now === carriedOn,
    carryOn: sequelOf(state)?.title ?? null,
  };
}

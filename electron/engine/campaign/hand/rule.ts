import { Refusal } from '../../refusal.ts';
import type { Umpire } from '../umpire.ts';
import type { RulingCommand } from './commands.ts';
import { setCondition } from './condition.ts';
import { moveForce, moveShip } from './moving.ts';
import { addShip, removeShip } from './mustering.ts';
import { clearWeather, makeWeather, setWind } from './skies.ts';

export const ONLY_THE_UMPIRE =
  'Only the umpire can rule. Press M and choose Umpire; you can take your side back afterwards.';

/** The umpire's hand. No time passes, and whatever follows from a ruling is left to the usual rules. */
export function rule(umpire: Umpire, { ruling, remark = '' }: RulingCommand): void {
  if (!umpire.state.role.umpire) throw new Refusal(ONLY_THE_UMPIRE);
  // He needs no card to tell him of his own doing.
  umpire.player = null;
  switch (ruling.kind) {
    case 'move force':
      moveForce(umpire, ruling, remark);
      return;
    case 'move ship':
      moveShip(umpire, ruling, remark);
      return;
    case 'condition':
      setCondition(umpire, ruling, remark);
      return;
    case 'add':
      addShip(umpire, ruling, remark);
      return;
    case 'remove':
      removeShip(umpire, ruling, remark);
      return;
    case 'wind':
      setWind(umpire, ruling, remark);
      return;
    case 'weather':
      makeWeather(umpire, ruling, remark);
      return;
    case 'clear weather':
      clearWeather(umpire, ruling, remark);
      return;
  }
}

import { partyOf, passageOf, routeOf, type Planner } from '../scheme.ts';
import { drawForce } from '../support.ts';

const PASSAGE_KN = 14;
const SWEEPING_HOURS = 24;

/** A flotilla clears a field that is known of. */
export const sweepMines: Planner = (board, cup, target) => {
  const leader = target && drawForce(board, cup, ['flotilla'], target.position);
  const passage = leader && passageOf(board, [leader], [target.position], PASSAGE_KN);
  if (!passage) return null;
  const command = { kind: 'sweep mines', ...routeOf(passage) } as const;
  const party = partyOf('sweep mines', passage, command, { stayHours: SWEEPING_HOURS });
  return { position: target.position, parties: [party] };
};

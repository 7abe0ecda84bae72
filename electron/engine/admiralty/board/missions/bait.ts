import { drawOne, ready } from '../forces.ts';
import { partyOf, passageOf, routeOf, type Planner } from '../scheme.ts';
import { coverFor } from '../support.ts';
import { exposedPortsOf, offingOf, somewhereNear } from '../waters.ts';

const BAIT_KN = 15;
const OFFING_NM = [25, 55] as const;
const SCATTER_NM = 20;
const TRAP_BACK_NM = 55;

/** Weak cruisers show themselves off a base and talk freely, then fall back on silent battleships. */
export const bait: Planner = (board, cup) => {
  const port = drawOne(cup, 'port', exposedPortsOf(board, 'enemy'), ({ docks }) => 1 + docks);
  const leader = drawOne(cup, 'bait', ready(board, 'cruisers'), ({ strength }) => 1 / strength);
  if (!port || !leader) return null;
  const offing = offingOf(board, port, cup.drawBetween('offing', ...OFFING_NM));
  const position = somewhereNear(board, cup, offing, SCATTER_NM);
  const out = passageOf(board, [leader], [position], BAIT_KN);
  if (!out) return null;
  const sweep = { kind: 'sweep', ...routeOf(out) } as const;
  const cover = coverFor(board, cup, partyOf('bait', out, sweep), TRAP_BACK_NM);
  const trap = cover?.track.at(-1);
  const passage = trap && passageOf(board, [leader], [position, trap], BAIT_KN);
  if (!cover || !passage) return null;
  const command = { kind: 'sail', ...routeOf(passage), port: null } as const;
  return { position, parties: [partyOf('bait', passage, command), cover] };
};

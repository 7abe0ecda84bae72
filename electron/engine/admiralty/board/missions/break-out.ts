import { between } from '../../../plane.ts';
import { armOf, drawOne, ready } from '../forces.ts';
import { partyOf, passageOf, routeOf, type Planner } from '../scheme.ts';
import { somewhereNear } from '../waters.ts';

const RAIDING_KN = 15;
const SCATTER_NM = 70;
const TURNS = [0.4, 0.75];
/** A fleet keeps this many cruiser forces at home, to be its eyes. */
const KEPT_AT_HOME = 2;

/** A liner, or cruisers that can be spared, run for the Atlantic in silence by a drawn route. */
export const breakOut: Planner = (board, cup, target) => {
  const { gate, forces } = board.view;
  const cruisers = forces.filter((force) => force.pool === null && armOf(force) === 'cruisers');
  const spare =
    cruisers.length > KEPT_AT_HOME ? ready(board, 'liner', 'cruisers') : ready(board, 'liner');
  const fit = spare.filter(({ strength }) => strength >= (target?.leastStrength ?? 0));
  const leader = drawOne(cup, 'force', fit, ({ strength }) => 1 / strength);
  if (!leader) return null;
  const turns = TURNS.map((share) =>
    somewhereNear(
      board,
      cup.part(share),
      between(leader.position, gate.position, share),
      SCATTER_NM,
    ),
  );
  const passage = passageOf(board, [leader], [...turns, gate.position], RAIDING_KN);
  if (!passage) return null;
  const command = { kind: 'break out', ...routeOf(passage), waypoints: turns } as const;
  const party = partyOf('break out', passage, command, { silent: true, stayHours: 24 });
  return { position: gate.position, parties: [party] };
};

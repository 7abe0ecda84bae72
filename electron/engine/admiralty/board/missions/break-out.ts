import { between } from '../../../plane.ts';
import { drawOne, spareForOcean } from '../forces.ts';
import { partyOf, passageOf, routeOf, type Planner } from '../scheme.ts';
import { exposedPortsOf, offingOf, portsOf, somewhereNear } from '../waters.ts';

const RAIDING_KN = 14;
const SCATTER_NM = 70;
const TURNS = [0.4, 0.75];
/** How often a side with a port behind the canal goes out that way, and how far along it steers for. */
const BACK_DOOR = { chance: 0.25, nm: 240 };

/** A liner, or cruisers that can be spared, run for the Atlantic in silence by a drawn route. */
export const breakOut: Planner = (board, cup, target) => {
  const { gate, war } = board.view;
  const fit = spareForOcean(board).filter(
    ({ strength }) => strength >= (target?.leastStrength ?? 0),
  );
  const leader = drawOne(cup, 'force', fit, ({ strength }) => 1 / strength);
  if (!leader || !war.atlantic.open || (war.atlantic.mayHunt && !target)) return null;
  const exposed = exposedPortsOf(board, 'own');
  const behind = portsOf(board, 'own').find((port) => !exposed.includes(port));
  const isByBackDoor = behind && cup.drawBetween('door', 0, 1) < BACK_DOOR.chance;
  const start = isByBackDoor ? [offingOf(board, behind, BACK_DOOR.nm)] : [];
  const turns = TURNS.map((share) =>
    somewhereNear(
      board,
      cup.part(share),
      between(leader.position, gate.position, share),
      SCATTER_NM,
    ),
  );
  const waypoints = [...start, ...turns, gate.position];
  const passage = passageOf(board, [leader], waypoints, RAIDING_KN);
  if (!passage) return null;
  const command = { kind: 'break out', ...routeOf(passage) } as const;
  const party = partyOf('break out', passage, command, { silent: true });
  return { position: gate.position, parties: [party] };
};

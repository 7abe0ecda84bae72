import type { ForceView } from '../../../campaign/view.ts';
import type { Cup } from '../../../dice/cup.ts';
import type { Board } from '../board.ts';
import { totalStrength } from '../forces.ts';
import { partyOf, passageOf, routeOf, type Scheme, type Target } from '../scheme.ts';
import { BATTLE_FLEET_KN, drawForce, fleetAround } from '../support.ts';
import { doglegOf, lineAcross } from '../waters.ts';

const BEAT_NM = 40;
/** Boarding and bad weather take up some of the time. */
const SPARE_HOURS = 2;

/** Cruisers if they are enough, or else battleships, or else whatever can be got together. */
function leaderFor(
  board: Board,
  cup: Cup,
  { position, leastStrength }: Target,
): ForceView | undefined {
  return (
    drawForce(board, cup, ['cruisers'], position, leastStrength) ??
    drawForce(board, cup, ['battle', 'coast'], position, leastStrength) ??
    drawForce(board, cup, ['battle', 'cruisers'], position)
  );
}

/** A force of the strength asked for steams up and down where the government wants it, for so long. */
export function holdStation(
  task: 'show the flag' | 'raid trade',
  board: Board,
  cup: Cup,
  target: Target,
): Scheme | null {
  const { position, leastStrength, hours = 0, hoursDone = 0 } = target;
  const leader = leaderFor(board, cup, target);
  if (!leader) return null;
  const beat = lineAcross(board, position, leader.position, BEAT_NM);
  const turns = Math.ceil(((hours - hoursDone + SPARE_HOURS) * BATTLE_FLEET_KN) / (2 * BEAT_NM));
  const waypoints = [
    ...doglegOf(board, cup, leader.position, position),
    ...Array.from({ length: turns }, () => beat).flat(),
    position,
  ];
  const passage = passageOf(
    board,
    fleetAround(board, leader, leastStrength),
    waypoints,
    BATTLE_FLEET_KN,
  );
  if (!passage || totalStrength([leader, ...passage.consorts]) < leastStrength) return null;
  const command = { kind: 'sweep', ...routeOf(passage) } as const;
  const manner = { searchLine: true, silent: task === 'raid trade' };
  return { position, parties: [partyOf(task, passage, command, manner)] };
}

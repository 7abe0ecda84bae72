import type { ForceView } from '../../campaign/view.ts';
import type { Cup } from '../../dice/cup.ts';
import { distance, type Point } from '../../plane.ts';
import { leastOddsOf, type Board } from './board.ts';
import { armOf, drawOne, ready, strengthSeen, totalStrength, type Arm } from './forces.ts';

export const BATTLE_FLEET_KN = 13;
/** Forces further apart than this take too long to meet. */
const CONCENTRATION_NM = 130;
/** The part of his whole navy that the enemy is expected to bring to one place. */
const LIKELY_SHARE = 0.3;
const NEAR_NM = 100;

/** A force of these arms and of this strength at least: the nearer the place, the likelier. */
export function drawForce(
  board: Board,
  cup: Cup,
  arms: Arm[],
  place: Point,
  leastStrength = 0,
): ForceView | undefined {
  const fit = ready(board, ...arms).filter(({ strength }) => strength >= leastStrength);
  return drawOne(cup, 'force', fit, ({ position }) => (NEAR_NM + distance(position, place)) ** -3);
}

/** What a fleet needs on the enemy's side of the sea, to face as much as he is likely to bring. */
export function likelyStrengthOf(board: Board): number {
  return strengthSeen(board.world, board.world.enemyNavy.ships) * LIKELY_SHARE * leastOddsOf(board);
}

/** A force, with a screen from what lies beside it, and with those nearby for as long as it is too weak. */
export function fleetAround(
  board: Board,
  leader: ForceView,
  wantedStrength: number,
  besides: readonly ForceView[] = [],
): [ForceView, ...ForceView[]] {
  const others = ready(board, 'battle', 'cruisers', 'flotilla')
    .filter((force) => force !== leader && !besides.includes(force))
    .filter(({ position }) => distance(position, leader.position) <= CONCENTRATION_NM)
    .sort((a, b) => b.strength - a.strength);
  const fleet: [ForceView, ...ForceView[]] = [leader];
  for (const force of others) {
    const isNewArm =
      armOf(force) !== 'battle' && !fleet.some((each) => armOf(each) === armOf(force));
    const isScreen = force.port === leader.port && isNewArm;
    const isNeeded = totalStrength(fleet) < wantedStrength && armOf(force) !== 'flotilla';
    if (isScreen || isNeeded) fleet.push(force);
  }
  return fleet;
}

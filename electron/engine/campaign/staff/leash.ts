import { distance, legsOf, nearestOnLeg } from '../../plane.ts';
import { thinkAgain } from '../captains.ts';
import { touchesOf } from '../force.ts';
import { isPlayers } from '../role/command.ts';
import type { Force, Stance, Touch } from '../state.ts';
import { taskOf } from '../tasks/order.ts';
import { takeStance } from '../touch.ts';
import type { Umpire } from '../umpire.ts';
import { minutesOf } from './minutes.ts';

function follows(stance: Stance): boolean {
  return stance !== 'run' && stance !== 'hold on';
}

function isOffItsBeat(umpire: Umpire, force: Force): boolean {
  const { scenario, house } = umpire;
  const { order, position } = force;
  if (scenario.scope !== 'war' || order.kind !== 'patrol' || !isPlayers(umpire, force))
    return false;
  return legsOf([...order.waypoints, ...order.waypoints.slice(0, 1)]).every(
    (leg) => distance(position, nearestOnLeg(position, ...leg)) > house.staff.leashNm,
  );
}

/** FOR-6: the captain of a patrol is not drawn far from the water that he was told to watch. */
export function leashed(umpire: Umpire, force: Force, stance: Stance): Stance {
  return follows(stance) && isOffItsBeat(umpire, force) ? 'hold on' : stance;
}

function isCaptainsOwn({ state }: Umpire, force: Force, { since }: Touch): boolean {
  return since > (minutesOf(state, force).overruledAt ?? -Infinity);
}

/** FOR-2: in a war the player's captains think again as the program's do, but not of what he has ordered. */
export function reviewChase(umpire: Umpire, force: Force): void {
  const touches = touchesOf(umpire.state, force);
  if (touches.length === 0 || !isPlayers(umpire, force)) return;
  if (taskOf(force)?.kind === 'shadow') return;
  if (!touches.every((touch) => isCaptainsOwn(umpire, force, touch))) return;
  const followed = touches.filter(({ stance }) => follows(stance));
  if (isOffItsBeat(umpire, force) && followed.length > 0) {
    takeStance(umpire, force, followed, 'hold on', 'captain');
  } else if (followed.length > 0 || touches.some(({ stance }) => stance === 'run')) {
    thinkAgain(umpire, force);
  }
}

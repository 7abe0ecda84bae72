import type { Point } from '../../plane.ts';
import type { Force } from '../state.ts';
import type { Umpire } from '../umpire.ts';

export function tasksOnTheHour(umpire: Umpire): void {}

/** Called for each force under way, when it has just steamed along `path`. */
export function afterMoving(umpire: Umpire, force: Force, path: readonly Point[]): void {}

/** Called for each force under way in every tick. Says whether it has dealt with the force's arrival. */
export function pursueTask(umpire: Umpire, force: Force): boolean {
  return false;
}

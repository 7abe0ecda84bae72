import { DAY } from '../../clock.ts';
import type { Point } from '../../plane.ts';
import { isEngaged } from '../force.ts';
import type { Force } from '../state.ts';
import type { Umpire } from '../umpire.ts';
import { mendWorks } from './bombardment.ts';
import { tendMines } from './minework.ts';
import { riskMines } from './mining.ts';
import { taskOf } from './order.ts';
import { carryOn } from './progress.ts';

export function tasksOnTheHour(umpire: Umpire): void {
  if (umpire.state.now % DAY !== 0) return;
  tendMines(umpire);
  mendWorks(umpire);
}

/** Called for each force under way, when it has just steamed along `path`. */
export function afterMoving(umpire: Umpire, force: Force, path: readonly Point[]): void {
  riskMines(umpire, force, path);
}

/** Called for each force under way in every tick. Says whether it has dealt with the force's arrival. */
export function pursueTask(umpire: Umpire, force: Force): boolean {
  const task = taskOf(force);
  if (!task) return false;
  // An earlier force's task may have brought this one into a battle, in this same tick.
  if (!isEngaged(umpire.state, force)) carryOn(umpire, force, task);
  return true;
}

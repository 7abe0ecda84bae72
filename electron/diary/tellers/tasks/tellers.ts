import type { TasksFact } from '../../../engine/campaign/tasks/facts.ts';
import type { Tellers } from '../../telling.ts';
import * as orders from '../orders.ts';
import * as errands from './errands.ts';
import * as mines from './mines.ts';

export const TASKS_TELLERS: Tellers<TasksFact['kind']> = {
  ordered: orders.ordered,
  'sweep-ended': errands.sweepEnded,
  anchored: errands.anchored,
  weighed: errands.weighed,
  'rendezvous-kept': errands.rendezvousKept,
  'task-given-up': errands.taskGivenUp,
  'bombardment-opened': errands.bombardmentOpened,
  'port-attacked': errands.portAttacked,
  'works-mended': errands.worksMended,
  'mines-laid': mines.minesLaid,
  'mines-swept': mines.minesSwept,
  'mines-passed': mines.minesPassed,
  'mines-sighted': mines.minesSighted,
  'mine-struck': mines.mineStruck,
};

import type { ForceView, Point, Reckoning, Task } from '../../../electron/api/types.ts';
import type { Draft } from '../draft.ts';
import { MINE } from './shapes.ts';

export interface TaskMark {
  position: Point;
  symbol: string;
}

const SYMBOLS: Partial<Record<Task['kind'] | Draft['purpose'], string>> = {
  anchor: 'M0-3V5.5M-2.6-1.2H2.6M-5 1.5C-4.5 6.8 4.5 6.8 5 1.5M0-6a1.5 1.5 0 1 0 .01 0Z',
  rendezvous: 'M-3 6V-6L5-3-3 0',
  bombard: 'M0-6.5V-2M0 2V6.5M-6.5 0H-2M2 0H6.5M0-4.2a4.2 4.2 0 1 0 .01 0Z',
  'lay mines': MINE,
  'sweep mines': 'M-5.5-4.5C-4.5 7.5 4.5 7.5 5.5-4.5M0-3.6a1.8 1.8 0 1 0 .01 0Z',
};

/** Where each force is to do its task. A force whose order is being redrawn shows the draft's instead. */
export function taskMarksOf(
  forces: readonly ForceView[],
  draft: Draft | null,
  reckoning: Reckoning | null,
): TaskMark[] {
  const redrawn = draft?.rerouted ? draft : null;
  const ordered = forces.flatMap(({ id, order }) => {
    const task = 'task' in order && id !== redrawn?.forceId ? order.task : undefined;
    return task && 'position' in task
      ? [{ position: task.position, symbol: SYMBOLS[task.kind] }]
      : [];
  });
  const drafted = {
    position: reckoning?.track.at(-1),
    symbol: redrawn ? SYMBOLS[redrawn.purpose] : undefined,
  };
  return [...ordered, drafted].flatMap(({ position, symbol }) =>
    position && symbol ? [{ position, symbol }] : [],
  );
}

import { once } from 'node:events';
import { dirname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Check, Finding } from '../../store/backups/checking.ts';

/** A check keeps little and throws much away, and would otherwise be given far more than it needs. */
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 4, maxOldGenerationSizeMb: 640 };

/** Each check has a thread of its own, whose memory goes with it. */
export function checkInThread(workerPath: string): Check {
  const entry = join(dirname(workerPath), 'checker.mjs');
  return async (workerData) => {
    const worker = new Worker(entry, { workerData, resourceLimits: RESOURCE_LIMITS });
    const [finding] = (await once(worker, 'message')) as [Finding];
    return finding;
  };
}

/** V8 sizes its heap for the machine, and not for the job. It reads these flags afresh at each sweep. */
import { Session } from 'node:inspector';
import { setFlagsFromString } from 'node:v8';

let isThrifty = false;
let longJobs = 0;

/** For a host. Left alone, V8 lets garbage grow to several times what is in use. */
export function sweepSooner(): void {
  isThrifty = true;
  setFlagsFromString('--heap-growing-percent=15');
}

/** Gives back to the system all that the heap can spare, its nursery included. */
function sweepNow(): void {
  const session = new Session();
  session.connect();
  session.post('HeapProfiler.collectGarbage', () => setImmediate(() => session.disconnect()));
}

/** Makes room for threads, and keeps the nursery from growing again until they have `ended`. */
export function makeRoomUntil(ended: Promise<unknown>): void {
  if (!isThrifty) return;
  longJobs++;
  setFlagsFromString('--semi-space-growth-factor=1');
  sweepNow();
  void ended.then(() => {
    if (--longJobs === 0) setFlagsFromString('--semi-space-growth-factor=2');
  });
}

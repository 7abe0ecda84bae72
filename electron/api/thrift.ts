/**
 * V8 sizes its heap for the machine, and not for the job. It reads these flags afresh whenever it
 * needs them. Node and Electron's main process both start it with `--no-freeze-flags-after-init`.
 */
import { Session } from 'node:inspector';
import { setFlagsFromString } from 'node:v8';

let mayMakeRoom = false;
let longJobs = 0;

/** For any host. */
export function sweepSooner(): void {
  // Left alone, V8 lets garbage grow to several times what is in use.
  setFlagsFromString('--heap-growing-percent=15');
  // Optimising the PNG renderer would draw half as fast again, but takes 85 MB that never come back.
  setFlagsFromString('--no-wasm-tier-up --no-wasm-dynamic-tiering');
}

function setNurseryGrowth(): void {
  setFlagsFromString(`--semi-space-growth-factor=${longJobs > 0 ? 1 : 2}`);
}

/** Not for Electron, in whose V8 a nursery that cannot grow and the inspector's sweep are untried. */
export function makeRoomForLongJobs(): void {
  mayMakeRoom = true;
  // Node 20 puts the factor back to 2 whenever it makes a thread's heap.
  process.on('worker', (worker) => worker.once('online', setNurseryGrowth));
}

/** Gives back to the system all that the heap can spare, its nursery included. */
export function sweep(): Promise<void> {
  if (!mayMakeRoom) return Promise.resolve();
  const session = new Session();
  session.connect();
  const swept = new Promise((resolve) => {
    session.post('HeapProfiler.collectGarbage', () => setImmediate(resolve));
  });
  return swept.then(() => session.disconnect());
}

export function holdNurseryUntil(ended: Promise<unknown>): void {
  if (!mayMakeRoom) return;
  longJobs++;
  setNurseryGrowth();
  void ended.then(() => {
    longJobs--;
    setNurseryGrowth();
  });
}

import { setFlagsFromString } from 'node:v8';

/**
 * On a machine with memory to spare, V8 lets garbage grow to several times what is in use before it
 * sweeps. It reads this flag afresh after each sweep, in every thread, so a host may set it late.
 */
export function sweepSooner(): void {
  setFlagsFromString('--heap-growing-percent=20');
}

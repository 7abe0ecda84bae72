import { FileFault } from '../faults.ts';
import { isFields, type Patch } from '../patch.ts';
import { MOST_DEPTH } from './bounds.ts';
import { unpackAs } from './unpack-as.ts';

/** All that Dogger writes. A copy can double the state, and so forty can fill any memory. */
const OPERATIONS: unknown[] = ['add', 'remove', 'replace'];
const SHORT_PATH = new RegExp(`^(?:/[^/]*){0,${MOST_DEPTH}}$`);
const INTO_PROTOTYPE = /\/(?:__proto__|prototype)(?:\/|$)|\/(?:constructor|toString|valueOf)\//;

function isOwn(change: unknown): boolean {
  if (!isFields(change) || !OPERATIONS.includes(change.op)) return false;
  const { path } = change;
  return typeof path === 'string' && SHORT_PATH.test(path) && !INTO_PROTOTYPE.test(path);
}

export function unpackPatch(packed: Buffer): Patch {
  const patch = unpackAs('patch', packed);
  if (patch.every(isOwn)) return patch as Patch;
  throw new FileFault('damaged', { detail: 'its history has a change that Dogger never makes' });
}

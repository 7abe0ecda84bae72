import { FileFault } from '../faults.ts';
import { isFields, type Patch } from '../patch.ts';
import { unpackAs } from './unpack-as.ts';

function isChange(change: unknown): boolean {
  return isFields(change) && typeof change.path === 'string';
}

/** `patched` refuses any change that Dogger would not have made. */
export function unpackPatch(packed: Buffer): Patch {
  const patch = unpackAs('patch', packed);
  if (patch.every(isChange)) return patch as Patch;
  throw new FileFault('damaged');
}

import jsonPatch, { type Operation } from 'fast-json-patch';
import { FileFault } from './faults.ts';
import { MOST_DEPTH } from './shapes/bounds.ts';

function strange(): FileFault {
  return new FileFault('damaged', { detail: 'its history has a change that Dogger never makes' });
}

function keyOf(written: string): string {
  return written.includes('~') ? jsonPatch.unescapePathComponent(written) : written;
}

function own(holder: unknown, key: string): Record<string, unknown> {
  const has = typeof holder === 'object' && holder !== null && Object.hasOwn(holder, key);
  const field = has ? (holder as Record<string, unknown>)[key] : null;
  if (typeof field !== 'object' || field === null) throw strange();
  return field as Record<string, unknown>;
}

function changeList(list: unknown[], place: number, change: Operation): void {
  const last = change.op === 'add' ? list.length : list.length - 1;
  if (!Number.isInteger(place) || place < 0 || place > last) throw strange();
  if (change.op === 'add') list.splice(place, 0, change.value);
  else if (change.op === 'replace') list[place] = change.value;
  else if (change.op === 'remove') list.splice(place, 1);
  else throw strange();
}

function changeField(fields: Record<string, unknown>, key: string, change: Operation): void {
  if (key === '__proto__') throw strange();
  if (change.op === 'add' || change.op === 'replace') fields[key] = change.value;
  else if (change.op === 'remove') Reflect.deleteProperty(fields, key);
  else throw strange();
}

/**
 * Changes `document` in place, as far as it can. The library would follow a path into what every
 * object inherits, and would obey a `copy`, forty of which can fill any memory.
 */
export function patched(document: object, patch: readonly Operation[]): object {
  const root = { '': document };
  for (const change of patch) {
    const keys = change.path.split('/').map(keyOf);
    const last = keys.pop() ?? '';
    if (keys.length > MOST_DEPTH) throw strange();
    const holder = keys.reduce<Record<string, unknown>>(own, root);
    if (Array.isArray(holder)) changeList(holder, Number(last), change);
    else changeField(holder, last, change);
  }
  return own(root, '');
}

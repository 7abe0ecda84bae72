import jsonPatch, { type Operation } from 'fast-json-patch';
import { FileFault } from './faults.ts';

export type Patch = Operation[];

/**
 * Applied to `before`, it gives the JSON text of `after`, byte for byte. Both are plain JSON. The
 * library's own comparison does not keep the order of keys, and takes five times as long.
 */
export function patchBetween(before: object, after: object): Patch {
  const patch: Patch = [];
  compare(before, after, [], patch);
  return patch;
}

/** Changes `document` in place, as far as it can. */
export function patched(document: object, patch: Patch): object {
  try {
    return jsonPatch.applyPatch(document, patch).newDocument;
  } catch (cause) {
    throw new FileFault('damaged', { cause });
  }
}

type Keys = (string | number)[];
type Fields = Record<string, unknown>;

function pathOf(keys: Keys): string {
  return keys.map((key) => `/${jsonPatch.escapePathComponent(String(key))}`).join('');
}

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function compare(before: unknown, after: unknown, keys: Keys, patch: Patch): void {
  if (Array.isArray(before) && Array.isArray(after)) compareLists(before, after, keys, patch);
  else if (isFields(before) && isFields(after)) compareFields(before, after, keys, patch);
  else patch.push({ op: 'replace', path: pathOf(keys), value: after });
}

function compareAt(
  key: string | number,
  before: unknown,
  after: unknown,
  keys: Keys,
  patch: Patch,
): void {
  if (before === after) return;
  keys.push(key);
  compare(before, after, keys, patch);
  keys.pop();
}

function idOf(item: unknown): unknown {
  return isFields(item) ? item.id : undefined;
}

/** An item with an ID that has left the list is removed, so that those after it are not all rewritten. */
function compareLists(before: unknown[], after: unknown[], keys: Keys, patch: Patch): void {
  let place = 0;
  for (const item of before) {
    const id = idOf(item);
    const gone =
      place === after.length ||
      (id !== idOf(after[place]) && !after.some((other) => idOf(other) === id));
    if (gone) patch.push({ op: 'remove', path: pathOf([...keys, place]) });
    else compareAt(place, item, after[place++], keys, patch);
  }
  for (; place < after.length; place++) {
    patch.push({ op: 'add', path: pathOf([...keys, place]), value: after[place] });
  }
}

/**
 * A patch puts new keys last, but a rule that walks an object must meet its keys in the same order
 * after a restart as before. So an object that would come out in another order is replaced whole.
 */
function compareFields(before: Fields, after: Fields, keys: Keys, patch: Patch): void {
  const wanted = Object.keys(after);
  const start = patch.length;
  let place = 0;
  for (const key in before) {
    if (key === wanted[place]) {
      compareAt(key, before[key], after[key], keys, patch);
      place++;
    } else if (Object.hasOwn(after, key)) {
      patch.splice(start, Infinity, { op: 'replace', path: pathOf(keys), value: after });
      return;
    } else {
      patch.push({ op: 'remove', path: pathOf([...keys, key]) });
    }
  }
  for (const key of wanted.slice(place)) {
    patch.push({ op: 'add', path: pathOf([...keys, key]), value: after[key] });
  }
}

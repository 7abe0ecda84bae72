import jsonPatch, { type Operation } from 'fast-json-patch';

export { patched } from './patching.ts';

export type Patch = Operation[];

/**
 * Applied to `before`, it gives the JSON text of `after`, byte for byte. Both are plain JSON. The
 * library's own comparison does not keep the order of keys, and takes five times as long.
 */
export function patchBetween(before: object, after: object): Patch {
  const patch: Patch = [];
  compare(before, after, '', patch);
  return patch;
}

export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function pathTo(path: string, key: string): string {
  return `${path}/${jsonPatch.escapePathComponent(key)}`;
}

function compare(before: unknown, after: unknown, path: string, patch: Patch): void {
  if (Array.isArray(before) && Array.isArray(after)) compareLists(before, after, path, patch);
  else if (isFields(before) && isFields(after)) compareFields(before, after, path, patch);
  else patch.push({ op: 'replace', path, value: after });
}

export function idOf(item: unknown): unknown {
  return isFields(item) ? item.id : undefined;
}

/** Items are matched by their IDs, so that when one comes or goes, those after it are not all rewritten. */
function compareLists(before: unknown[], after: unknown[], path: string, patch: Patch): void {
  const toCome = new Set(before.map(idOf));
  let place = 0;
  const add = (): unknown =>
    patch.push({ op: 'add', path: `${path}/${place}`, value: after[place++] });
  for (const item of before) {
    const id = idOf(item);
    const isNext = (): boolean => place < after.length && idOf(after[place]) === id;
    while (place < after.length && !isNext() && !toCome.has(idOf(after[place]))) add();
    if (isNext()) {
      if (item !== after[place]) compare(item, after[place], `${path}/${place}`, patch);
      place++;
    } else {
      patch.push({ op: 'remove', path: `${path}/${place}` });
    }
    toCome.delete(id);
  }
  while (place < after.length) add();
}

/**
 * A patch puts new keys last, but a rule that walks an object must meet its keys in the same order
 * after a restart as before. So an object that would come out in another order is replaced whole.
 */
function compareFields(before: Fields, after: Fields, path: string, patch: Patch): void {
  const wanted = Object.keys(after);
  const start = patch.length;
  let place = 0;
  for (const key in before) {
    if (key === wanted[place]) {
      if (before[key] !== after[key]) compare(before[key], after[key], pathTo(path, key), patch);
      place++;
    } else if (Object.hasOwn(after, key)) {
      patch.splice(start, Infinity, { op: 'replace', path, value: after });
      return;
    } else {
      patch.push({ op: 'remove', path: pathTo(path, key) });
    }
  }
  for (const key of wanted.slice(place)) {
    patch.push({ op: 'add', path: pathTo(path, key), value: after[key] });
  }
}

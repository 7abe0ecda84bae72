import { isFields, type Fields } from './patch.ts';

/**
 * What `JSON.parse(JSON.stringify(value))` gives, but made of the parts of `earlier` wherever nothing
 * has changed. `earlier` has been read back itself, and is left as it is.
 */
export function readBack(value: unknown, earlier: unknown): unknown {
  if (value === earlier && value !== undefined) return earlier;
  if (Array.isArray(value) && Array.isArray(earlier)) return readListBack(value, earlier);
  if (isFields(value) && isFields(earlier)) return readFieldsBack(value, earlier);
  return throughText(value);
}

function throughText(value: unknown): unknown {
  // Adding zero turns −0 into 0, as the text would.
  if (typeof value === 'number' && Number.isFinite(value)) return value + 0;
  return JSON.parse(JSON.stringify(value ?? null));
}

function readListBack(list: unknown[], earlier: unknown[]): unknown[] {
  let kept = list.length === earlier.length ? earlier : earlier.slice(0, list.length);
  for (let place = 0; place < list.length; place++) {
    const item = readBack(list[place], earlier[place]);
    if (item === kept[place]) continue;
    if (kept === earlier) kept = [...earlier];
    kept[place] = item;
  }
  return kept;
}

function readFieldsBack(fields: Fields, earlier: Fields): unknown {
  const keys = Object.keys(earlier);
  let kept = earlier;
  let place = 0;
  for (const key in fields) {
    const field = fields[key];
    if (field === undefined) continue;
    if (key !== keys[place++]) return throughText(fields);
    const before = earlier[key];
    const after = field === before ? before : readBack(field, before);
    if (after === before) continue;
    if (kept === earlier) kept = { ...earlier };
    kept[key] = after;
  }
  return place === keys.length ? kept : throughText(fields);
}

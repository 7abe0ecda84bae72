import type { Piece } from './packing.ts';
import { idOf, isFields, type Fields } from './patch.ts';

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
  let byId: Map<unknown, unknown> | undefined;
  for (let place = 0; place < list.length; place++) {
    const item = list[place];
    let before = earlier[place];
    if (item === before && item !== undefined) continue;
    // When a force or a report leaves its list, those after it have moved but not changed.
    if (idOf(item) !== idOf(before)) {
      byId ??= new Map(earlier.map((each) => [idOf(each), each]));
      before = byId.get(idOf(item));
    }
    const after = readBack(item, before);
    if (after === kept[place]) continue;
    if (kept === earlier) kept = [...earlier];
    kept[place] = after;
  }
  return kept;
}

function readFieldsBack(fields: Fields, earlier: Fields): unknown {
  const keys = Object.keys(earlier);
  const values = Object.values(earlier);
  let kept = earlier;
  let place = 0;
  for (const key in fields) {
    const field = fields[key];
    if (field === undefined) continue;
    if (key !== keys[place]) return throughText(fields);
    const before = values[place++];
    const after = field === before ? before : readBack(field, before);
    if (after === before) continue;
    if (kept === earlier) kept = { ...earlier };
    kept[key] = after;
  }
  return place === keys.length ? kept : throughText(fields);
}

const written = new WeakMap<object, Buffer>();

/** What has been read back never changes, so each part of it is written once. */
function textOf(part: unknown): Piece {
  if (typeof part !== 'object' || part === null) return JSON.stringify(part);
  let text = written.get(part);
  if (!text) written.set(part, (text = Buffer.from(JSON.stringify(part))));
  return text;
}

/**
 * The JSON text of a state that has been read back, with a piece for each field, and for each item of
 * a list such as the forces. Smaller pieces cost more to look up than to write again.
 */
export function piecesOf(state: object): Piece[] {
  const pieces: Piece[] = ['{'];
  for (const [place, [key, field]] of Object.entries(state).entries()) {
    pieces.push(`${place > 0 ? ',' : ''}${JSON.stringify(key)}:`);
    if (Array.isArray(field) && field.length > 0) {
      for (const [count, item] of field.entries()) pieces.push(count > 0 ? ',' : '[', textOf(item));
      pieces.push(']');
    } else {
      pieces.push(textOf(field));
    }
  }
  pieces.push('}');
  return pieces;
}

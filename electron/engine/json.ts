function isNested(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

/**
 * A deep copy of plain JSON. Each object is spread, since one that is built a key at a time, as the
 * libraries do it, becomes a hash table once it has as many keys as a force.
 */
export function copyOf<Json>(value: Json): Json {
  if (!isNested(value)) return value;
  return (Array.isArray(value) ? copyOfList(value) : copyOfFields(value)) as Json;
}

function copyOfList(list: unknown[]): unknown[] {
  const copy = list.slice();
  for (let place = 0; place < copy.length; place++) {
    const item = copy[place];
    if (isNested(item)) copy[place] = copyOf(item);
  }
  return copy;
}

function copyOfFields<Fields extends object>(fields: Fields): Fields {
  const copy = { ...fields };
  for (const key in fields) {
    const field = fields[key];
    if (isNested(field)) copy[key] = copyOf(field);
  }
  return copy;
}

/** `over` laid on `under`, key by key. A list is replaced whole. */
export function overlaid(under: unknown, over: unknown): unknown {
  if (!isNested(under) || !isNested(over) || Array.isArray(over)) return over;
  const laid: Record<string, unknown> = { ...under };
  for (const [key, value] of Object.entries(over)) laid[key] = overlaid(laid[key], value);
  return laid;
}

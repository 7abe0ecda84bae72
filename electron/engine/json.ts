function isNested(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

/**
 * A deep copy of plain JSON. Each object is spread, since one that is built a key at a time, as the
 * libraries do it, becomes a hash table once it has as many keys as a force.
 */
export function copyOf<Json>(value: Json): Json {
  if (!isNested(value)) return value;
  if (Array.isArray(value)) return value.map(copyOf) as Json;
  const copy = { ...value };
  for (const key in value) {
    const field = value[key];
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

/**
 * A deep copy of plain JSON. Each object is spread, since one that is built a key at a time, as the
 * libraries do it, becomes a hash table once it has as many keys as a force.
 */
export function copyOf<Json>(value: Json): Json {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf) as Json;
  const copy = { ...value };
  for (const key in copy) {
    const field = copy[key];
    if (typeof field === 'object' && field !== null) copy[key] = copyOf(field);
  }
  return copy;
}

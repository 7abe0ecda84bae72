/** Copies of plain JSON, which never copy a string: a document may hold a picture in one. */

type Branch = Record<string, unknown>;

function isBranch(value: unknown): value is Branch {
  return typeof value === 'object' && value !== null;
}

function rebuilt(branch: Branch, partFor: (part: unknown, key: string) => unknown): unknown {
  if (Array.isArray(branch)) return branch.map((part, index) => partFor(part, String(index)));
  const given = Object.entries(branch).filter(([, part]) => part !== undefined);
  return Object.fromEntries(given.map(([key, part]) => [key, partFor(part, key)]));
}

export function copyOf<Value>(value: Value): Value {
  return isBranch(value) ? (rebuilt(value, copyOf) as Value) : value;
}

/** `after`, built from the parts of `before` wherever they are equal. If all are, it is `before`. */
export function sharing<Value>(before: unknown, after: Value): Value {
  if (before === after || !isBranch(before) || !isBranch(after)) return after;
  if (Array.isArray(before) !== Array.isArray(after)) return after;
  const shared = rebuilt(after, (part, key) => sharing(before[key], part)) as Branch;
  const keys = Object.keys(shared);
  const same =
    keys.length === Object.keys(before).length && keys.every((key) => shared[key] === before[key]);
  return (same ? before : shared) as Value;
}

/** The keys that lead from the root to this very object, or null if it is not there. */
export function pathTo(root: unknown, part: object): string[] | null {
  if (root === part) return [];
  if (typeof root !== 'object' || root === null) return null;
  for (const [key, branch] of Object.entries(root)) {
    const rest = pathTo(branch, part);
    if (rest) return [key, ...rest];
  }
  return null;
}

export function valueAt(root: unknown, path: readonly string[]): unknown {
  return path.reduce((branch, key) => (branch as Record<string, unknown>)[key], root);
}

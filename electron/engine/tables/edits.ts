/**
 * The player's changes to the tables, each under the dotted path of what it replaces: a whole table,
 * a check, or one figure. The first name in a path says which book it is in, as in `steam.fires.table`.
 */
export type Edits = Readonly<Record<string, unknown>>;

/** It ends the title of a table that the player has changed, and so of every roll made on it. */
export const OWN_MARK = ' (your version)';

/** What is rolled on but has no title is marked `own` instead. */
export function isOwn(table: object): boolean {
  return 'own' in table || ('title' in table && String(table.title).endsWith(OWN_MARK));
}

/** For a roll that has a title of its own, and is made on this table. */
export function markOf(table: object): string {
  return isOwn(table) ? OWN_MARK : '';
}

function fieldOf(value: unknown, name: string): unknown {
  const has = typeof value === 'object' && value !== null && Object.hasOwn(value, name);
  return has ? (value as Record<string, unknown>)[name] : undefined;
}

export function valueAt(root: unknown, path: string): unknown {
  return path.split('.').reduce(fieldOf, root);
}

function replaced(root: unknown, [name, ...rest]: string[], value: unknown): unknown {
  if (name === undefined) return value;
  const field = replaced(fieldOf(root, name), rest, value);
  return Array.isArray(root)
    ? root.with(Number(name), field)
    : { ...(root as object), [name]: field };
}

/** A copy, which shares all that is unchanged. Edits of a book that it does not hold are left out. */
export function withEdits<Books extends object>(books: Books, edits: Edits): Books {
  return Object.entries(edits).reduce((edited, [path, value]) => {
    const names = path.split('.');
    return fieldOf(books, names[0] ?? '') ? (replaced(edited, names, value) as Books) : edited;
  }, books);
}

/** Gives the tables under some edits. It makes them once for each, and with none costs nothing. */
export function editable<Tables>(
  printed: Tables,
  edit: (edits: Edits) => Tables,
): (edits: Edits | undefined) => Tables {
  const made = new WeakMap<Edits, Tables>();
  return (edits) => {
    if (!edits) return printed;
    const tables = made.get(edits) ?? edit(edits);
    made.set(edits, tables);
    return tables;
  };
}

/** For a roll that has no title to carry the mark. */
export function ownershipOf(table: object): { own: true } | undefined {
  return isOwn(table) ? { own: true } : undefined;
}

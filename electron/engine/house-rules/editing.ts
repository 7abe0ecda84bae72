/** Lays the player's edits over a campaign's tables. */
import type { Edited, Rulebook } from '../campaign/state.ts';
import { OWN_MARK, valueAt, withEdits, type Edits } from '../tables/edits.ts';
import { BATTLE_BOOKS, booksInForce, originalBooks, type Books } from './books.ts';
import { pathsOf, ruleTables, type RuleTable } from './catalogue.ts';
import { checkedValue } from './checking.ts';
import { isSame, rolledAt } from './rolled.ts';
import { refuseUnsound } from './soundness.ts';

export function tablesTouchedBy(edits: Edits): RuleTable[] {
  return ruleTables().filter((table) => pathsOf(table).some((path) => Object.hasOwn(edits, path)));
}

/** What is written into the books: each value, and a mark on whatever is rolled under one. */
function written(edits: Edits, originals: Books): Edits {
  const writing: Record<string, unknown> = {};
  for (const [path, value] of Object.entries(edits)) {
    const original = valueAt(originals, path);
    const isRolled = typeof original === 'object';
    writing[path] = isRolled ? { ...original, ...(value as object) } : value;
  }
  const marked = tablesTouchedBy(edits).flatMap(({ dice, marks }) => [dice ?? [], marks].flat());
  for (const path of marked) {
    const title = valueAt(originals, `${path}.title`);
    if (typeof title === 'string') writing[`${path}.title`] = title + OWN_MARK;
    else writing[`${path}.own`] = true;
  }
  return writing;
}

function isOfBattle([path]: [string, unknown]): boolean {
  return Object.hasOwn(BATTLE_BOOKS, path.split('.')[0] ?? '');
}

/** With these edits and no others. They are taken on trust. */
export function rulebookUnder<Book extends Rulebook>(rulebook: Book, edits: Edits): Book {
  const originals = originalBooks(rulebook);
  const writing = written(edits, originals);
  const { tables, house } = originals;
  const under: Book = { ...rulebook, ...withEdits({ tables, house }, writing) };
  delete under.edited;
  if (Object.keys(edits).length === 0) return under;
  const entries = Object.entries(writing);
  const overwritten = entries.filter((entry) => !isOfBattle(entry));
  const edited: Edited = {
    edits,
    originals: Object.fromEntries(overwritten.map(([path]) => [path, valueAt(originals, path)])),
  };
  if (entries.some(isOfBattle)) edited.inBattle = Object.fromEntries(entries.filter(isOfBattle));
  under.edited = edited;
  return under;
}

/** The edits in force once `changes` are made. A null puts the original back, as does the original itself. */
export function editsAfter(rulebook: Rulebook, changes: Edits): Edits {
  const originals = originalBooks(rulebook);
  const edits = new Map(Object.entries(rulebook.edited?.edits ?? {}));
  const lacking = tablesTouchedBy(changes)
    .flatMap(pathsOf)
    .filter((path) => valueAt(originals, path) === undefined);
  for (const [path, given] of Object.entries(changes)) {
    if (lacking.includes(path)) continue;
    const value = given === null ? null : checkedValue(path, given, originals);
    const isRolled = typeof value === 'object' && value !== null;
    const original = isRolled ? rolledAt(originals, path) : valueAt(originals, path);
    if (value === null || isSame(value, original)) edits.delete(path);
    else edits.set(path, value);
  }
  return Object.fromEntries(edits);
}

/** Refuses, with the reason, any change that the rules could not play by. */
export function editedRulebook<Book extends Rulebook>(rulebook: Book, changes: Edits): Book {
  const edits = editsAfter(rulebook, changes);
  const edited = rulebookUnder(rulebook, edits);
  const books = booksInForce(edited);
  for (const table of tablesTouchedBy(edits)) refuseUnsound(table, books);
  return edited;
}

/** The changes that would put every original back. */
export function restoringAll({ edited }: Rulebook): Edits {
  return Object.fromEntries(Object.keys(edited?.edits ?? {}).map((path) => [path, null]));
}

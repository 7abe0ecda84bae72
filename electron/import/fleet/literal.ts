/** An apostrophe keeps a name from being taken for a formula, or for the word "none". */
import { NOTHING } from './figures.ts';

const FORMULA = /^[-=+@]/;

function needsGuard(text: string): boolean {
  const bare = text.replace(/^'+/, '');
  return FORMULA.test(bare) || NOTHING.test(bare);
}

export function guarded(name: string): string {
  return needsGuard(name) ? `'${name}` : name;
}

export function unguarded(cell: string): string {
  return needsGuard(cell) ? cell.replace(/^'/, '') : cell;
}

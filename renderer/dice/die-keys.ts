/** The figures give 1 to 10, and the row of letters below them gives 11 to 20. */
const FACE_KEYS = '1234567890qwertyuiop'.split('');
export const FIGURES = FACE_KEYS.slice(0, 10);

/** A larger die is typed in figures, as percentile dice are read. */
export function hasKeyForEachFace(sides: number): boolean {
  return sides <= FACE_KEYS.length;
}

export function keysOf(sides: number): string[] {
  return hasKeyForEachFace(sides) ? FACE_KEYS.slice(0, sides) : FIGURES;
}

/** A d100 takes two, since 00 is 100. */
export function figuresIn(sides: number): number {
  return String(sides - 1).length;
}

/** What a key makes of a die: its face, the figures so far, or null if the die has no such face. */
export function strike(sides: number, figures: string, key: string): number | string | null {
  if (!keysOf(sides).includes(key)) return null;
  if (hasKeyForEachFace(sides)) return FACE_KEYS.indexOf(key) + 1;
  const typed = figures + key;
  if (typed.length < figuresIn(sides)) return typed;
  const face = Number(typed) || 10 ** typed.length;
  return face <= sides ? face : null;
}

export function hintFor(sides: number): string {
  if (sides === 100) return 'Tens, then units: 07 is seven, and 00 is 100.';
  if (!hasKeyForEachFace(sides)) return `Type ${figuresIn(sides)} figures, with noughts in front.`;
  if (sides < 10) return 'Press the number.';
  if (sides === 10) return 'Press the number. 0 is 10.';
  if (sides === 11) return 'One key: 0 is 10, and Q is 11.';
  const last = keysOf(sides).slice(-1).join('').toUpperCase();
  const joint = sides === 12 ? 'and' : 'to';
  return `One key: 0 is 10, and Q ${joint} ${last} are 11 ${joint} ${sides}.`;
}

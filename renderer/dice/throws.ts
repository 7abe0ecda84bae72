import type { ShownThrow } from '../../electron/api/types.ts';
import { particulars, signed } from '../words.ts';

/** A throw that is called for, with the faces that it has so far. */
export interface Line {
  thrown: ShownThrow;
  faces: number[];
}

export function isWhole({ thrown, faces }: Line): boolean {
  return faces.length === thrown.count;
}

/** Deals the faces out in order. A throw that hangs on a die still to come is left out. */
export function linesOf(throws: readonly ShownThrow[], faces: readonly number[]): Line[] {
  const lines = new Map<number, Line>();
  let dealt = 0;
  for (const [place, thrown] of throws.entries()) {
    const { after, count } = thrown;
    if (after && !after.faces.includes(lines.get(after.place)?.faces[0] ?? 0)) continue;
    lines.set(place, { thrown, faces: faces.slice(dealt, (dealt += count)) });
  }
  return [...lines.values()];
}

/** Null until all its dice are in, or if the rule must read them for itself. */
export function resultOf(line: Line): string | null {
  const { bands, added } = line.thrown;
  if (!isWhole(line) || bands.length === 0) return null;
  const total = line.faces.reduce((sum, face) => sum + face, added);
  const band = bands.find(({ from, to }) => from <= total && total <= to);
  return band?.text ?? 'No such row: roll again';
}

/** "1d12 · hostile coast +1". */
export function workingOf({ count, sides, modifiers }: ShownThrow): string {
  return particulars(
    `${count}d${sides}`,
    ...modifiers.map(({ reason, by }) => `${reason.toLowerCase()} ${signed(by)}`),
  );
}

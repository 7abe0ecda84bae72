/** One of the numbers that a set of rules derives from a class, and which the player may overrule. */
export interface GameValue {
  /** Its name in a class's `overruled`, and in a fleet list. */
  key: string;
  /** "Hull", or "305 mm guns". */
  group: string;
  label: string;
  /** What the rules give, from her particulars and from any of his values that this one hangs on. */
  derived: number;
  /** What is played. */
  value: number;
  overruled: boolean;
  least: number;
  most: number;
  decimals: number;
}

/** "305 mm guns, rate of fire 2 (not 1)", for each that the player has overruled. */
export function overruledInWords(values: readonly GameValue[]): string[] {
  return values
    .filter(({ overruled }) => overruled)
    .map(({ group, label, value, derived }) => {
      const instead = value === derived ? '' : ` (not ${derived})`;
      return `${group}, ${label.toLowerCase()} ${value}${instead}`;
    });
}

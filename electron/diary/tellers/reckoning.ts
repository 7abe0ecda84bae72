import { signed } from '../numbers.ts';

/** What the points were for. */
type Head =
  | 'Prize'
  | 'Sinking'
  | 'Contraband'
  | 'Objective'
  | 'Trade'
  | 'Raiding'
  | 'Breakout'
  | 'Convoy'
  | 'Grain'
  | 'Warships'
  | 'Indemnity';

/** The game's own figures stand apart from the story: "(Prize: +2.5 points; Danish opinion −1.)". */
export function reckoning(
  head: Head,
  points: number,
  offence: string | null = null,
): string | null {
  const score = `${head}: ${signed(points)} ${Math.abs(points) === 1 ? 'point' : 'points'}`;
  const parts = [points !== 0 && score, offence].filter((part) => typeof part === 'string');
  return parts.length > 0 ? `(${parts.join('; ')}.)` : null;
}

export function opinionOf(adjective: string, change: number): string | null {
  return change === 0 ? null : `${adjective} opinion ${signed(change)}`;
}

export function offenceGiven(adjective: string, change: number): string | null {
  return change === 0 ? null : `(${opinionOf(adjective, change) ?? ''}.)`;
}

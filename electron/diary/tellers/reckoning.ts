import { signed } from '../numbers.ts';

/** The game's own figures stand apart from the story: "(+2.5 points; Danish opinion −1.)". */
export function reckoning(points: number, opinion = 0, adjective = 'neutral'): string | null {
  const parts = [
    points !== 0 && `${signed(points)} ${Math.abs(points) === 1 ? 'point' : 'points'}`,
    opinion !== 0 && `${adjective} opinion ${signed(opinion)}`,
  ].filter((part) => part !== false);
  return parts.length > 0 ? `(${parts.join('; ')}.)` : null;
}

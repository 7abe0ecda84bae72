/** The few dice of an action under sail that a report prints, to check against its rules. */
import type { Replay } from '../../../engine/battles/replay.ts';
import type { Roll } from '../../../engine/dice/roll.ts';
import { timeOfDay } from '../../numbers.ts';
import { NOTHING } from '../ships-table.ts';
import type { Table } from '../types.ts';

export interface Throw {
  turn: number;
  ship: number;
  what: string;
  result: string;
  rolls: Roll[];
}

function facesOf(rolls: readonly Roll[]): string {
  return rolls.map(({ faces, source }) => `${faces.join(' ')}${source ? '*' : ''}`).join(', ');
}

function neededFor([roll]: readonly Roll[]): string {
  if (!roll?.needs) return NOTHING;
  const [from, to] = [Math.max(1, roll.needs.from), Math.min(roll.sides, roll.needs.to)];
  if (from > to) return 'None';
  return from === to ? String(from) : `${from}–${to}`;
}

/** Those of one side, by its place, or with null all of them. */
export function thrownBy({ ships }: Replay, throws: Throw[], side: number | null): Throw[] {
  return throws.filter(({ ship }) => side === null || ships[ship]?.side === side);
}

/** `inAll` says how many more there were. */
export function throwsTableOf(
  { ships, began, turnMin }: Replay,
  chosen: readonly Throw[],
  inAll: string,
): Table | null {
  if (chosen.length === 0) return null;
  const throws = chosen.toSorted((a, b) => a.turn - b.turn);
  const isMarked = throws.some(({ rolls }) => rolls.some(({ source }) => source));
  return {
    caption: `The telling throws; ${inAll}${isMarked ? ' (* set by hand)' : ''}`,
    header: ['Ship', 'Time, rule', 'Dice', 'Needed', 'Result'],
    rows: throws.map(({ turn, ship, what, result, rolls }) => [
      ships[ship]?.name ?? '',
      `${timeOfDay(began + turn * turnMin)}, ${rolls[0]?.rule ?? ''}`,
      `${what}: ${facesOf(rolls)}`,
      neededFor(rolls),
      result,
    ]),
  };
}

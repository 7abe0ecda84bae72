/** The modifiers and chances of a check, under any sailing rules. */
import type { Modifier } from '../../dice/roll.ts';
import { totalOf } from '../../dice/throw.ts';
import { rangeUnder, type Check } from '../../tables/table.ts';
import type { Crew } from '../contact.ts';

type Reason = [reason: string, by: number];

/** Those that apply, and are worth anything. */
export function modifiersOf(reasons: (Reason | false)[]): Modifier[] {
  const modifiers: Modifier[] = [];
  for (const each of reasons)
    if (each && each[1] !== 0) modifiers.push({ reason: each[0], by: each[1] });
  return modifiers;
}

const CREW_NAMES: Record<Crew, string> = {
  raw: 'A raw crew',
  trained: 'A trained crew',
  crack: 'A crack crew',
};

export function crewModifier(crew: Crew, table: Record<Crew, number>): Reason {
  return [CREW_NAMES[crew], table[crew]];
}

/** From 0 to 1. */
export function chanceOf(check: Check, modifiers: readonly Modifier[] = []): number {
  const { from, to } = rangeUnder(check, totalOf(modifiers));
  return Math.max(0, Math.min(to, check.sides) - Math.max(from, 1) + 1) / check.sides;
}

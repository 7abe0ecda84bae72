/** The dice that several of the frigate rules throw alike. */
import type { Cup } from '../../dice/cup.ts';
import { marked } from '../../dice/dice.ts';
import type { Modifier, Roll } from '../../dice/roll.ts';
import { checkThrow, totalOf, type Throw } from '../../dice/throw.ts';
import { clamp, sum } from '../../plane.ts';
import { counted } from '../words.ts';
import type { Play } from './play.ts';

export { chanceOf, crewModifier, modifiersOf } from '../sailing/checks.ts';

export const SIDES = 6;

/** Whatever the modifiers, a 1 misses and a 6 hits. */
export function faceNeeded(hitsOn: number, modifiers: readonly Modifier[]): number {
  return clamp(hitsOn - totalOf(modifiers), 2, SIDES);
}

/** So many d6, each of which hits or misses by itself. */
export interface Handful {
  rule: string;
  title: string;
  dice: number;
  /** With the modifiers already counted. */
  hitsOn: number;
  modifiers: Modifier[];
  /** For the prompt. */
  note?: string;
}

export function dieKey(cup: Cup, die: number): string {
  return `${cup.key}/${die}`;
}

/** The first die is headed for them all, so that a long prompt has a short line for each. */
export function throwsOf(cup: Cup, handful: Handful): Throw[] {
  const { rule, title, dice, hitsOn, modifiers, note } = handful;
  const check = { rule, sides: SIDES, from: hitsOn, to: SIDES, yes: 'A hit', no: 'A miss' };
  return Array.from({ length: dice }, (_, die) => {
    const named = die === 0 ? `${title}, die 1 of ${dice}` : `Die ${die + 1}`;
    const thrown = checkThrow(dieKey(cup, die), { ...check, title: named });
    return {
      ...thrown,
      modifiers: die === 0 ? modifiers : [],
      ...(note !== undefined && { note }),
    };
  });
}

/** The caller has made the prompt for it, from `throwsOf`. */
export function throwHandful(play: Play, cup: Cup, handful: Handful): { roll: Roll; hits: number } {
  const { rule, title, dice, hitsOn, modifiers } = handful;
  const keys = Array.from({ length: dice }, (_, die) => dieKey(cup, die));
  const faces = keys.map((key) => play.dice(key, SIDES));
  const hits = faces.filter((face) => face >= hitsOn).length;
  const roll: Roll = {
    rule,
    title,
    sides: SIDES,
    faces,
    modifiers,
    needs: { from: hitsOn, to: SIDES },
    total: sum(faces),
    row: hits === 0 ? 'No hit' : counted(hits, 'hit'),
    secret: false,
    apart: true,
  };
  return { roll: marked(roll, play.dice, keys), hits };
}

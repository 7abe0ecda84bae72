import Murmur3 from 'imurmurhash';
import type { Entry } from '../engine/campaign/entry.ts';
import type { Fact, FactOf, Named } from '../engine/campaign/events.ts';
import type { Scenario } from '../engine/campaign/scenario.ts';
import type { Minute } from '../engine/clock.ts';

/** All that a teller has besides the fact. None of it is hidden from the side that is told. */
export interface Occasion {
  at: Minute;
  /** Who "we" are. Null for the umpire. */
  side: string | null;
  scenario: Scenario;
  /** What the side's last paragraph tells, if it is of this same minute and so may be added to. */
  paragraph: readonly Fact[];
  /** All that the side has been told in this minute. */
  earlier: readonly Fact[];
}

/** What a teller makes of a fact. What it leaves out is false, null or empty in the entry. */
export type Telling = Pick<Entry, 'prose'> &
  Partial<Pick<Entry, 'follows' | 'quiet' | 'mark' | 'tracks' | 'battleId' | 'gist'>>;

export type Teller<Kind extends Fact['kind']> = (fact: FactOf<Kind>, occasion: Occasion) => Telling;

export type Tellers<Kinds extends Fact['kind']> = { [Kind in Kinds]: Teller<Kind> };

function forceIn(fact: Fact | undefined): Named | null {
  return fact && 'force' in fact ? fact.force : null;
}

export function isAbout(fact: Fact, force: Named, kind: Fact['kind']): boolean {
  return fact.kind === kind && forceIn(fact)?.id === force.id;
}

/** Whether the paragraph so far is about this force, and its last fact is of one of these kinds. */
export function comesAfter(
  { paragraph }: Occasion,
  force: Named,
  ...kinds: Fact['kind'][]
): boolean {
  const last = paragraph.findLast((fact) => forceIn(fact) !== null);
  return last !== undefined && forceIn(last)?.id === force.id && kinds.includes(last.kind);
}

/**
 * Picks a wording by the minute and a topic that the side can see. A count or the seed would let
 * hidden things alter its log.
 */
export function oneOf<Wording>(
  { at }: Pick<Occasion, 'at'>,
  topic: string,
  wordings: readonly [Wording, ...Wording[]],
): Wording {
  return wordings[new Murmur3(`${at}|${topic}`).result() % wordings.length] ?? wordings[0];
}

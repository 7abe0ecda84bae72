import Murmur3 from 'imurmurhash';
import type { Entry } from '../engine/campaign/entry.ts';
import type { Fact, FactOf, Named } from '../engine/campaign/events.ts';
import type { Scenario } from '../engine/campaign/scenario.ts';
import type { Chart } from '../engine/chart/chart.ts';
import { DAY, dayOf, HOUR, WATCH, type Minute } from '../engine/clock.ts';
import { sum } from '../engine/plane.ts';
import type { OwnCraft } from './craft.ts';
import type { Officers } from './officers.ts';

/** All that a teller has besides the fact. None of it is hidden from the side that is told. */
export interface Occasion {
  at: Minute;
  /** Who "we" are. Null for the umpire. */
  side: string | null;
  scenario: Scenario;
  chart: Chart;
  officers: Officers;
  craft: OwnCraft;
  /** What the side's last paragraph tells, if it is of this same minute and so may be added to. */
  paragraph: readonly Fact[];
  /** All that the side has been told in this minute. */
  earlier: readonly Fact[];
  /** What it has still to be told in this minute, as far as the next decision. */
  later: readonly Fact[];
}

/** What a teller makes of a fact. What it leaves out is false, null or empty in the entry. */
export type Telling = Pick<Entry, 'prose'> &
  Partial<Pick<Entry, 'follows' | 'quiet' | 'mark' | 'tracks' | 'battleId' | 'gist' | 'sequel'>> & {
    /** Later facts that this prose tells as well, and that need no words of their own. */
    covers?: readonly Fact[];
    /** The game's own figures, which wait for the end of the paragraph. */
    tally?: string | null;
  };

/** The gist of a quiet entry that a folded line has no need to mention. */
export const AFTERTHOUGHT = { topic: 'passed', force: null, square: null, weather: null };

export type Teller<Kind extends Fact['kind']> = (fact: FactOf<Kind>, occasion: Occasion) => Telling;

export type Tellers<Kinds extends Fact['kind']> = { [Kind in Kinds]: Teller<Kind> };

function forceIn(fact: Fact | undefined): Named | null {
  return fact && 'force' in fact ? fact.force : null;
}

export function isAbout<Kind extends Fact['kind']>(
  fact: Fact,
  force: Named,
  kind: Kind,
): fact is FactOf<Kind> {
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

/** Whether the paragraph so far has been of this force and no other, so that "it" will do. */
export function isSoleSubject({ paragraph }: Occasion, force: Named): boolean {
  const forces = paragraph.flatMap((fact) => forceIn(fact) ?? []);
  return forces.length > 0 && forces.every(({ id }) => id === force.id);
}

/** The facts that come next, for as long as they are of these kinds. */
export function nextOf<Kind extends Fact['kind']>(
  { later }: Occasion,
  ...kinds: Kind[]
): FactOf<Kind>[] {
  const isWanted = (fact: Fact): fact is FactOf<Kind> => kinds.some((kind) => kind === fact.kind);
  const end = later.findIndex((fact) => !isWanted(fact));
  return (end < 0 ? later : later.slice(0, end)).filter(isWanted);
}

export type Wordings<Wording> = readonly [Wording, ...Wording[]];

/** `oneOf`, with its minute settled. */
export type Choose = <Wording>(topic: string, ...wordings: [Wording, ...Wording[]]) => Wording;

const THIRD_OF_AN_HOUR = HOUR / 3;

function nth<Wording>(wordings: Wordings<Wording>, count: number): Wording {
  const [wording = wordings[0]] = wordings.slice(Math.abs(count) % wordings.length);
  return wording;
}

/**
 * Picks a wording by the minute and a topic that the side can see. A count or the seed would let
 * hidden things alter its log.
 */
export function oneOf<Wording>(
  { at }: Pick<Occasion, 'at'>,
  topic: string,
  wordings: Wordings<Wording>,
): Wording {
  return nth(wordings, new Murmur3(`${at}|${topic}`).result());
}

export function chooserAt(moment: Pick<Occasion, 'at'>): Choose {
  return (topic, ...wordings) => oneOf(moment, topic, wordings);
}

/**
 * For what comes in runs. The wording moves on with the clock, and with each fact of the kind that
 * the side has been told in this minute, so that neighbours seldom match.
 */
export function inRotation<Wording>(
  { at, earlier }: Occasion,
  kind: Fact['kind'],
  wordings: Wordings<Wording>,
): Wording {
  const day = dayOf(at);
  const minute = at - day * DAY;
  const ticks =
    sum([WATCH, HOUR].map((span) => Math.floor(minute / span))) +
    Math.floor((minute % HOUR) / THIRD_OF_AN_HOUR);
  const before = earlier.filter((fact) => fact.kind === kind).length;
  return nth(wordings, new Murmur3(`${day}|${kind}`).result() + ticks + before);
}

import type { Span } from '../../engine/campaign/entry.ts';
import type { SystemFix } from '../../engine/campaign/news/facts.ts';
import type { Night } from '../../engine/chart/night.ts';
import type { Minute } from '../../engine/clock.ts';
import type { Point } from '../../engine/plane.ts';
import type { ShownRoll } from '../passage.ts';

export type TimedFix = [at: Minute, x: number, y: number];

/** One link in the chain that led to a moment. */
export interface ThreadStep {
  at: Minute;
  prose: Span[];
  position: Point | null;
  dice: ShownRoll[];
}

export type MomentKind =
  'passage' | 'order' | 'report' | 'unheard' | 'meeting' | 'near miss' | 'battle' | 'mines';

export interface Moment {
  at: Minute;
  kind: MomentKind;
  /** Whose doing it was. Null when it was both sides'. */
  ours: boolean | null;
  /** A few words, for a list and for the chart. */
  title: string;
  prose: Span[];
  position: Point | null;
  /** Where the enemy was, in a meeting or a near miss. */
  across: Point | null;
  battleId: string | null;
  /** What led to it, earliest first. */
  thread: ThreadStep[];
  /** Where the thread begins, if with a report: "from a ferry’s signal". */
  led?: string;
}

/** What the outline needs of a moment. */
export type Gist = Omit<Moment, 'prose' | 'thread'>;

/** `key` is its place among the moments that are shown, and counts no others. */
export type KeyedMoment = Moment & { key: number };
export type Highlight = Pick<KeyedMoment, 'key' | 'at' | 'kind' | 'ours' | 'title' | 'led'>;

export interface ShownTrack {
  key: number;
  name: string;
  ours: boolean;
  /** It is one of ours, and has no part in the operation. */
  bystander: boolean;
  ships: string | null;
  fixes: TimedFix[];
}

/** A report, for as long as it lay on its side's chart. */
export interface Belief {
  ours: boolean;
  from: Minute;
  until: Minute;
  at: Minute;
  position: Point;
  errorNm: number;
  spreadKn: number;
  courseDeg: number | null;
  title: string;
  /** The track of the force that it was really of, if that is shown. */
  of: number | null;
}

export interface ShownHour {
  at: Minute;
  night: Night;
  systems: SystemFix[];
}

/** Two days of a reveal. */
export interface RevealSpan {
  tracks: ShownTrack[];
  beliefs: Belief[];
  hours: ShownHour[];
  moments: KeyedMoment[];
}

export interface RevealOutline {
  title: string;
  /** The commander and the aim of an operation. */
  subtitle: string | null;
  from: Minute;
  to: Minute;
  spanMin: number;
  names: { ours: string; theirs: string };
  /** Some of its time lies after the last verdict, so the rule of secrecy applies. */
  guarded: boolean;
  summary: string[];
  highlights: Highlight[];
  /** The corners of the water that it was played out in. */
  bounds: [Point, Point] | null;
}

export interface RevealSubject {
  /** Null for the war. */
  subject: string | null;
  name: string;
  /** The first force to sail on an operation, since two may have one name. */
  force?: string;
  from: Minute;
  to: Minute;
}

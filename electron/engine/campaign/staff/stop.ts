import type { Minute } from '../../clock.ts';
import type { Point } from '../../plane.ts';
import type { Fact, Named } from '../events.ts';
import type { Drawn } from '../own-tables/facts.ts';
import type { Work } from './offer.ts';

/** The player may choose to let the clock run through these. */
export const OPTIONAL_CAUSES = [
  'report',
  'touch lost',
  'skirmish',
  'home',
  'coaled',
  'government',
  'neutrals',
  'ready',
  'counsel',
  'convoy',
] as const;
export type OptionalCause = (typeof OPTIONAL_CAUSES)[number];

export type Cause =
  | OptionalCause
  | 'sighting'
  | 'stranger'
  | 'vessel'
  | 'battle'
  | 'arrived'
  | 'coal'
  | 'adrift'
  | 'turned back'
  | 'mines'
  | 'internment'
  | 'harm'
  | 'shelled'
  | 'ocean'
  | 'lull'
  | 'own table'
  | 'verdict';

/** CLK-1: one reason why the clock stopped. It holds only what `side` has been told. */
export interface Stop {
  at: Minute;
  side: string;
  cause: Cause;
  kind: Fact['kind'];
  force: Named | null;
  operationId: string | null;
  position: Point | null;
  /** What the staff proposes. */
  work?: Work;
  /** What came up on the player's own tables. */
  drawn?: Drawn[];
}

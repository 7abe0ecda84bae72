import type { Minute } from '../../clock.ts';
import type { Named } from '../events.ts';
import type { Directive } from '../war/books.ts';
import type { EnemyPlan } from './enemy-plan.ts';
import type { Work } from './offer.ts';
import type { Ending, Operation } from './operation.ts';
import type { Match, SightingOrder } from './sighting-order.ts';

/** What came of an operation that was drawn for the enemy. */
export type Upshot = 'sailed' | 'no force' | 'not ready' | 'unfit';

export type StaffFact =
  | { kind: 'operation-began' | 'operation-rewritten'; force: Named; operation: Operation }
  | {
      /** Told once, of the last force to be done with it. */
      kind: 'operation-ended';
      force: Named;
      id: string;
      began: Minute;
      name: string;
      ending: Ending;
    }
  /** With no force, it is the whole fleet. */
  | { kind: 'handed-over'; force: Named | null; toAdmiralty: boolean }
  | { kind: 'pressed-on'; force: Named }
  | { kind: 'sighting-order-given'; match: Match; order: SightingOrder }
  | { kind: 'objective-looming'; directive: Directive }
  | { kind: 'lying-idle'; force: Named; square: string }
  | { kind: 'staff-counselled'; work: Work; about: string[] }
  | { kind: 'lull-reported'; days: number; idle: Named[] }
  | { kind: 'envelope-sealed'; number: number; plans: EnemyPlan[]; blank: boolean; until: Minute }
  /** For the umpire alone, as is the next. With no index, the blank came up. */
  | {
      kind: 'envelope-drawn';
      number: number;
      index: number | null;
      name: string | null;
      force: Named | null;
    }
  | {
      kind: 'envelope-acted-on';
      number: number;
      name: string;
      upshot: Upshot;
      operationId: string | null;
    };

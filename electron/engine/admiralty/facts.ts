import type { Named } from '../campaign/events.ts';
import type { Temper } from '../tables/strategy-tables.ts';
import type { Mission } from './reason.ts';

/** Each is known to its own side alone. */
export type AdmiraltyFact =
  | { kind: 'temper-set'; temper: Temper }
  | {
      kind: 'mission-drawn';
      /** Null when the dice keep the fleet in hand. */
      mission: Mission | null;
      /** Empty when no force was fit for it. */
      forces: Named[];
      whereabouts: string | null;
    }
  | { kind: 'news-weighed'; square: string; forces: Named[] }
  | { kind: 'order-refused'; force: Named; refusal: string };

import type { EditionId } from '../../chart/edition.ts';
import type { Age } from '../../ships/either-age.ts';
import type { Scenario } from '../scenario.ts';
import { LIMITS } from './bounds.ts';

/** What a scenario of a period may hold. */
export interface PeriodBounds {
  age: Age;
  years: { least: number; most: number };
}

const USUAL: PeriodBounds = { age: 'steam', years: LIMITS.year };
const PERIODS: Record<EditionId, PeriodBounds> = {
  1808: { age: 'sail', years: { least: 1775, most: 1830 } },
};

export function periodOf({ period }: Pick<Scenario, 'period'>): PeriodBounds {
  return period ? PERIODS[period] : USUAL;
}

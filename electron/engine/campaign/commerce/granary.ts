/** TRD-2: a country that lives on grain brought by sea. */
import { clamp, round } from '../../plane.ts';
import { HUNGERS, type Hunger } from '../../tables/commerce-tables.ts';
import { enemyOf, found } from '../sides.ts';
import type { Rulebook } from '../state.ts';
import { tell, type Umpire } from '../umpire.ts';
import { awardOpenly, bothSides, scored } from '../war/score.ts';
import { commerceBooksOf } from './books.ts';
import { commerceTablesOf } from './trades.ts';

export function hungerAt(rulebook: Rulebook, days: number): Hunger {
  const { granary } = commerceTablesOf(rulebook);
  return HUNGERS.find((hunger) => days >= granary[hunger].fromDays) ?? 'famine';
}

/** Gives the days of bread that there are now. */
export function landGrain({ state, commerce }: Umpire, days: number): number {
  const { granary } = commerceBooksOf(state);
  const { mostDays } = found(commerce, 'trade').granary;
  granary.days = round(clamp(granary.days + days, 0, mostDays), 1);
  return granary.days;
}

export function eatADay(umpire: Umpire): void {
  landGrain(umpire, -1);
}

/** Each week. Hunger cannot be hidden, so both sides are told. */
export function reckonGranary(umpire: Umpire): void {
  const { state, scenario, commerce } = umpire;
  const { granary } = commerceBooksOf(state);
  const { side: owner, country } = found(commerce, 'trade').granary;
  const { days, hunger: was } = granary;
  const hunger = hungerAt(umpire, days);
  const { ownPoints, enemyPoints } = commerceTablesOf(umpire).granary[hunger];
  Object.assign(granary, { hunger, heardDays: days });
  awardOpenly(state, owner, 'shipping', ownPoints);
  awardOpenly(state, enemyOf(scenario, owner).id, 'shipping', enemyPoints);
  tell(umpire, bothSides(state), {
    kind: 'granary-reckoned',
    owner,
    country,
    days,
    hunger,
    was,
    ownPoints: scored(state, ownPoints),
    enemyPoints: scored(state, enemyPoints),
  });
}

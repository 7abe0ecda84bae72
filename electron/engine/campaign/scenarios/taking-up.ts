/** A war that the player has already begun elsewhere, and takes up in Dogger. */
import type { Minute } from '../../clock.ts';
import { round } from '../../plane.ts';
import { outbreakOf } from '../calendar.ts';
import type { Scenario, ScenarioSide } from '../scenario.ts';
import { briefOf, enemyOf, sideOf } from '../sides.ts';
import type { Campaign } from '../state.ts';
import { booksOf } from '../war/books.ts';
import { totalOf } from '../war/tally.ts';

/** How the war stands for one side as its diary opens. */
export interface TakenUp {
  since: Minute;
  lost: string[];
  enemyLost: string[];
  damaged: string[];
  atSea: string[];
  /** With the handicaps. Null if neither side has scored. */
  score: { own: number; enemy: number } | null;
}

export function openingScoreOf({ handicap, carried }: ScenarioSide): number {
  return carried ? round(handicap + totalOf(carried), 1) : handicap;
}

export function takenUpBy(scenario: Scenario, side: string): TakenUp | null {
  if (scenario.underWaySince === undefined) return null;
  const [own, enemy] = [briefOf(scenario, side), enemyOf(scenario, side)];
  const namesOf = (named: readonly { name: string }[] = []): string[] =>
    named.map(({ name }) => name);
  const damaged = own.forces
    .flatMap(({ ships }) => ships)
    .filter(({ hullPct = 0, enginesPct = 0, gunsLost = [] }) =>
      [hullPct, enginesPct, ...gunsLost].some((harm) => harm > 0),
    );
  const hasScored = scenario.sides.some((each) => openingScoreOf(each) !== each.handicap);
  return {
    since: outbreakOf(scenario),
    lost: namesOf(own.losses),
    enemyLost: namesOf(enemy.losses),
    damaged: namesOf(damaged),
    atSea: namesOf(own.forces.filter(({ position }) => position !== undefined)),
    score: hasScored ? { own: openingScoreOf(own), enemy: openingScoreOf(enemy) } : null,
  };
}

/** WAR-3: both sides know the score that is carried in. */
export function carryScoresIn(state: Campaign): void {
  const { scenario } = state.setup;
  if (state.options.noScore) return;
  for (const brief of scenario.sides) {
    const { id, carried } = brief;
    const enemy = enemyOf(scenario, id);
    booksOf(state, id).reckoned = [openingScoreOf(brief), openingScoreOf(enemy)];
    if (!carried) continue;
    Object.assign(sideOf(state, id).points, carried);
    Object.assign(booksOf(state, enemy.id).estimate, carried);
    booksOf(state, id).claimed = carried.objectives;
  }
}

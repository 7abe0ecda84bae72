import { round, sum } from '../../plane.ts';
import type { Ship } from '../../ships/ship.ts';
import type { BattleAccount } from '../events.ts';
import { classOf } from '../force.ts';
import { enemyOf, sideOf } from '../sides.ts';
import type { Campaign, Rulebook } from '../state.ts';
import { tell, type Umpire } from '../umpire.ts';
import { booksOf } from './books.ts';
import { offendAllNeutrals } from './neutrals.ts';
import { totalOf, type Tally } from './tally.ts';

export function isWar({ setup }: Campaign): boolean {
  return setup.scenario.scope === 'war';
}

export function bothSides({ sides }: Campaign): string[] {
  return sides.map(({ id }) => id);
}

/** What a deed is worth: nothing, when no score is kept. */
export function scored({ options }: Campaign, points: number): number {
  return options.noScore || points === 0 ? 0 : round(points, 1);
}

function add(tally: Tally, head: keyof Tally, points: number): void {
  if (points !== 0) tally[head] = round((tally[head] ?? 0) + points, 1);
}

export function award(state: Campaign, side: string, head: keyof Tally, points: number): void {
  add(sideOf(state, side).points, head, scored(state, points));
}

/** A side learns that its enemy has scored, or will. */
export function concede(state: Campaign, side: string, head: keyof Tally, points: number): void {
  add(booksOf(state, side).estimate, head, scored(state, points));
}

/** For what is done in the sight of both sides. */
export function awardOpenly(
  state: Campaign,
  side: string,
  head: keyof Tally,
  points: number,
): void {
  award(state, side, head, points);
  concede(state, enemyOf(state.setup.scenario, side).id, head, points);
}

/** WAR-3: in a war, only so much of a week's trade points counts in full. */
export function tradeWorth(state: Campaign, side: string, points: number): number {
  if (points <= 0 || !isWar(state)) return scored(state, points);
  const { fullPointsAWeek, shareBeyond } = state.setup.house.war.trade;
  const inFull = Math.min(
    points,
    Math.max(0, fullPointsAWeek - booksOf(state, side).weekTradePoints),
  );
  return scored(state, inFull + (points - inFull) * shareBeyond);
}

/** Gives the points that were scored. */
export function awardTrade(state: Campaign, side: string, points: number): number {
  const worth = tradeWorth(state, side, points);
  const books = booksOf(state, side);
  if (worth > 0) books.weekTradePoints = round(books.weekTradePoints + worth, 1);
  award(state, side, 'shipping', worth);
  return worth;
}

/** WAR-3: a ship is worth her tonnage. Damage earns part of that, and sinking her earns the rest. */
export function pointsForHarm(rulebook: Rulebook, ship: Ship, hullDamage: number): number {
  const { tonsPerPoint, damageShare } = rulebook.house.score;
  const earned = hullDamage >= 1 ? 1 : hullDamage * damageShare;
  const share = earned - ship.condition.hullDamage * damageShare;
  return (share * classOf(rulebook, ship).displacementT) / tonsPerPoint;
}

/** WAR-3, NSH-2: the points of a battle, and what neutrals make of its fire on the shore. */
export function scoreBattle(umpire: Umpire, account: BattleAccount): void {
  for (const { side, points, opinion } of account.sides) {
    award(umpire.state, side, 'warships', points);
    offendAllNeutrals(umpire, side, opinion);
  }
}

export function neutralPointsOf(state: Campaign, side: string): number {
  if (state.options.noOpinion) return 0;
  const opinion = sum(Object.values(sideOf(state, side).opinion));
  return scored(state, opinion / state.setup.house.score.opinionPerPoint);
}

/** A side's score as it stands, and what it believes the enemy's to be. Both have their handicaps. */
export function standingsOf(state: Campaign, side: string): { own: number; enemy: number } {
  const { scenario } = state.setup;
  const [first, second] = scenario.sides;
  const [own, enemy] = first.id === side ? [first, second] : [second, first];
  const points = totalOf(sideOf(state, side).points) + neutralPointsOf(state, side);
  return {
    own: scored(state, points + own.handicap),
    enemy: scored(state, totalOf(booksOf(state, side).estimate) + enemy.handicap),
  };
}

/** Writes the score in each side's log if it has moved, so that it can be plotted. */
export function reckonScores(umpire: Umpire): void {
  const { state } = umpire;
  if (state.options.noScore) return;
  for (const { id, points } of state.sides) {
    const books = booksOf(state, id);
    const { own, enemy } = standingsOf(state, id);
    if (books.reckoned[0] === own && books.reckoned[1] === enemy) continue;
    books.reckoned = [own, enemy];
    const neutrals = neutralPointsOf(state, id);
    tell(umpire, [id], { kind: 'score-reckoned', own: points, neutrals, total: own, enemy });
  }
}

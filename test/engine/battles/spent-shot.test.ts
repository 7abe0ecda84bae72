import { describe, expect, it } from 'vitest';
import { frigateResolver } from '../../../electron/engine/battles/frigate/resolver.ts';
import { outfitOf } from '../../../electron/engine/battles/outfit.ts';
import { fightOut } from '../../../electron/engine/battles/resolver.ts';
import { skirmishResolver } from '../../../electron/engine/battles/skirmish/resolver.ts';
import { keyedDice } from '../../../electron/engine/dice/dice.ts';
import { sum } from '../../../electron/engine/plane.ts';
import { meeting } from './frigate/captain/actions.ts';

/** Two brigs fight it out, the first with so many rounds left for each gun. */
function duel(rules: 'frigate' | 'skirmish', roundsAGun: number) {
  const dice = keyedDice('spent shot');
  const contact = meeting(['cruizer-1797'], ['cruizer-1797'], dice);
  const { shipClass, condition } = contact.sides[0].ships[0]!;
  const { rounds } = outfitOf(shipClass);
  condition.roundsFired = shipClass.batteries.map(
    ({ count }, at) => rounds[at]! - count * roundsAGun,
  );
  const { outcome, replay } =
    rules === 'frigate'
      ? fightOut(frigateResolver, contact, dice)
      : fightOut(skirmishResolver, contact, dice);
  const guns = replay.ships[0]!.under?.skirmish?.guns ?? [];
  const fired = replay.turns.flatMap(({ under }) => [
    ...(under?.frigate?.volleys.filter(({ ship }) => ship === 0).map(() => 0) ?? []),
    ...(under?.skirmish?.shots ?? [])
      .filter(({ ship, gun }) => ship === 0 && guns[gun]!.mount !== 'rail')
      .map(({ gun }) => gun),
  ]);
  const left = sum(rounds) - sum(outcome.sides[0].ships[0]!.condition.roundsFired);
  const mostByOne = Math.max(0, ...fired.map((gun) => fired.filter((by) => by === gun).length));
  return { mostByOne, left, brought: sum(rounds) - sum(condition.roundsFired) };
}

describe.each([
  ['frigate', 2],
  ['skirmish', 1],
] as const)('HND-1, under the %s rules', (rules, shotsARound) => {
  it('a ship with no shot does not fire', () => {
    expect(duel(rules, 0)).toEqual({ mostByOne: 0, left: 0, brought: 0 });
  });

  it('one with a round for each gun fires no more, and it is counted', () => {
    const { mostByOne, left, brought } = duel(rules, 1);
    expect(mostByOne).toBe(shotsARound);
    expect(left).toBeGreaterThanOrEqual(0);
    expect(left).toBeLessThan(brought);
  });
});

/** How often each total comes up. The ways are counted in whole numbers, so no tail is lost. */
import { Refusal } from '../refusal.ts';
import {
  eachDie,
  endsOf,
  extentOf,
  worthOf,
  type DiceExpression,
  type Die,
} from './dice-expression.ts';

/** 100d100 has 9,901. */
export const MOST_TOTALS = 10_000;

export interface Distribution {
  least: number;
  /** The chance of each total, from `least` upward. */
  chances: number[];
}

export function refuseIfTooWide(dice: DiceExpression): void {
  const { least, most } = extentOf(dice);
  if (most - least >= MOST_TOTALS) {
    throw new Refusal('A table’s dice can span at most 10,000 totals.');
  }
}

/** `ways` begins at the lowest total, before the die is added and after. */
function withDie(ways: readonly bigint[], die: Die): bigint[] {
  const { least, most } = endsOf(die);
  const next = new Array<bigint>(ways.length + most - least).fill(0n);
  if (die.reading === 'average') {
    for (let face = 1; face <= die.sides; face++) {
      const step = worthOf(die, face) - least;
      ways.forEach((count, place) => (next[place + step] = (next[place + step] ?? 0n) + count));
    }
    return next;
  }
  // The faces are evenly spaced, so each total is a running sum over the last `sides` of them.
  const step = Math.abs(die.times);
  const at = (list: readonly bigint[], place: number): bigint =>
    place < 0 ? 0n : (list[place] ?? 0n);
  for (let place = 0; place < next.length; place++) {
    next[place] = at(next, place - step) + at(ways, place) - at(ways, place - step * die.sides);
  }
  return next;
}

/** With no modifier: the swing is left out. */
export function distributionOf(dice: DiceExpression): Distribution {
  refuseIfTooWide(dice);
  const ways = eachDie(dice).reduce(withDie, [1n]);
  const all = Number(ways.reduce((total, count) => total + count));
  return {
    least: extentOf(dice).least + dice.swing,
    chances: ways.map((count) => Number(count) / all),
  };
}

/** Every total that can come up, under any modifier that the swing allows, in order. */
export function totalsOf(dice: DiceExpression): number[] {
  refuseIfTooWide(dice);
  const { least, most } = extentOf(dice);
  const all = Array.from({ length: most - least + 1 }, (_, place) => least + place);
  if (eachDie(dice).every(({ times }) => Math.abs(times) === 1)) return all;
  const { chances } = distributionOf(dice);
  let lastThrown = -Infinity;
  return all.filter((_, place) => {
    if ((chances[place] ?? 0) > 0) lastThrown = place;
    return place - lastThrown <= 2 * dice.swing;
  });
}

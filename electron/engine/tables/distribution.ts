/** How often each total comes up. The ways are counted in whole numbers, so no tail is lost. */
import { sum } from '../plane.ts';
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

/** Which totals can be had once one of so many evenly spaced numbers is added. */
function spread(reached: readonly boolean[], count: number, step: number): boolean[] {
  const stepsSince: number[] = [];
  for (let place = 0; place < reached.length + (count - 1) * step; place++) {
    const before = place < step ? count : (stepsSince[place - step] ?? count);
    stepsSince.push(reached[place] ? 0 : before + 1);
  }
  return stepsSince.map((steps) => steps < count);
}

/** Every total that can come up, under any modifier that the swing allows, in order. */
export function totalsOf(dice: DiceExpression): number[] {
  refuseIfTooWide(dice);
  const { least } = extentOf(dice);
  const widthOf = (die: Die): number => endsOf(die).most - endsOf(die).least;
  const all = eachDie(dice);
  const plainWidth = sum(all.filter(({ times }) => Math.abs(times) === 1).map(widthOf));
  const reached = all
    .filter(({ times }) => Math.abs(times) !== 1)
    .reduce(
      (so, die) => spread(so, widthOf(die) / Math.abs(die.times) + 1, Math.abs(die.times)),
      new Array<boolean>(plainWidth + 2 * dice.swing + 1).fill(true),
    );
  return reached.map((_, place) => least + place).filter((_, place) => reached[place]);
}

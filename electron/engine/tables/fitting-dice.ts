/** Which dice a table's rows were written for. */
import { extentOf, parseDice, plainDice, type DiceExpression } from './dice-expression.ts';
import { MOST_TOTALS } from './distribution.ts';
import { faultsOf } from './problems.ts';
import type { Range } from './ranges.ts';

const USUAL_SIDES = [6, 10, 20, 12, 8, 4, 100, 3, 2, 1000];
const DIGIT_DICE = ['d66', 'd666', 'd44', 'd88'];
const MOST_COUNT = 10;
const MOST_SWING = 10;
const MOST_TRIED = 8;

/** How unlikely each thing is, in dice that someone meant. */
const COSTS = {
  otherCount: 1,
  otherSides: 3,
  /** A d7 is seldom misprinted, but often meant by a list of seven. */
  oddSides: { named: 3, unnamed: 1 },
  eachDie: 0.1,
  plus: 2,
  swing: 1,
  eachOfSwing: 0.4,
  /** For each total past the number at which an open row begins. */
  overshoot: 0.3,
};
/** Past this, the heading is more likely right and the rows wrong. */
const MOST_COST_OF_A_MISPRINT = 4.5;

interface Written {
  low: number;
  high: number;
  openBelow: boolean;
  openAbove: boolean;
}

function writtenIn(rows: readonly Range[]): Written {
  const numbers = rows.flatMap(({ from, to }) => [from, to]).filter((end) => end !== null);
  return {
    low: Math.min(...numbers),
    high: Math.max(...numbers),
    openBelow: rows.some(({ from }) => from === null),
    openAbove: rows.some(({ to }) => to === null),
  };
}

/** The dice as they are, and shifted and widened to run from the lowest row to the highest. */
function stretched(dice: DiceExpression, { low, high }: Written): DiceExpression[] {
  const { least, most } = extentOf(dice);
  const swing = (high - low - (most - least)) / 2;
  if (!Number.isInteger(swing) || swing < 0 || swing > MOST_SWING) return [dice];
  const plus = low - least + swing;
  return plus === 0 && swing === 0 ? [dice] : [dice, { terms: dice.terms, plus, swing }];
}

function spans(dice: DiceExpression, { low, high, openBelow, openAbove }: Written): boolean {
  const { least, most } = extentOf(dice);
  if (most - least >= MOST_TOTALS) return false;
  return (openBelow ? least <= low : least === low) && (openAbove ? most >= high : most === high);
}

function costOf(dice: DiceExpression, written: Written, named: DiceExpression | null): number {
  const [{ count, sides } = { count: 0, sides: 0 }] = dice.terms;
  const oddSides = COSTS.oddSides[named ? 'named' : 'unnamed'];
  const [was] = named?.terms ?? [];
  const { least, most } = extentOf(dice);
  return (
    (was && was.count !== count ? COSTS.otherCount : 0) +
    (was && was.sides !== sides ? COSTS.otherSides : 0) +
    (USUAL_SIDES.includes(sides) || was?.sides === sides ? 0 : oddSides) +
    count * COSTS.eachDie +
    (dice.plus === 0 || dice.plus === named?.plus ? 0 : COSTS.plus) +
    (dice.swing === 0 ? 0 : COSTS.swing + dice.swing * COSTS.eachOfSwing) +
    (written.low - least + most - written.high) * COSTS.overshoot
  );
}

function misfitsOf(dice: DiceExpression, rows: readonly Range[]): number {
  return faultsOf(dice, rows).filter(({ kind }) => kind !== 'overlap').length;
}

/**
 * Of all dice that run from the lowest row to the highest, those that leave the fewest faults, and
 * then the plainest, or the nearest to the dice that were named. Null if none is better than those.
 */
export function fittingDice(
  rows: readonly Range[],
  named: DiceExpression | null,
): DiceExpression | null {
  const written = writtenIn(rows);
  if (!(written.low <= written.high)) return null;
  const allSides = new Set([...USUAL_SIDES, ...(named?.terms ?? []).map(({ sides }) => sides)]);
  const counts = Array.from({ length: MOST_COUNT }, (_, place) => place + 1);
  const tried = [
    ...(named ? [{ terms: named.terms, plus: 0, swing: 0 }] : []),
    ...counts.flatMap((count) => [...allSides].map((sides) => plainDice(count, sides))),
    ...DIGIT_DICE.map(parseDice),
    plainDice(1, written.high - written.low + 1),
  ]
    .flatMap((dice) => stretched(dice, written))
    .filter((dice) => spans(dice, written))
    .map((dice) => ({ dice, cost: costOf(dice, written, named) }))
    .filter(({ cost }) => !named || cost <= MOST_COST_OF_A_MISPRINT)
    .sort((a, b) => a.cost - b.cost)
    .slice(0, MOST_TRIED);
  const [best] = tried
    .map(({ dice }) => ({ dice, misfits: misfitsOf(dice, rows) }))
    .sort((a, b) => a.misfits - b.misfits);
  return best && (!named || best.misfits < misfitsOf(named, rows)) ? best.dice : null;
}

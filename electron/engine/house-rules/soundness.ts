/** What must hold between the values of a table, for the rules to be sure of playing on. */
import { vesselTable } from '../campaign/encounters/square.ts';
import { sum } from '../plane.ts';
import { Refusal } from '../refusal.ts';
import { valueAt } from '../tables/edits.ts';
import { USUAL_OPTIONS } from '../tables/options.ts';
import { rangeInWords } from '../tables/ranges.ts';
import type { Books } from './books.ts';
import type { RuleTable } from './catalogue.ts';
import { within } from './checking.ts';
import { modifierTotals, throwChances } from './odds.ts';
import { diceOf, rolledAt, type RolledTable } from './rolled.ts';

/** A cup gives up after 200 throws. At one in six, that is less likely than 1 in 10¹⁵. */
const LEAST_CHANCE = 1 / 6;
const NOISE = 1e-9;

function refuseOverlaps({ rows }: RolledTable): void {
  for (const [place, row] of rows.entries()) {
    const next = rows[place + 1];
    if (!next || next.from > row.to) continue;
    const shared = rangeInWords({ from: next.from, to: Math.min(row.to, next.to) });
    throw new Refusal(`“${row.text}” and “${next.text}” both have ${shared}.`);
  }
}

function refuseStalling(table: RuleTable, rolled: RolledTable, books: Books): void {
  const thrown = throwChances(rolled, table.capped);
  for (const by of modifierTotals(table, books).sort((a, b) => Math.abs(a) - Math.abs(b))) {
    const found = sum(thrown(by)) + NOISE;
    const under = by === 0 ? '' : ` at ${by > 0 ? '+' : '−'}${Math.abs(by)}`;
    const throwing = `${diceOf(rolled)}${under}`;
    if (table.oneDie && found < 1) {
      throw new Refusal(`It is never rolled again, so every throw of ${throwing} needs a row.`);
    }
    if (found < LEAST_CHANCE) {
      throw new Refusal(
        `Fewer than one throw in six of ${throwing} finds a row, so the dice might roll for ever.`,
      );
    }
  }
}

/** ENC-4, ENC-9: the only warship on this table is the enemy's patrol. */
function refuseOddVessels(table: RuleTable, books: Books): void {
  for (const { text, result } of books.tables.vessel.rows) {
    if (
      result.kind === 'warship' &&
      (result.allegiance !== 'hostile' || result.wireless !== 'always')
    ) {
      throw new Refusal(
        `“${text}” is a warship, so she comes from an enemy’s patrol pool: her flag must be hostile, and her wireless always.`,
      );
    }
  }
  const asPrinted = vesselTable(books.tables, { ...USUAL_OPTIONS, vesselDiceAsPrinted: true });
  refuseStalling(table, asPrinted, books);
}

function refuseDisorder({ rising, figures }: RuleTable, books: Books): void {
  const nameOf = (path: string): string => figures.find((each) => each.path === path)?.name ?? '';
  for (const paths of rising) {
    for (const [place, path] of paths.entries()) {
      const next = paths[place + 1];
      if (next === undefined || Number(valueAt(books, next)) > Number(valueAt(books, path)))
        continue;
      throw new Refusal(`“${nameOf(next)}” must be more than “${nameOf(path)}”.`);
    }
  }
}

export function refuseUnsound(table: RuleTable, books: Books): void {
  within(table, () => {
    refuseDisorder(table, books);
    const rolled = table.dice === undefined ? null : rolledAt(books, table.dice);
    if (!rolled || !('rows' in rolled)) return;
    refuseOverlaps(rolled);
    refuseStalling(table, rolled, books);
    if (table.dice === 'tables.vessel') refuseOddVessels(table, books);
  });
}

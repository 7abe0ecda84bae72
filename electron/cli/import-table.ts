import { readFileSync, statSync } from 'node:fs';
import { Command } from 'commander';
import { extentOf, parseDice } from '../engine/tables/dice-expression.ts';
import { examine } from '../engine/tables/mends.ts';
import { highOf, lowOf, rangeInWords, type Range } from '../engine/tables/ranges.ts';
import { fullText, type ReadTable } from '../import/table/read-table.ts';
import { readTableFile, refuseIfTooBig, type ReadTables } from '../import/table/tables.ts';
import { inColumns } from './columns.ts';
import { explained } from './fleet-file.ts';
import { report } from './report.ts';

interface Options {
  json?: boolean;
  column?: string;
}

async function tablesIn(path: string, column?: string): Promise<ReadTables> {
  try {
    refuseIfTooBig(statSync(path).size);
    return await readTableFile(readFileSync(path), column);
  } catch (error) {
    throw explained(path, error);
  }
}

function shown(table: ReadTable): { json: object; text: string } {
  const dice = parseDice(table.dice);
  const { least, most } = extentOf(dice);
  // Both ends are always numbers, so an open one stops where the dice do.
  const ends = (range: Range): object => ({
    from: range.from ?? Math.min(least, highOf(range)),
    to: range.to ?? Math.max(most, lowOf(range)),
    ...(range.from === null && { orLess: true }),
    ...(range.to === null && { orMore: true }),
  });
  const { problems, otherDice } = examine(dice, table.rows);
  const suggestion = otherDice?.dice ?? null;
  const mended = problems.map(({ kind, message, mends, ...range }) => {
    const others = otherDice && kind !== 'overlap' ? [otherDice] : [];
    return {
      kind,
      message,
      ...ends(range),
      mends: [...others, ...mends].map(({ label }) => label),
    };
  });
  const json = {
    title: table.title,
    dice: table.dice,
    rows: table.rows.map(({ from, to, text, footnote, calls }) => ({
      ...ends({ from, to }),
      text,
      footnote,
      calls,
    })),
    problems: mended,
    suggestion,
    notes: table.notes,
    remarks: table.remarks,
  };
  const lines = table.rows.map((row) => [
    rangeInWords(row),
    `${fullText(row)}${row.calls === undefined ? '' : ` → ${row.calls}`}`.trim(),
  ]);
  const text = [
    inColumns([[table.dice, table.title], ...lines]),
    table.notes,
    table.remarks.join('\n'),
    problems
      .flatMap(({ message, mends }) => [message, ...mends.map(({ label }) => `  ${label}`)])
      .join('\n') || 'No problems.',
    suggestion && `The rows suggest ${suggestion}.`,
  ];
  return { json, text: text.filter(Boolean).join('\n\n') };
}

async function showTable(path: string, options: Options): Promise<void> {
  const [table, ...rest] = await tablesIn(path, options.column);
  const [first, others] = [shown(table), rest.map(shown)];
  report(
    options,
    { ...first.json, others: others.map(({ json }) => json) },
    [first, ...others].map(({ text }) => text).join('\n\n\n'),
  );
}

export function importTableCommand(): Command {
  return new Command('table')
    .description('show how a dice table is read')
    .argument('<file>', 'text, Markdown, HTML, CSV, xlsx or Foundry VTT JSON')
    .option('--column <heading>', 'read only this one of several result columns')
    .option('--json', 'print one JSON value')
    .action(showTable);
}

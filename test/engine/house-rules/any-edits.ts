/** Seeded edits of every table, as wild as the editor allows. */
import type { Setup } from '../../../electron/engine/campaign/state.ts';
import { Cup } from '../../../electron/engine/dice/cup.ts';
import { keyedDice } from '../../../electron/engine/dice/dice.ts';
import { booksInForce } from '../../../electron/engine/house-rules/books.ts';
import { ruleTables, type RuleTable } from '../../../electron/engine/house-rules/catalogue.ts';
import { editsAfter, rulebookUnder } from '../../../electron/engine/house-rules/editing.ts';
import type { Field } from '../../../electron/engine/house-rules/fields.ts';
import { rolledAt } from '../../../electron/engine/house-rules/rolled.ts';
import { refuseUnsound } from '../../../electron/engine/house-rules/soundness.ts';
import { Refusal } from '../../../electron/engine/refusal.ts';

export type Leaning = 'least' | 'most' | 'any';

function anyValue(field: Field, cup: Cup, leaning: Leaning): unknown {
  if (field.kind === 'words') return '<b>Words</b>';
  if (field.kind === 'choice') return field.choices[cup.draw('choice', [...field.choices.keys()])];
  const between = cup.drawBetween('value', field.least, field.most);
  const within = field.whole ? Math.round(between) : between;
  return leaning === 'any' ? cup.draw('end', [field.least, field.most, within]) : field[leaning];
}

function anyRolled(table: RuleTable, setup: Setup, cup: Cup): unknown {
  const rolled = rolledAt(booksInForce(setup), table.dice!);
  const sides = cup.draw('sides', [2, 6, 10, 20, 100]);
  if (!('rows' in rolled)) {
    const from = cup.draw('from', [1, 2, sides]);
    return { ...rolled, sides, from, to: cup.draw('to', [from - 1, from, sides]) };
  }
  const count = table.oneDie ? 1 : cup.draw('count', [1, 2, 3]);
  const ends = [cup.draw('low', [-90, -90, count]), count + 1, count * sides + 1, 400];
  const rows = ends.slice(1).map((next, place) => {
    const fields = table.result.map(({ key, field }) => [
      key,
      anyValue(field, cup.part(`${place}${key}`), 'any'),
    ]);
    const result = fields[0]![0] === '' ? fields[0]![1] : Object.fromEntries(fields);
    return { from: ends[place], to: next - 1, text: `Row ${place}`, result };
  });
  return { count, sides, rows };
}

/** Each table is changed, and put back if its change is refused. */
export function anyEdits(setup: Setup, seed: string, leaning: Leaning): Record<string, unknown> {
  const changes: Record<string, unknown> = {};
  for (const table of ruleTables().filter(({ fixed }) => !fixed)) {
    const cup = new Cup(keyedDice(seed), table.id);
    if (table.dice) changes[table.dice] = anyRolled(table, setup, cup);
    for (const { path, field } of table.figures)
      changes[path] = anyValue(field, cup.part(path), leaning);
  }
  for (let sound = false; !sound;) {
    const books = booksInForce(rulebookUnder(setup, editsAfter(setup, changes)));
    sound = true;
    for (const table of ruleTables()) {
      try {
        refuseUnsound(table, books);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        const paths =
          table.dice! in changes ? [table.dice!] : table.figures.map(({ path }) => path);
        for (const path of table.rising.length > 0 && !table.dice ? table.rising.flat() : paths)
          delete changes[path];
        sound = false;
      }
    }
  }
  return changes;
}

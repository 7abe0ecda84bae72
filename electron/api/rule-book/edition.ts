/** The rule book as one campaign has it: what applies there, in that campaign's words. */
import { z } from 'zod';
import underSail from '../../../assets/rules/under-sail.json' with { type: 'json' };
import { voiced, wordsOf, type Voiced } from '../../engine/campaign/lexicon/lexicon.ts';
import { meansOf } from '../../engine/campaign/lexicon/means.ts';
import type { Setup } from '../../engine/campaign/state.ts';
import { ruleTables } from '../../engine/house-rules/catalogue.ts';
import { isInScope } from '../../engine/house-rules/scope.ts';
import type { Options } from '../../engine/tables/options.ts';
import { RULE_SETS, type Rule, type RuleSet } from '../rules.ts';
import { shownTables, type ShownTable } from './shown.ts';

const rewordingSchema = z.strictObject({
  /** By the whole of a title, label or option as the book has it. */
  headings: z.record(z.string(), z.string()),
  /** The paths of figures that no rule reads there. */
  idle: z.array(z.string()),
});
type Rewording = z.infer<typeof rewordingSchema>;

export const REWORDINGS: Voiced<Rewording> = {
  steam: { headings: {}, idle: [] },
  sail: rewordingSchema.parse(underSail),
};

function headingIn(setup: Setup, heading: string): string {
  const { headings } = voiced(setup, REWORDINGS);
  return (Object.hasOwn(headings, heading) ? headings[heading] : undefined) ?? heading;
}

function ruleIn(setup: Setup, rule: Rule): Rule {
  const { voice } = wordsOf(setup);
  return {
    ...rule,
    title: headingIn(setup, rule.title),
    clauses: rule.clauses
      .filter((clause) => isInScope(clause, meansOf(setup)))
      .map(({ sail, ...clause }) => ({
        ...clause,
        text: { steam: null, sail }[voice] ?? clause.text,
      })),
    options: rule.options.map(({ name, text }) => ({ name, text: headingIn(setup, text) })),
  };
}

/** A file of one battle keeps every set, since it may be of either age. */
export function ruleSetsIn(setup: Setup): RuleSet[] {
  const has = meansOf(setup);
  return RULE_SETS.filter((set) => setup.room !== undefined || isInScope(set, has)).map((set) => ({
    ...set,
    title: headingIn(setup, set.title),
    rules: set.rules.filter((rule) => isInScope(rule, has)).map((rule) => ruleIn(setup, rule)),
  }));
}

function tableIn(setup: Setup, table: ShownTable): ShownTable {
  const { idle } = voiced(setup, REWORDINGS);
  const heading = (text: string): string => headingIn(setup, text);
  const { title, figures, grid } = table;
  return {
    ...table,
    title: heading(title),
    figures: figures
      .filter(({ path }) => !idle.includes(path))
      .map(({ field, name, ...figure }) => {
        const label = heading(field.label);
        const row = grid?.rows.find(({ cells }) => cells.includes(figure.path));
        const called = row ? `${heading(row.label)}: ${label.toLowerCase()}` : label;
        const isSame = label === field.label && (!row || heading(row.label) === row.label);
        return { ...figure, name: isSame ? name : called, field: { ...field, label } };
      }),
    grid: grid && {
      columns: grid.columns.map(heading),
      rows: grid.rows.map(({ label, cells }) => ({ label: heading(label), cells })),
    },
  };
}

export function tablesIn(setup: Setup, options: Options): ShownTable[] {
  const rules = new Set(ruleSetsIn(setup).flatMap((set) => set.rules.map(({ id }) => id)));
  const listed = ruleTables().filter(
    (table) => rules.has(table.rule) && isInScope(table, meansOf(setup)),
  );
  return shownTables(setup, options, listed).map((table) => tableIn(setup, table));
}

/** The rule book as one campaign has it: what applies there, in that campaign's words. */
import { voiced, wordsOf } from '../../engine/campaign/lexicon/lexicon.ts';
import { meansOf } from '../../engine/campaign/lexicon/means.ts';
import type { Setup } from '../../engine/campaign/state.ts';
import { ruleTables } from '../../engine/house-rules/catalogue.ts';
import { figureNameIn, headingIn, REWORDINGS } from '../../engine/house-rules/rewording.ts';
import { isInScope } from '../../engine/house-rules/scope.ts';
import type { Options } from '../../engine/tables/options.ts';
import { RULE_SETS, type Rule, type RuleSet } from '../rules.ts';
import { shownTables, type ShownTable } from './shown.ts';

/** It is printed with the steam rules, but it and its option hold in any campaign. */
const FIGHTING_A_CONTACT = 'HND-2';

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
  const kept = RULE_SETS.filter((set) => setup.room !== undefined || isInScope(set, has));
  const homeless = RULE_SETS.filter((set) => !kept.includes(set))
    .flatMap(({ rules }) => rules)
    .filter(({ id }) => id === FIGHTING_A_CONTACT);
  return kept.map((set) => ({
    ...set,
    title: headingIn(setup, set.title),
    rules: [...set.rules, ...(set.id === 'campaign' ? homeless : [])]
      .filter((rule) => isInScope(rule, has))
      .map((rule) => ruleIn(setup, rule)),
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
      .map((figure) => ({
        ...figure,
        name: figureNameIn(setup, grid, figure),
        field: { ...figure.field, label: heading(figure.field.label) },
      })),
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

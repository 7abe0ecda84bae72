import type { Rule, RuleSet, ShownTable } from '../../electron/api/types.ts';

export interface Find {
  rule: Rule;
  /** Null if it is the rule itself that was found. */
  table: ShownTable | null;
  /** The line that has the most of the words. */
  line: string | null;
}

function plain(text: string): string {
  return text.toLowerCase().replace(/[‘’]/g, "'").replace(/[–−]/g, '-');
}

function linesOf({ dice, figures }: ShownTable): string[] {
  return [
    ...(dice?.rows.map(({ range, text }) => `${range}: ${text}`) ?? []),
    ...figures.map(({ name, inWords }) => `${name}: ${inWords}`),
  ];
}

/** Whatever has all of the words. Those that have them in their titles come first. */
export function search(query: string, sets: RuleSet[], tables: ShownTable[]): Find[] {
  const words = plain(query).split(/\s+/).filter(Boolean);
  const count = (text: string): number => words.filter((word) => plain(text).includes(word)).length;
  const weighed = (find: Omit<Find, 'line'>, title: string, lines: string[]): [Find, number][] => {
    if (count([title, ...lines].join(' ')) < words.length) return [];
    const [line] = lines.filter(count).sort((a, b) => count(b) - count(a));
    return [[{ ...find, line: line ?? null }, count(title)]];
  };
  const finds = sets
    .flatMap(({ rules }) => rules)
    .flatMap((rule) => [
      ...weighed({ rule, table: null }, `${rule.id} ${rule.title}`, [
        ...rule.clauses.flatMap(({ text, reason }) => (reason ? [text, reason] : text)),
        ...rule.options.map(({ text }) => text),
      ]),
      ...tables
        .filter((table) => table.rule === rule.id)
        .flatMap((table) => weighed({ rule, table }, `${rule.id} ${table.title}`, linesOf(table))),
    ]);
  return finds.sort(([, a], [, b]) => b - a).map(([find]) => find);
}

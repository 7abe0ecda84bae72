import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { OPTIONS, RULE_SETS } from '../../../electron/api/rules.ts';
import { inshoreTablesSchema } from '../../../electron/engine/battles/frigate/inshore/tables.ts';
import { frigateTablesSchema } from '../../../electron/engine/battles/frigate/tables.ts';
import { skirmishTablesSchema } from '../../../electron/engine/battles/skirmish/tables.ts';
import { nearshoreSchema } from '../../../electron/engine/battles/steam/inshore/tables.ts';
import { steamTablesSchema } from '../../../electron/engine/battles/steam/tables.ts';
import { tabletopTablesSchema } from '../../../electron/engine/battles/tabletop/tables.ts';
import { RULEBOOK, setupOf } from '../../../electron/engine/campaign/setup.ts';
import { booksInForce } from '../../../electron/engine/house-rules/books.ts';
import { pathsOf, ruleTables } from '../../../electron/engine/house-rules/catalogue.ts';
import { faultIn } from '../../../electron/engine/house-rules/fields.ts';
import { refuseUnsound } from '../../../electron/engine/house-rules/soundness.ts';
import { valueAt, withEdits } from '../../../electron/engine/tables/edits.ts';
import { encounterTablesSchema } from '../../../electron/engine/tables/encounter-tables.ts';
import { houseTablesSchema } from '../../../electron/engine/tables/house-tables.ts';
import { REFERENCE_PATH, ruleReference } from '../../../scripts/rules/reference.ts';

/** With the captains of 1808, who have figures that those of 1905 lack. */
const BOOKS = withEdits(booksInForce(RULEBOOK), {
  'house.fleet.traits': setupOf('gunboat-war-1808').house.fleet.traits,
});
const RULES = RULE_SETS.flatMap(({ rules }) => rules);
const FIGURES = ruleTables().flatMap(({ fixed, figures }) => (fixed ? [] : figures));

/** Numbers that are no figures of a rule. */
const UNLISTED = [
  // The same tables, where a battle keeps them.
  /^steam\.nearshore\./,
  // Places, and the margins by which the program pilots a ship.
  /\.(stations|calms\.waters)\.|^nearshore\.(admiral|coast|objective)\./,
  // Where a row of a grid begins, which its label gives.
  /\.\d\.(year|fromYear|fromMm|fromYd|underSize|fromAttack|fromShare)$|byTonnage\.3\.fromT/,
  // What stands for none, or is never read.
  /ByLevel\.0$|\.none(\.|$)|torpedoes\.hit\.|conducts\.(hunt\.(prizes|hunted|collier)|lie low\.prizes)$/,
];

function numbersIn(value: unknown, path: string): string[] {
  if (typeof value === 'number') return [path];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, each]) =>
    numbersIn(each, path ? `${path}.${key}` : key),
  );
}

it('gives the reason for every ruling, and for nothing else', () => {
  const wrong = RULES.filter(({ clauses }) =>
    clauses.some(({ origin, reason }) => (origin === 'ruling') !== Boolean(reason)),
  );
  expect(wrong.map(({ id }) => id)).toEqual([]);
});

it('puts every table and option under a rule, and claims no origin that the rule lacks', () => {
  for (const { id, rule, origins, dice } of ruleTables()) {
    const clauses = RULES.find((each) => each.id === rule)?.clauses ?? [];
    expect(
      clauses.map(({ origin }) => origin),
      id,
    ).toEqual(expect.arrayContaining(origins));
    if (dice) expect(valueAt(BOOKS, `${dice}.rule`), id).toBe(rule);
  }
  expect(new Set(ruleTables().map(({ id }) => id)).size).toBe(ruleTables().length);
  expect(RULES.flatMap(({ options }) => options)).toHaveLength(Object.keys(OPTIONS).length);
});

it('lists every number that the rules play by', () => {
  const listed = ruleTables().flatMap(pathsOf);
  const unlisted = numbersIn(BOOKS, '').filter(
    (path) =>
      !UNLISTED.some((pattern) => pattern.test(path)) &&
      !listed.some((each) => path === each || path.startsWith(`${each}.`)),
  );
  expect(unlisted).toEqual([]);
});

it('would accept every original as an edit', () => {
  const faulty = FIGURES.filter(({ path, field }) => faultIn(field, valueAt(BOOKS, path)));
  expect(faulty.map(({ path }) => path)).toEqual([]);
  for (const table of ruleTables()) expect(() => refuseUnsound(table, BOOKS)).not.toThrow();
});

it.each(['least', 'most'] as const)(
  'allows no figure that its schema forbids, at the %s',
  (end) => {
    const ends = FIGURES.flatMap(({ path, field }) =>
      field.kind === 'number' ? [[path, field[end]]] : [],
    );
    const books = withEdits(BOOKS, Object.fromEntries(ends));
    const issues = [
      encounterTablesSchema.safeParse(books.tables),
      houseTablesSchema.safeParse(books.house),
      steamTablesSchema.safeParse(books.steam),
      nearshoreSchema.safeParse(books.nearshore),
      frigateTablesSchema.safeParse(books.frigate),
      skirmishTablesSchema.safeParse(books.skirmish),
      inshoreTablesSchema.safeParse(books.frigateInshore),
      tabletopTablesSchema.safeParse(books.tabletop),
    ].flatMap(({ error }) => error?.issues ?? []);
    expect(issues.map(({ path }) => path.join('.'))).toEqual([]);
  },
);

it('has written the manual’s reference from the same data', () => {
  const stale = readFileSync(REFERENCE_PATH, 'utf8') !== ruleReference();
  expect(stale, 'docs/rules.md is stale: run `npm run rules`').toBe(false);
});

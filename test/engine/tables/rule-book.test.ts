import { describe, expect, it } from 'vitest';
import { readdirSync, readFileSync } from 'node:fs';
import { RULE_SETS } from '../../../electron/api/rules.ts';
import { simulate } from '../../../electron/engine/campaign/simulation.ts';

const [encounters, campaign, , nearshore] = RULE_SETS.map(({ rules }) => rules);
const RULES = RULE_SETS.flatMap(({ rules }) => rules);

/** Every roll takes its rule from a table, or from a literal in the engine. */
function ruleIdsIn(folder: string): string[] {
  const root = new URL(`../../../${folder}/`, import.meta.url);
  return readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.(json|ts)$/.test(name))
    .flatMap((name) => [
      ...readFileSync(new URL(name, root), 'utf8').matchAll(/rule"?: ["']([^"']+)/g),
    ])
    .map(([, id]) => id ?? '');
}

describe('the rule book', () => {
  const ids = RULES.map(({ id }) => id);

  it('has one entry for every rule that a roll can carry', () => {
    const rolled = simulate('breakout-1905', 'rules').events.flatMap(({ rolls }) =>
      rolls.map(({ rule }) => rule),
    );
    const listed = [...ruleIdsIn('assets/tables'), ...ruleIdsIn('electron/engine')];
    expect(listed).toEqual(expect.arrayContaining([...new Set(rolled), 'ENC-6', 'STM-6']));
    expect(listed.filter((id) => !ids.includes(id))).toEqual([]);
    expect(new Set(ids).size).toBe(ids.length);
  });

  it('marks each encounter and wireless rule with its origins', () => {
    const origins = encounters.map(({ id, clauses }) => [
      id,
      [...new Set(clauses.map(({ origin }) => origin))].join(' '),
    ]);
    expect(Object.fromEntries(origins)).toEqual({
      'ENC-1': 'published',
      'ENC-2': 'published ruling',
      'ENC-3': 'ruling',
      'ENC-4': 'published ruling house',
      'ENC-5': 'house',
      'ENC-6': 'published ruling',
      'ENC-7': 'published ruling house',
      'ENC-8': 'published house',
      'ENC-9': 'house',
      'ENC-10': 'house',
      'ENC-11': 'published house',
      'WIR-1': 'published',
      'WIR-2': 'published',
      'WIR-3': 'published ruling',
      'WIR-4': 'published ruling',
      'WIR-5': 'house',
      'WIR-6': 'house',
    });
  });

  it('marks each nearshore rule with its origins', () => {
    const initials = nearshore.map(({ clauses }) =>
      [...new Set(clauses.map(({ origin }) => origin[0]))].join(''),
    );
    expect(initials.join(' ')).toBe('prh prh p ph p prh p prh prh pr prh');
  });

  it('passes off none of the campaign’s rules as an author’s', () => {
    const origins = campaign.flatMap(({ clauses }) => clauses.map(({ origin }) => origin));
    expect(new Set(origins)).toEqual(new Set(['house']));
  });
});

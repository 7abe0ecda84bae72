import { describe, expect, test } from 'vitest';
import { reachOf } from '../../electron/api/role/hand.ts';
import { ruleSetsIn, tablesIn } from '../../electron/api/rule-book/edition.ts';
import { shownTables } from '../../electron/api/rule-book/shown.ts';
import { RULE_SETS } from '../../electron/api/rules.ts';
import { entriesOf } from '../../electron/diary/entries.ts';
import {
  finePoint,
  leaguesInWords,
  standingOf,
} from '../../electron/diary/sailing-log/sea-words.ts';
import { reasonInWords } from '../../electron/diary/tellers/admiralty/reasons.ts';
import { beginCampaign } from '../../electron/engine/campaign/begin.ts';
import { beginningOf, turnsPlayed } from '../../electron/engine/campaign/calendar.ts';
import type { Command } from '../../electron/engine/campaign/commands.ts';
import { rankOf } from '../../electron/engine/campaign/fleet/appointments.ts';
import { effectsOf } from '../../electron/engine/campaign/fleet/traits.ts';
import { meansOf } from '../../electron/engine/campaign/lexicon/means.ts';
import { RULEBOOK, setupOf } from '../../electron/engine/campaign/setup.ts';
import { step } from '../../electron/engine/campaign/step.ts';
import { adoptionOf } from '../../electron/engine/house-rules/adopting.ts';
import { USUAL_OPTIONS } from '../../electron/engine/tables/options.ts';
import { anachronismsIn } from './anachronisms.ts';
import { fact } from './facts.ts';
import { event, exported, faultsIn, linesOf } from './logs.ts';
import { REWORDINGS } from '../../electron/engine/house-rules/rewording.ts';

const setup = setupOf('gunboat-war-1808');
const { scenario } = setup;
const TWELVE_DAYS = 72;

function campaign(unattended: boolean) {
  const begun = beginCampaign({ setup, seed: 'words', side: 'britain', unattended });
  let { state } = begun;
  const entries = entriesOf(begun.events, scenario, state);
  return {
    entries,
    now: () => state,
    play(command: Command) {
      const result = step(state, command);
      if (result.kind !== 'done') throw new Error(`${command.kind} was not done.`);
      entries.push(...entriesOf(result.events, scenario, state));
      state = result.state;
    },
  };
}

describe('twelve days of 1808', () => {
  const { entries, now, play } = campaign(true);
  while (turnsPlayed(now()) < TWELVE_DAYS) play({ kind: 'delegate' });

  test.each(['britain', 'denmark-norway', 'umpire'])('have no later word for %s', (viewer) => {
    const reader = { scenario, entries, viewer, player: 'britain' };
    const log = exported([], { ...reader, dice: true });
    expect(log).toMatch(/leagues/);
    expect(log).toMatch(/strange sail/);
    expect(anachronismsIn(log)).toEqual([]);
    expect(linesOf([], reader).flatMap(faultsIn)).toEqual([]);
  });
});

test.each([
  ['lugger', 'hold on', false],
  ['lugger', 'fight', true],
  ['frigate', 'hold on', true],
] as const)('a %s, when the captain would %s, has a paragraph: %s', (type, stance, isTold) => {
  const sighted = { ...fact('enemy-sighted'), seen: [{ type, count: 1 }], transmitting: false };
  const answer = { kind: 'stance-taken', force: sighted.force, stance, by: 'captain' } as const;
  const at = beginningOf(scenario);
  const events = [sighted, answer, fact('watch-ended')].map((each, place) =>
    event(0, each, { at: at + (place < 2 ? 60 : 240), turn: 1, knownTo: ['britain'] }),
  );
  const entries = entriesOf(events, scenario);
  const log = linesOf([], { scenario, entries, viewer: 'britain', player: 'britain' }).join(' ');
  expect(log.includes(type)).toBe(isTold);
  expect(/small craft/i.test(log)).toBe(!isTold);
});

test('a player’s own words stay as he wrote them', () => {
  const { entries, now, play } = campaign(false);
  const force = now().forces.find(({ side }) => side === 'britain')!;
  play({ kind: 'rename ship', shipId: force.ships[0]!.id, name: 'Coal Scuttle' });
  play({ kind: 'sail', forceId: force.id, waypoints: [], port: 'leith', speedKn: 1 });
  play({ kind: 'advance' });
  const log = exported([], {
    scenario,
    entries,
    viewer: 'britain',
    player: 'britain',
    dice: false,
  });
  expect(log).toContain('under easy sail');
  expect(anachronismsIn(log).join()).toContain('*Coal Scuttle*');
});

test('the umpire of 1808 is offered sailing ships, and refused a steamer', () => {
  const { state } = beginCampaign({ setup, seed: 'words', side: 'umpire' });
  const { designs } = reachOf(state, []);
  expect(designs.find(({ shipClass }) => shipClass === 'victory-1765')?.names).toEqual(['Victory']);
  expect(anachronismsIn(designs.map(({ label }) => label).join('\n'))).toEqual([]);
  const adding = (shipClass: string) =>
    step(state, {
      kind: 'ruling',
      remark: '',
      ruling: { kind: 'add', side: 'britain', name: 'Latecomer', shipClass, to: { port: 'leith' } },
    });
  expect(adding('leda-1800').kind).toBe('done');
  expect(adding('bremen')).toMatchObject({
    reason: expect.stringContaining('another age') as string,
  });
});

describe('the rule book', () => {
  const wordsIn = (id: string) => {
    const own = setupOf(id);
    const rules = ruleSetsIn(own).flatMap((set) => set.rules);
    return [
      ...rules.flatMap(({ title, clauses, options }) => [
        title,
        ...[...clauses, ...options].map(({ text }) => text),
      ]),
      ...tablesIn(own, USUAL_OPTIONS).flatMap(({ title, figures, dice }) => [
        title,
        ...figures.flatMap(({ name, field }) => [name, field.label]),
        ...(dice?.rows.map(({ text }) => text) ?? []),
      ]),
    ].join('\n');
  };

  test('of 1808 has no later word, and that of 1905 has its own', () => {
    // A clause may say what becomes of a word in the printed tables.
    const explains = /^There is no |is read as/;
    const lines = anachronismsIn(wordsIn('gunboat-war-1808'));
    const printed = RULE_SETS.flatMap(({ rules }) => rules)
      .filter(({ id }) => id === 'ENC-4' || id === 'ENC-7')
      .flatMap(({ clauses }) => clauses.filter(({ origin }) => origin !== 'house'))
      .map(({ text }) => text);
    expect(lines.filter((line) => !explains.test(line) && !printed.includes(line))).toEqual([]);
    expect(wordsIn('war-1905')).toContain('Coal, shell and engines');
  });

  test.each([
    ['house.staff.war.spareNm', 33, 'with stores to spare, in a sortie, for… and in a war, for'],
    ['house.fleet.docks.fromEngineDamage', 0.5, '… or from damage aloft of'],
    ['house.fleet.traits.driver.pace', 1.1, 'Carries on sail: her speed'],
  ])('names a change to %s in the words of 1808', (path, value, words) => {
    const { changes } = adoptionOf({ setup, options: USUAL_OPTIONS }, { edits: { [path]: value } });
    expect(changes).toMatchObject([{ differences: [{ what: expect.stringContaining(words) }] }]);
  });

  test.each(['gunboat-war-1808', 'war-1905'])('of %s offers results at once, once', (id) => {
    const options = ruleSetsIn(setupOf(id)).flatMap((set) => set.rules.flatMap((r) => r.options));
    expect(options.filter(({ name }) => name === 'resultsAtOnce')).toHaveLength(1);
  });

  test('never puts its own words in the author’s mouth', () => {
    const clauses = RULE_SETS.flatMap(({ rules }) => rules.flatMap((rule) => rule.clauses));
    expect(clauses.filter(({ origin, sail }) => origin === 'published' && sail)).toEqual([]);
  });

  test('has every heading and figure that a rewording names', () => {
    const book = JSON.stringify([RULE_SETS, shownTables(RULEBOOK, USUAL_OPTIONS)]);
    const { headings, idle } = REWORDINGS.sail;
    expect([...Object.keys(headings), ...idle].filter((key) => !book.includes(`"${key}"`))).toEqual(
      [],
    );
  });
});

test('1808 has none of the means of 1905', () => {
  expect(new Set(Object.values(meansOf(setup)))).toEqual(new Set([false]));
  expect(new Set(Object.values(meansOf(setupOf('war-1905'))))).toEqual(new Set([true]));
});

test.each([
  ['vengeur-1809', 'Captain'],
  ['cruizer-1797', 'Commander'],
  ['archer-1801', 'Lieutenant'],
  ['merchant-brig', 'Mr'],
  ['lougen-1805', 'Premierløjtnant'],
  ['danish-gun-yawl', 'Månedsløjtnant'],
  ['danish-privateer', 'Kaperkaptajn'],
])('%s is commanded by a %s', (classId, rank) => {
  expect(rankOf(setup.classes[classId]!)).toBe(rank);
});

test('a captain of 1808 has the traits of his day', () => {
  const { driver } = setup.house.fleet.traits;
  expect(driver?.name).toBe('Carries on sail');
  expect(effectsOf(driver!, 'sail')).toContain('she makes 6% more way');
});

test('distances, points and tacks are a seaman’s', () => {
  expect([0.3, 5, 6, 28].map(leaguesInWords)).toEqual([
    'three cables',
    'five miles',
    'two leagues',
    'nine leagues',
  ]);
  expect([247, 355].map(finePoint)).toEqual(['west-south-west', 'north']);
  const westerly = { fromDeg: 270, force: 4 };
  expect(standingOf(0, westerly)).toContain('standing to the northward on the larboard tack');
  expect(standingOf(180, westerly)).toContain('standing to the southward on the starboard tack');
  expect(standingOf(270, westerly)).toContain('beating to the westward');
  expect(standingOf(90, { fromDeg: 270, force: 0 })).toContain('lying becalmed');
});

test.each([
  [{ kind: 'routed', danger: 5, least: 5, worst: 5 }, 'nothing to choose'],
  [{ kind: 'routed', danger: 5, least: 0, worst: 5 }, 'always by the safer way'],
  [{ kind: 'routed', danger: 0, least: 0, worst: 5 }, 'nothing was known of the enemy'],
  [{ kind: 'routed', danger: 2, least: 2, worst: 5 }, 'less was to be feared'],
  [{ kind: 'escorting', danger: 8, strength: 4 }, 'odds of 1 to 2 against'],
  [{ kind: 'escorting', danger: 8, strength: 0 }, 'had no escort'],
] as const)('an admiralty explains %o', (reason, words) => {
  expect(reasonInWords(reason)).toContain(words);
});

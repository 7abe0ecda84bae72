/** Whole reports of skirmishes, set beside their replays. */
import { describe, expect, test } from 'vitest';
import { reportOf } from '../../../electron/diary/drawings/battle-report.ts';
import { drawingOf } from '../../../electron/diary/drawings/drawing.ts';
import { svgOf } from '../../../electron/diary/drawings/svg.ts';
import type { HullSheet } from '../../../electron/diary/drawings/types.ts';
import { accountSeenBy } from '../../../electron/diary/tellers/battle-sight.ts';
import { battleReportOf } from '../../../electron/diary/tellers/battles.ts';
import { Cast } from '../../../electron/diary/tellers/sail/cast.ts';
import { courseUnderSail } from '../../../electron/diary/tellers/sail/course.ts';
import { readyMade } from '../../../electron/engine/room/repertory.ts';
import { ANACHRONISM, fought, SLIP, wordsIn } from './actions.ts';

const RESULT = [{ kind: 'fight', rules: 'skirmish', how: 'result' }];
const MOST_WORDS = 520;

describe.each(['skirmish-duel', 'cutting-out', 'becalmed-brig'])('the report of %s', (id) => {
  const actions = ['a', 'b'].map((seed) => fought(readyMade(id), seed, RESULT));
  const peopleIn = ({ replay }) =>
    replay.under.skirmish.figures
      .map((figure, nth) => ({ ...figure, ...replay.turns.at(-1).under.skirmish.figures[nth] }))
      .filter(({ home }) => !replay.ships[home].shore);

  test('is short, in the words of its day, and repeats no sentence', () => {
    for (const words of actions.flatMap(({ prose }) => [prose(0), prose(1)])) {
      expect(words).not.toMatch(ANACHRONISM);
      expect(words).not.toMatch(SLIP);
      expect(words.split(/\s/).length).toBeLessThan(MOST_WORDS);
      const sentences = words.split(/(?<=\.)\s/);
      expect([...new Set(sentences)]).toEqual(sentences);
    }
  });

  test('has every figure who was hurt in the butcher’s bill, and no other', () => {
    for (const { record, report } of actions) {
      const bills = report().losses.filter(({ caption }) => caption.includes('butcher'));
      const listed = bills.flatMap(({ rows }) => rows.flatMap((row) => row[2].split('; ')));
      const hurt = peopleIn(record).filter(({ health }) => health !== 'fit');
      expect(listed.sort()).toEqual(hurt.map(({ name, role }) => `${name}, ${role}`).sort());
    }
  });

  test('draws a hole for each hit on a hull, and a plan with every ship on it', () => {
    for (const { record, report } of actions) {
      const { ships, turns } = record.replay!;
      const { decks = [], plan } = report();
      const hits = turns
        .flatMap(({ under }) => under!.skirmish!.shots)
        .filter(
          ({ hit, section, target }) =>
            hit && section !== 'rigging' && ships[target]?.shore === undefined && ships[target],
        );
      expect(
        (decks as HullSheet[]).flatMap(({ hulls }) => hulls.flatMap(({ holes }) => holes)),
      ).toHaveLength(hits.length);
      const drawn = [
        drawingOf({ kind: 'plan', plan: plan! }),
        ...decks.map((sheet) => drawingOf({ kind: 'decks', sheet })),
      ].map(svgOf);
      expect(drawn.join()).not.toMatch(/NaN|Infinity|undefined/);
      for (const { name } of ships.filter(({ shore }) => !shore)) expect(drawn[0]).toContain(name);
    }
  });

  test('in a campaign, names none of the enemy’s men and pictures none of his ships, but for a prize', () => {
    for (const { account: open, record, scenario } of actions) {
      const account = structuredClone({ ...open, guarded: true as const });
      for (const ship of account.sides[1].ships) ship.fate = 'afloat';
      const report = reportOf({ ...record, account }, { viewer: 'first', player: 'first' })!;
      const told = JSON.stringify([
        report,
        accountSeenBy(account, 'first').highlights,
        battleReportOf(account, { side: 'first', scenario }),
      ]);
      for (const { name } of peopleIn(record).filter(({ side }) => side === 1))
        expect(told).not.toContain(name);
      expect(
        ((report.decks ?? []) as HullSheet[])
          .flatMap(({ hulls }) => hulls)
          .filter(({ own }) => !own),
      ).toEqual([]);
    }
  });
});

describe('a boarding', () => {
  const [surly, hasard] = [
    { side: 'ours', name: 'Surly' },
    { side: 'theirs', name: 'Hasard' },
  ];
  const leader = { side: 'ours', role: 'mate', name: 'Mr Pascoe' };
  const boarded = { minute: 4, kind: 'boarded', who: surly, other: hasard, leader };
  const carried = {
    minute: 12,
    kind: 'lost',
    who: hasard,
    how: 'taken',
    by: surly,
    aground: false,
    byBoat: false,
  };
  const fell = (name) => ({
    minute: 8,
    kind: 'fell',
    who: hasard,
    by: null,
    killed: true,
    to: 'steel',
    hand: leader,
    man: { side: 'theirs', role: 'helmsman', name },
  });
  const told = (...deeds) => wordsIn(courseUnderSail(0, deeds, new Cast('ours', [surly, hasard])));

  test('is told in one breath, by the name of its leader', () => {
    expect(told(boarded, carried)).toMatch(
      /Mr Pascoe .*Hasard.*, and carried her after eight minutes of hard fighting\.$/,
    );
  });

  test('has the fall of an officer before its end', () => {
    expect(told(boarded, fell('Yves Le Goff'), carried)).toMatch(
      /Mr Pascoe .*\. .*Yves Le Goff, the helmsman of Hasard.*\. .*the boarders of Surly\.$/,
    );
    expect(told(fell(null))).toContain('the helmsman of Hasard');
  });
});

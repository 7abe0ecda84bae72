import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { battlePlanOf } from '../../../electron/diary/drawings/battle-plan.ts';
import { reportOf } from '../../../electron/diary/drawings/battle-report.ts';
import { drawingOf } from '../../../electron/diary/drawings/drawing.ts';
import { timesOf } from '../../../electron/diary/drawings/plan-tracks.ts';
import { timeOfDay } from '../../../electron/diary/numbers.ts';
import { asSeenBy } from '../../../electron/engine/battles/as-seen.ts';
import type { Replay } from '../../../electron/engine/battles/replay.ts';
import { steamResolver } from '../../../electron/engine/battles/steam/resolver.ts';
import { seenBy } from '../../../electron/engine/battles/steam/sight.ts';
import { STEAM_TABLES } from '../../../electron/engine/battles/steam/tables.ts';
import type { BattleRecord } from '../../../electron/engine/campaign/events.ts';
import { keyedDice } from '../../../electron/engine/dice/dice.ts';
import { contactOf, type Setting } from '../../engine/battles/contacts.ts';
import { wordsIn } from './shapes.ts';

const BLUE = { viewer: 'blue', player: 'blue' };
const UMPIRE = { viewer: 'umpire', player: 'blue' };

/** Two cruisers against a cruiser and three boats. `inSight` is what the rules let Blue see. */
function fight(seed: string, setting: Setting) {
  const contact = contactOf(['cressy', 'cressy'], ['bremen', 's90', 's90', 's90'], setting);
  const { battle, head, opening } = steamResolver.open(contact);
  const look = () => seenBy(battle, 0, STEAM_TABLES).map(({ place }) => place);
  const [turns, inSight] = [[opening], [look()]];
  while (steamResolver.ending(battle) === null) {
    turns.push(steamResolver.play(battle, keyedDice(seed)));
    inSight.push(look());
  }
  const replay: Replay = { ...head, turns, rescues: [], ending: steamResolver.ending(battle) };
  const sunk = (place: number) =>
    turns.some(({ incidents }) => incidents.some((it) => it.kind === 'sunk' && it.ship === place));
  const sides = ['Blue', 'Red'].map((adjective, side) => ({
    side: adjective.toLowerCase(),
    adjective,
    ships: head.ships
      .map(({ name, type, side: hers }, place) => ({
        ...{ name, type, hers, fate: sunk(place) ? 'sunk' : 'afloat', hitsTaken: 3 + place },
        ...{ hullDamage: 0.25, engineDamage: 0, gunsLost: 0, casualties: 1200 },
      }))
      .filter(({ hers }) => hers === side),
  }));
  const account = { scene: { whereabouts: 'off Texel' }, highlights: [], sides };
  return {
    record: { id: 'battle', replay, account } as unknown as Required<BattleRecord>,
    inSight,
  };
}

const NIGHT: Setting = { light: 'dark', visibilityNm: 1.5, rangeNm: 2.2 };
const FOG: Setting = { visibilityNm: 1, rangeNm: 1.25, red: { aim: 'escape' } };
const MURKY = [fight('a', NIGHT), fight('b', NIGHT), fight('c', FOG)];
const DAYLIGHT = fight('d', { rangeNm: 2 }).record;

function wordsOf(record: BattleRecord, reader = BLUE): string[] {
  return wordsIn(drawingOf({ kind: 'plan', plan: reportOf(record, reader)!.plan! }));
}

describe('a battle as one side saw it', () => {
  test.each(MURKY)(
    'has an enemy only when the rules see her, or she is in the fight (%#)',
    (it) => {
      const { ships, turns } = it.record.replay;
      const struck: number[] = [];
      let unseen = 0;
      for (const [turn, { moves }] of asSeenBy(it.record.replay, 0).turns.entries()) {
        const { salvoes, incidents } = turns[turn];
        const shown = moves.map(({ ship }) => ship).filter((ship) => ships[ship].side === 1);
        const engaged = [...salvoes, ...incidents.filter((each) => 'target' in each)].flatMap(
          (each) => ('shells' in each ? [each.ship, each.target] : [each.target]),
        );
        // A ship that has struck lies where she was seen to, and a lookout may sink in the turn.
        struck.push(...incidents.filter(({ kind }) => kind === 'struck').map(({ ship }) => ship));
        expect(shown).toEqual(expect.arrayContaining(it.inSight[turn]));
        if (!incidents.some(({ kind }) => kind === 'sunk')) {
          expect([...it.inSight[turn], ...engaged, ...struck]).toEqual(
            expect.arrayContaining(shown),
          );
        }
        unseen += turns[turn].moves.length - moves.length;
      }
      expect(unseen).toBeGreaterThan(0);
    },
  );

  test('does not change when only hidden facts do', () => {
    const changes = fc.record({
      fought: fc.constantFrom(...MURKY),
      awayYd: fc.integer({ min: 100_000, max: 200_000 }),
      middleYd: fc.integer({ min: -5000, max: 5000 }),
      hurt: fc.integer({ min: 1, max: 99 }),
    });
    const holds = fc.property(changes, ({ fought: { record }, awayYd, middleYd, hurt }) => {
      const seen = asSeenBy(record.replay, 0).turns;
      const { replay, account } = structuredClone(record);
      for (const [turn, { moves, damage }] of replay.turns.entries()) {
        for (const { ship, fixes } of moves) {
          const isSeen = seen[turn].moves.some((move) => move.ship === ship);
          for (const fix of fixes) fix[0] += middleYd + (isSeen ? 0 : awayYd);
        }
        for (const each of damage) if (replay.ships[each.ship].side === 1) each.casualties = hurt;
        moves.push({ ship: replay.ships.length, speedKn: 9, fixes: [[awayYd, turn, 0]] });
      }
      replay.ships.push({ ...replay.ships.at(-1)!, name: 'Lurker' });
      const minefields = [{ side: 1, at: [hurt, 0], radiusYd: 900, known: false }];
      replay.ground = { land: [], hazards: [], channels: [], minefields } as Replay['ground'];
      const theirs = account.sides[1].ships.reverse();
      theirs.push({ ...theirs[0], name: 'Lurker', fate: 'afloat' });
      for (const ship of theirs) Object.assign(ship, { casualties: hurt, hullDamage: hurt / 100 });

      const changed = { id: 'battle', replay, account };
      expect(reportOf(changed, BLUE)).toEqual(reportOf(record, BLUE));
      expect(reportOf(changed, UMPIRE)).not.toEqual(reportOf(record, UMPIRE));
    });
    fc.assert(holds, { seed: 1905, numRuns: 12 });
  });

  test('knows an enemy that is only glimpsed by night by her type', () => {
    const { record } = fight('e', { ...NIGHT, rangeNm: 1.9, blue: { aim: 'escape' } });
    for (const turn of record.replay.turns) Object.assign(turn, { salvoes: [], incidents: [] });
    expect(wordsOf(record)).toContain('Light cruiser');
    expect(JSON.stringify(reportOf(record, BLUE)!.plan)).not.toContain('RED');
    expect(wordsOf(record, UMPIRE)).toContain('RED 1');
    expect(wordsOf(MURKY[0].record).join()).toContain('RED 1');
  });
});

describe('a battle’s report', () => {
  const [ours, theirs] = reportOf(DAYLIGHT, BLUE)!.losses;

  test('has a plan with the ships, times, sinkings, wind and scale', () => {
    expect(wordsOf(DAYLIGHT)).toEqual(
      expect.arrayContaining([
        ...['ACTION OFF TEXEL', 'BLUE 1', timeOfDay(DAYLIGHT.replay.began), 'Wind, force 3'],
        ...[/^RED \d \D+ \d\d:\d\d$/, /^[\d,]+ yards$/].map((words) =>
          expect.stringMatching(words),
        ),
      ]),
    );
  });

  test('counts our own hurts, and only the enemy’s losses', () => {
    expect(ours.header).toEqual(['Ship', 'Type', 'Fate', 'Hits taken', 'Hull lost', 'Casualties']);
    expect(ours.rows[0]).toEqual(['BLUE 1', 'Armoured cruiser', 'Afloat', '3', '25%', '1,200']);
    expect(theirs).toMatchObject({ caption: 'Red losses', header: ['Ship', 'Type', 'Fate'] });
    expect(new Set(theirs.rows.map((row) => row[2]))).toEqual(new Set(['Sunk']));
    expect(reportOf(DAYLIGHT, UMPIRE)!.losses[1].header).toContain('Casualties');
  });

  test('lists only those of a fleet that came to harm', () => {
    const account = structuredClone(DAYLIGHT.account);
    const { ships } = account.sides[0];
    const sound = { ...ships[0], hitsTaken: 0, casualties: 0, hullDamage: 0, engineDamage: 0.04 };
    ships.push(...Array.from({ length: 12 }, () => sound));
    expect(reportOf({ id: 'battle', account }, BLUE)!.losses[0]).toEqual({
      ...ours,
      caption: 'Blue ships, besides twelve not hit',
    });
  });

  test('has tables and no plan for a battle on the tabletop', () => {
    const report = reportOf({ id: 'battle', account: DAYLIGHT.account }, BLUE);
    expect(report).toMatchObject({ plan: null, losses: [ours, theirs] });
  });
});

test.each([
  [18 * 60 + 2, 156, ['18:02', '18:30', '19:00', '19:30', '20:00', '20:30']],
  [23 * 60 + 49, 21, ['23:49', '23:55', '00:00', '00:05', '00:10']],
  [60, 0, ['01:00']],
])('a plan from minute %d, of %d minutes, is marked at round times', (began, minutes, times) => {
  expect(timesOf(began, began + minutes).map(timeOfDay)).toEqual(times);
});

test.each([
  ['a stray hit in a long chase', [0, 40, 60, 0, 0, 0, 1], 2],
  ['a second action', [0, 40, 0, 0, 30, 0], 4],
  ['no hit at all', [0, 0, 0], 2],
])('a plan frames the fighting, with %s', (_, hits, turn) => {
  const turns = hits.map((length) => ({
    moves: [],
    incidents: [],
    salvoes: [{ hits: Array.from({ length }) }],
  }));
  const replay = { began: 0, turnMin: 3, ships: [], turns } as unknown as Replay;
  const heading = { title: '', adjectives: { own: '', enemy: '' } };
  expect(battlePlanOf(replay, { side: 0, umpire: true }, heading).foughtUntil).toBe(3 * turn);
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { reportOf } from '../../electron/diary/drawings/battle-report.ts';
import { plainText } from '../../electron/diary/prose.ts';
import { battleReportOf } from '../../electron/diary/tellers/battles.ts';
import { chronicleOf, highlightsIn } from '../../electron/engine/battles/chronicle.ts';
import type { Highlight } from '../../electron/engine/battles/highlights.ts';
import { fightOut } from '../../electron/engine/battles/resolver.ts';
import { steamResolver } from '../../electron/engine/battles/steam/resolver.ts';
import { accountOf } from '../../electron/engine/campaign/account.ts';
import type { BattleAccount } from '../../electron/engine/campaign/events.ts';
import { umpireOf } from '../../electron/engine/campaign/umpire.ts';
import { keyedDice } from '../../electron/engine/dice/dice.ts';
import { SHIP_TYPES } from '../../electron/engine/ships/ship-class.ts';
import { arranged } from '../api/page.ts';
import { contactOf, type Setting } from '../engine/battles/contacts.ts';
import { emptySea } from '../engine/campaign/sea.ts';
import { account as plain } from './facts.ts';
import { faultsIn, scenario } from './logs.ts';

const NIGHT: Setting = { light: 'dark', visibilityNm: 1.5, rangeNm: 1.9 };
const FOG: Setting = { visibilityNm: 1.5, rangeNm: 1.9 };

/** Two German cruisers against a cruiser and three boats. */
function fight(seed: string, setting: Setting) {
  const contact = contactOf(['cressy', 'cressy'], ['bremen', 's90', 's90', 's90'], {
    ...setting,
    blue: { side: 'germany', ...setting.blue },
    red: { side: 'entente', ...setting.red },
  });
  const { outcome, replay } = fightOut(steamResolver, contact, keyedDice(seed));
  const chronicle = chronicleOf(replay);
  const highlights = highlightsIn(chronicle, replay.rescues);
  const clash = { id: 'battle', contact, scene: plain.scene, parties: plain.sides };
  const umpire = umpireOf(emptySea('germany'), keyedDice(seed));
  const account = accountOf(umpire, clash, outcome, highlights, chronicle.lookouts);
  const tabled = accountOf(umpire, clash, outcome, highlights);
  return { id: 'battle', replay, account, tabled };
}

const ESCAPE = { aim: 'escape' } as const;
const FLEEING = fight('a', { ...FOG, blue: ESCAPE, red: ESCAPE });
const MURKY = [FLEEING, fight('a', NIGHT), fight('a', { ...NIGHT, rangeNm: 2.2, red: ESCAPE })];

function told(account: BattleAccount, side = 'germany'): string {
  const text = plainText(battleReportOf(account, { side, scenario }));
  expect(faultsIn(text)).toEqual([]);
  return text;
}

function withEnemy(ships: object[], changes: Partial<BattleAccount> = {}): BattleAccount {
  const [ours, theirs] = plain.sides;
  const more = ships.map((each) => ({ ...theirs.ships[0], ...each }));
  return { ...plain, highlights: [], sides: [ours, { ...theirs, ships: more }], ...changes };
}

describe('STM-3: the story of a battle', () => {
  test('names the enemy ships that the plan names, and no others', () => {
    let withheld = 0;
    for (const record of MURKY) {
      for (const [place, viewer] of ['germany', 'entente'].entries()) {
        const { plan, losses } = reportOf(record, { viewer, player: viewer })!;
        const text = told(record.account, viewer);
        const drawn = JSON.stringify([plan, losses]);
        for (const { name, madeOut } of record.account.sides[1 - place].ships) {
          expect(drawn.includes(name)).toBe(!madeOut);
          if (madeOut) expect(text).not.toContain(name);
          expect(told(record.tabled, viewer)).toContain(name);
          withheld += madeOut ? 1 : 0;
        }
      }
    }
    expect(withheld).toBeGreaterThan(0);
  });

  test('knows a ship by her type, if she is seen by night and not engaged', () => {
    const { replay } = MURKY[1];
    const turns = replay.turns.map((turn) => ({ ...turn, salvoes: [], incidents: [] }));
    expect(chronicleOf({ ...replay, turns }).lookouts?.madeOut[2]).toBe('type');
    expect(chronicleOf(replay).lookouts?.madeOut[2]).toBeUndefined();
  });

  test('has no turn away by an enemy who is out of sight', () => {
    expect(told(MURKY[2].tabled)).toContain('the enemy turned away');
    expect(told(MURKY[2].account)).not.toContain('turned away');
  });

  test('does not change with what was never seen', () => {
    const lurker = fc.record({
      type: fc.constantFrom(...SHIP_TYPES),
      fate: fc.constantFrom('afloat', 'aground'),
      deed: fc.constantFrom('hauled-out', 'mined', 'grounded', 'torpedo-attack'),
      place: fc.nat(4),
      minute: fc.nat(60),
    });
    const changes = [fc.constantFrom(...MURKY), fc.array(lurker), fc.nat(99)] as const;
    const holds = fc.property(...changes, (record, lurkers, hurt) => {
      const account = structuredClone(record.account);
      const { ships } = account.sides[1];
      for (const [index, { type, fate, deed, place, minute }] of lurkers.entries()) {
        const name = `Lurker ${index}`;
        ships.splice(place, 0, { ...ships[0], name, type, fate, madeOut: 'nothing' });
        const fact = { kind: deed, side: 'entente', ship: name, minute, unseenBy: ['germany'] };
        account.highlights.splice(place, 0, fact as Highlight);
      }
      for (const ship of ships) {
        Object.assign(ship, { casualties: hurt, hullDamage: hurt / 100 });
        if (ship.madeOut) ship.name = ship.name.replace('RED', `Stranger ${hurt}`);
      }
      for (const each of account.highlights) {
        const was = record.account.sides[1].ships.filter(({ madeOut }) => madeOut);
        for (const key of ['ship', 'by']) {
          if (was.some(({ name }) => name === each[key])) {
            each[key] = each[key].replace('RED', `Stranger ${hurt}`);
          }
        }
      }
      const reader = { viewer: 'germany', player: 'germany' };
      expect(told(account)).toBe(told(record.account));
      expect(reportOf({ id: 'battle', account }, reader)).toEqual(
        reportOf({ id: 'battle', account: record.account }, reader),
      );
    });
    fc.assert(holds, { seed: 1905, numRuns: 30 });
  });

  test('tells of a glimpse by her type, and of a torpedo from nowhere', () => {
    const hit = { kind: 'torpedoed', side: 'germany', ship: 'Berlin', by: 'Ure', minute: 6 };
    const boat = { name: 'Ure', type: 'destroyer' };
    const glimpsed = withEnemy([{}, { ...boat, madeOut: 'type' }], { highlights: [hit] });
    expect(told(glimpsed)).toContain('an armoured cruiser and a destroyer, among them Kent.');
    expect(told(glimpsed)).toContain('a torpedo from a destroyer struck Berlin');
    const highlights = [{ ...hit, unseenBy: ['germany'] }];
    const unseen = withEnemy([{ ...boat, madeOut: 'nothing' }], { highlights });
    expect(told(unseen)).toContain('cleared for action, but never had the enemy in sight.');
    expect(told(unseen)).toContain('a torpedo from an unseen ship struck Berlin');
    expect(told(unseen, null)).toContain('met the British destroyer Ure');
    expect(told(unseen, 'entente')).toContain('a torpedo from Ure struck Berlin');
  });

  test('does not say that the rest got away, when all that were seen are sunk', () => {
    const sunk = { fate: 'sunk' };
    expect(told(withEnemy([sunk, { name: 'Ure', madeOut: 'nothing' }]))).toBe(
      told(withEnemy([sunk], { ending: 'destroyed' })),
    );
  });
});

describe('the sheet of a battle', () => {
  async function sheetOf(record, change?) {
    const state = emptySea('germany');
    change?.(state);
    const { page, id } = await arranged(state, { battles: [record] });
    return page.call('battle', { id, battleId: 'battle' });
  }
  const account = structuredClone(FLEEING.account);
  account.sides[1].ships[0].casualties = 77;
  const record = { id: 'battle', replay: FLEEING.replay, account };

  test('has no particulars of a ship never seen, nor the enemy’s hurts', async () => {
    const unseen = account.sides[1].ships.filter(({ madeOut }) => madeOut === 'nothing');
    expect(unseen).toHaveLength(1);
    const sheet = await sheetOf(record);
    for (const { name } of unseen) expect(JSON.stringify(sheet)).not.toContain(name);
    expect(sheet.replay!.ships.at(-1)).toMatchObject({ className: '', size: 0, batteries: [] });
    expect(sheet.report).toMatchObject({ whole: false });
    expect(sheet.report!.account.sides[1].ships).toMatchObject(Array(3).fill({ casualties: 0 }));
  });

  test('has the whole account for the umpire, after the verdict, and from the tabletop', async () => {
    const sheets = [
      await sheetOf(record, (state) => (state.role.umpire = true)),
      await sheetOf(record, (state) =>
        Object.assign(state, { ends: state.now, verdict: { winner: null, sides: [] } }),
      ),
      await sheetOf({ id: 'battle', account }),
    ];
    for (const { report } of sheets) expect(report).toMatchObject({ whole: true, account });
  });
});

/** In a campaign, a report under sail tells a side only what it could see of the enemy's hurts. */
import { describe, expect, test } from 'vitest';
import { reportOf } from '../../../electron/diary/drawings/battle-report.ts';
import { accountSeenBy } from '../../../electron/diary/tellers/battle-sight.ts';
import { battleReportOf } from '../../../electron/diary/tellers/battles.ts';
import { between, fought, wordsIn } from './actions.ts';

describe('a frigate action in a campaign', () => {
  const { account: open, scenario } = fought(
    between(['leda-1800'], ['archer-1801', 'cruizer-1797']),
    'a',
  );
  const reader = { side: 'first', scenario };
  const accountWith = (...changes: object[]) => {
    const account = structuredClone({ ...open, guarded: true as const });
    Object.assign(account.sides[0].ships[0], { fate: 'afloat', casualties: 7 });
    account.sides[1].ships.forEach((ship, place) => Object.assign(ship, changes[place]));
    return account;
  };
  const told = (account) => ({
    seen: accountSeenBy(account, 'first'),
    words: wordsIn(battleReportOf(account, reader)),
    tables: reportOf({ account, replay: null }, { viewer: 'first', player: 'first' })!.losses,
  });
  const slight = {
    fate: 'afloat',
    hullDamage: 0.1,
    engineDamage: 0.25,
    gunsLost: 1,
    casualties: 3,
  };
  const grave = {
    fate: 'afloat',
    hullDamage: 0.8,
    engineDamage: 0.45,
    gunsLost: 9,
    casualties: 41,
  };

  test('reads the same whatever was done to the hull, guns and people of ships that got away', () => {
    const leaking = accountWith(grave, grave);
    const who = { side: 'second', name: 'Brave 1' };
    leaking.highlights.push({
      kind: 'under sail',
      minute: 9,
      deed: { kind: 'leak', who, by: null },
    });
    expect(told(leaking)).toEqual(told(accountWith(slight, slight)));
    expect(told(leaking).words).toContain(
      'We had seven killed and wounded. The enemy’s loss we could not learn.',
    );
    expect(told(leaking).words).toContain('were much cut in their rigging');
  });

  test('counts the loss aboard a prize, and no other', () => {
    const { words, tables } = told(accountWith({ ...grave, fate: 'struck' }, slight));
    expect(words).toContain('Aboard the prize we found forty-one killed and wounded;');
    const { header, rows } = tables[1];
    expect(rows.map((row) => row[header.indexOf('Killed, wounded')])).toEqual(['41', '?']);
  });

  test('hides nothing from the umpire, nor in the battle room', () => {
    const account = accountWith(grave, grave);
    const casualties = ({ sides }) => sides[1].ships.map((ship) => ship.casualties);
    expect(casualties(accountSeenBy(account, null))).toEqual([41, 41]);
    expect(casualties(accountSeenBy({ ...account, guarded: open.guarded }, 'first'))).toEqual([
      41, 41,
    ]);
  });
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as rules from '../../electron/engine/battles/skirmish/design.ts';
import { readyMade } from '../../electron/engine/room/repertory.ts';
import { roomBattleSchema } from '../../electron/engine/room/room-battle.ts';
import { switchRules } from '../../renderer/room/brick/edits.ts';
import { keepWhatFits } from '../../renderer/room/skirmish/edits.ts';
import * as edits from '../../renderer/workshop/ships/edits.ts';

const terms = { roles: rules.ROLES, arms: rules.ARMS, limits: rules.DESIGN_LIMITS };
const SAVED = readFileSync(join(import.meta.dirname, '../saves/ship-1.dogger-ship'), 'utf8');
const surly = (): rules.Design => JSON.parse(SAVED).contents.design;
const row = (design, mount) =>
  design.guns.filter((gun) => gun.mount === mount).map(({ type, along }) => `${type} ${along}`);

describe('guns', () => {
  test('are spaced evenly when their number changes, and the other sides are left alone', () => {
    const design = surly();
    edits.setGuns(design, 'carronade', 'port', 1);
    expect(row(design, 'port')).toEqual([
      '6-pounder -0.6',
      '6-pounder -0.2',
      '6-pounder 0.2',
      'carronade 0.6',
    ]);
    expect(row(design, 'starboard')).toEqual(row(surly(), 'starboard'));
    expect(edits.hasLikeSides(design)).toBe(false);
    edits.mirror(design, 24);
    expect(row(design, 'starboard')).toEqual(row(design, 'port'));
  });

  test('move in pairs while both sides are alike, and never off the ship', () => {
    const design = surly();
    edits.moveGun(design, 0, -7, true);
    expect([row(design, 'port')[0], row(design, 'starboard')[0]]).toEqual([
      '6-pounder -1',
      '6-pounder -1',
    ]);
    edits.moveGun(design, 0, 0.9, false);
    expect(row(design, 'starboard')[0]).toBe('6-pounder -1');
  });

  test('stay within the limit when a crowded side is mirrored', () => {
    const design = surly();
    edits.setGuns(design, '6-pounder', 'port', 20);
    edits.mirror(design, 24);
    expect(design.guns).toHaveLength(23);
  });
});

describe('a pasted crew', () => {
  test('gives names, roles and arms in any order, and keeps the rest of a name', () => {
    const design = surly();
    const pasted = 'Ann Bonny\tMusketoon\tCaptain\r\n\nOakes, Tom, marine\n<b>Gunner</b>';
    edits.enterHands(design, 10, edits.handsIn(pasted, terms));
    expect(design.crew.slice(10)).toEqual([
      { name: 'Ann Bonny', role: 'captain', arm: 'musketoon' },
      { name: 'Oakes, Tom', role: 'marine', arm: 'musket' },
      { name: '<b>Gunner</b>', role: 'seaman', arm: 'cutlass' },
    ]);
  });

  test('always leaves a model that can be stored', () => {
    const lines = fc.array(
      fc.string({ unit: fc.constantFrom(' ', ',', '\t', 'mate', 'ø', 'a long name ') }),
      { maxLength: 20 },
    );
    const property = fc.property(lines, (given) => {
      const design = surly();
      edits.enterHands(design, 3, edits.handsIn(given.join('\n'), terms));
      expect(rules.designSchema.parse(design)).toEqual(design);
    });
    fc.assert(property, { seed: 1808, numRuns: 40 });
  });
});

describe('between the two sailing rules', () => {
  test('the ships and their models stay, and the map does not', () => {
    const battle = readyMade('cutting-out');
    switchRules(battle, 'frigate');
    expect(roomBattleSchema.parse(battle).place).toEqual({ kind: 'open sea' });
    switchRules(battle, 'skirmish');
    expect(battle.sides.map(({ squadrons }) => squadrons)).toEqual(
      readyMade('cutting-out').sides.map(({ squadrons }) => squadrons),
    );
  });

  test('a skirmish drops the ships that are too large, and then those too many', () => {
    const battle = readyMade('skirmish-duel');
    const types = ['liner', 'brig', 'gunboat', 'brig', 'gunboat'];
    battle.sides[0].squadrons[0].ships = types.map((classId, nth) => ({
      name: `${classId} ${nth}`,
      classId,
    }));
    const cardOf = (type) => ({ type, skirmishes: type !== 'liner' });
    const left = keepWhatFits(battle, cardOf, { mostShips: 2, gunboatsAShip: 2 });
    expect(left).toEqual(['liner 0', 'brig 3']);
  });
});

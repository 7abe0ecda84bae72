import { expect, test } from 'vitest';
import type { GunType } from '../../../../electron/engine/battles/skirmish/design.ts';
import { designOf } from '../../../../electron/engine/battles/skirmish/model.ts';
import { sailingClass } from '../../../../electron/engine/ships/sailing/catalogue.ts';
import { gun, hands, HIT, play, tableOf } from './table.ts';

const GUNBOAT = 'danish-gun-shallop';

test.each<[string, GunType, number, number]>([
  ['cruizer-1797', '24-pounder', 4, 22],
  [GUNBOAT, '24-pounder', 0, 11],
  [GUNBOAT, '24-pounder', 1, 3],
  [GUNBOAT, '6-pounder', 4, 18],
])(
  'SKM-10: in a %s, a %s at 20 cm in a wind of force %i does %i',
  (classId, type, force, points) => {
    const firer = { classId, guns: [gun('bow', type)] };
    const battle = tableOf([firer], [{ at: [0, -56] }], { wind: { fromDeg: 270, force } });
    play(battle, { [HIT]: 1 });
    expect(battle.ships[1]!.damage.stern).toBe(points);
  },
);

test('SKM-10: a gunboat does less again to a large ship', () => {
  const firer = { classId: GUNBOAT, guns: [gun('bow', '24-pounder')] };
  const calm = { wind: { fromDeg: 270, force: 0 } };
  const battle = tableOf([firer], [{ at: [0, -70], lengthCm: 64 }], calm);
  play(battle, { [HIT]: 1 });
  expect(battle.ships[1]!.damage.stern).toBe(3);
});

test.each([
  [GUNBOAT, 'struck'],
  ['cruizer-1797', null],
])('SKM-10: after one hit, and a die of 3, a %s is %s', (classId, lost) => {
  const battle = tableOf(
    [{ guns: [gun('starboard')] }],
    [{ at: [30, 0], classId, guns: [gun('bow')] }],
  );
  play(battle, { [HIT]: 1, nerve: 3 });
  expect(battle.ships[1]!.lost).toBe(lost);
});

test('SKM-1: seven 4-pounders make one model gun, and eight carronades three', () => {
  const aSide = (id: string) =>
    designOf(sailingClass(id), 'Sample').guns.filter(({ mount }) => mount === 'port').length;
  expect(['french-lugger', 'cruizer-1797'].map(aSide)).toEqual([1, 3]);
});

test.each([
  [0, null],
  [40, 'struck'],
])(
  'SKM-10: with her captain fallen and %i points gone, a die of 1 leaves her %s',
  (starboard, lost) => {
    const crew = [{ name: 'Ashby', role: 'captain', arm: 'cutlass' } as const, ...hands(6)];
    const battle = tableOf(
      [{ guns: [gun('starboard')] }],
      [{ at: [30, 0], crew, guns: [gun('bow')] }],
    );
    battle.figures.find(({ role }) => role === 'captain')!.health = 'killed';
    battle.ships[1]!.damage.starboard = starboard;
    play(battle, { [HIT]: 1, nerve: 1 });
    expect(battle.ships[1]!.lost).toBe(lost);
  },
);

import { describe, expect, it } from 'vitest';
import { baseShareOf, shellFort } from '../../../../electron/engine/battles/steam/inshore/forts.ts';
import { facesOf } from '../../dice/scripted.ts';
import { cupOf } from './cup.ts';

const FORT = { size: 40, guns: 4, condition: { damage: 0, gunsLost: 0 } };

describe('NSH-1: fortified batteries', () => {
  it('gives 1–2 guns half a ship’s base, 3 three quarters, and 4–6 the whole', () => {
    expect(facesOf(6).map(baseShareOf)).toEqual([0.5, 0.5, 0.75, 1, 1, 1]);
  });

  it.each([
    [40, 4],
    [39, 3],
    [20, 3],
    [19, 1],
    [10, 1],
    [9, 0],
    [4, 0],
    [3.9, -3],
  ])('gives a shell of Size %d against Size 40 a modifier of %d', (shellSize, by) => {
    const cup = cupOf({ fort: 6 });
    shellFort(FORT, shellSize, cup);
    expect(cup.take()).toMatchObject([{ rule: 'NSH-1', sides: 12, total: 6 + by }]);
  });

  it.each([
    [1, 0, 0],
    [5, 0, 0],
    [6, 0.02, 0],
    [10, 0.02, 0],
    [11, 0.1, 1],
    [12, 0.3, 1],
  ])('reads a heavy shell’s %d as damage %d, and %d guns', (face, damage, gunsLost) => {
    expect(shellFort(FORT, 60, cupOf({ fort: face }))).toEqual({ damage, gunsLost });
  });

  it('reads a total under 1 as 1', () => {
    expect(shellFort(FORT, 1, cupOf({ fort: 1 }))).toEqual(FORT.condition);
  });

  it('silences a battery with its last gun, or with the last of its works', () => {
    const after = (damage: number, gunsLost: number, fort: number) =>
      shellFort({ ...FORT, condition: { damage, gunsLost } }, 60, cupOf({ fort }));
    expect(after(0.3, 3, 11)).toEqual({ damage: 1, gunsLost: 4 });
    expect(after(0.98, 0, 6)).toEqual({ damage: 1, gunsLost: 4 });
    expect(after(0.97, 0, 6)).toEqual({ damage: 0.99, gunsLost: 0 });
  });
});

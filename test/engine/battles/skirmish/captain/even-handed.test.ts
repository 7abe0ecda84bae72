import { describe, expect, it } from 'vitest';
import { broadsideOf } from '../../../../../electron/engine/battles/skirmish/captain/exchange.ts';
import { turningOn } from '../../../../../electron/engine/battles/skirmish/captain/guess.ts';
import { metalOf } from '../../../../../electron/engine/battles/skirmish/captain/metal.ts';
import { tableOf, TABLES } from '../table.ts';
import { BRIG, wind } from './trials.ts';

describe('a captain judges port and starboard alike', () => {
  it('in a broadside at a ship that is a little ahead, and closing', () => {
    const battle = tableOf([BRIG], [BRIG]);
    const scene = { battle, tables: TABLES };
    const [firer, target] = [battle.ships[0]!, battle.ships[1]!];
    const [port, starboard] = metalOf(scene, firer, 10).map((tier) => {
      const hand = tier.mount === 'port' ? -1 : 1;
      const passing = { x0: hand * 60, y0: -22, x1: hand * 20, y1: -22, doubtCm: 5 };
      return broadsideOf(scene, tier, { ...passing, firer, firerDeg: 0, target, targetDeg: 0 })!;
    });
    expect(port!.rangeCm).toBeCloseTo(10);
    expect(starboard!.rangeCm).toBeCloseTo(10);
  });

  it('in guessing how a ship that is running will turn on him', () => {
    const battle = tableOf([{ courseDeg: 180 }], [{}], wind(0));
    const ship = Object.assign(battle.ships[0]!, { runCm: 72 });
    const [east, west] = [20, -20].map(
      (x) => turningOn({ battle, tables: TABLES }, ship, { x, y: -400 })!.courseDeg,
    );
    expect([east, west]).toEqual([45, 315]);
  });
});

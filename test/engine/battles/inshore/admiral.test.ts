import { describe, expect, it } from 'vitest';
import type { Contact } from '../../../../electron/engine/battles/contact.ts';
import type { Ground } from '../../../../electron/engine/battles/ground.ts';
import {
  resolveSteam,
  steamResolver as steam,
} from '../../../../electron/engine/battles/steam/resolver.ts';
import { victorOf } from '../../../../electron/engine/battles/victory.ts';
import { insideOf } from '../../../../electron/engine/chart/outline.ts';
import { keyedDice } from '../../../../electron/engine/dice/dice.ts';
import { readyMade } from '../../../../electron/engine/room/repertory.ts';
import { contactOf as staged } from '../../../../electron/engine/room/staging.ts';
import { contactOf, type Setting } from '../contacts.ts';
import { kindsIn } from '../range.ts';
import { GUARDS, off, RAIDERS } from './places.ts';
import { at, dice, fort, groundOf, island, rollsIn } from './waters.ts';

const FAR_FORT = fort(at(0, 20_000), { facingDeg: 180 });

function bombardment(ground: Partial<Ground>, setting: Setting = {}): Contact {
  return contactOf(['majestic', 'majestic'], [], {
    key: 'test',
    ground: groundOf({ batteries: [FAR_FORT], ...ground }),
    blue: { aim: 'bombard' },
    ...setting,
  });
}

describe('the admiral inshore', () => {
  it.each<[string, Partial<Ground>]>([
    ['an island', { land: [island(-4000, 6000, 4000, 9000)] }],
    ['a reef', { hazards: [{ kind: 'reef', name: 'The Rip', position: at(0, 8000) }] }],
    [
      'a known minefield',
      { minefields: [{ side: 'red', centre: at(0, 8000), radiusNm: 2, year: 1905, known: true }] },
    ],
    [
      'a chain of reefs, by its channel',
      {
        hazards: Array.from({ length: 20 }, (_, mark) => ({
          kind: 'reef',
          name: 'The Rip',
          position: at(mark * 3000 - 30_000, 8000),
        })),
        channels: [
          {
            name: 'The Gat',
            track: [at(4500, 4000), at(4500, 12_000)],
            widthNm: 0.5,
            reachShare: 0,
          },
        ],
      },
    ],
  ])('gets past %s to silence a battery, with no die thrown for it', (_, ground) => {
    const { outcome, replay } = resolveSteam(
      bombardment(ground),
      dice({ 'blue-0/0': 12, 'blue-1/0': 12 }),
    );
    expect(outcome.ending).toBe('silenced');
    expect(
      replay.turns.flatMap((turn) => [...rollsIn(turn, 'NSH-6'), ...rollsIn(turn, 'NSH-9')]),
    ).toEqual([]);
  });

  it('silences Heligoland heeled, from outside its ledges, and pays for it', () => {
    const contact = staged(readyMade('heligoland'));
    const { outcome, replay } = resolveSteam(contact, keyedDice('1'));
    const atForts = replay.turns.flatMap(({ salvoes }) => salvoes).filter(({ ship }) => ship < 6);
    expect([outcome.ending, victorOf(contact, outcome)]).toEqual(['silenced', 0]);
    expect(replay.turns.flatMap(kindsIn)).toContain('heeled');
    expect(Math.min(...atForts.map(({ rangeYd }) => rangeYd))).toBeGreaterThan(2000);
    expect(
      Math.max(...outcome.sides[0].ships.map(({ condition }) => condition.hullDamage)),
    ).toBeGreaterThan(0.25);
    expect(outcome.sides[0].ships.slice(4).map(({ fate }) => fate)).toEqual(['afloat', 'afloat']);
  });

  it('gives up a hilltop in a sea too rough to heel in', () => {
    const contact = bombardment(
      { batteries: [{ ...FAR_FORT, height: 'hilltop' }] },
      { seaState: 4 },
    );
    const { outcome } = resolveSteam(contact, dice());
    expect([outcome.ending, victorOf(contact, outcome)]).toEqual(['escaped', 1]);
  });

  it('runs in under his own batteries when he is beaten', () => {
    const ground = groundOf({ batteries: [fort(at(20_000, 6000))] });
    const { battle } = steam.open(contactOf(['drake', 'drake', 'drake'], ['gazelle'], { ground }));
    steam.play(battle, keyedDice('1'));
    expect(steam.panel(battle, 1).units[0]?.doing).toBe('Making for the guns of The Fort');
  });

  it.each(['hamburg', 'bergen', 'wilhelmshaven'])(
    'keeps afloat at %s, and the battle ends',
    (port) => {
      const { replay } = resolveSteam(off(port, RAIDERS, GUARDS), keyedDice('1'));
      const isAshore = insideOf(
        replay.ground!.land.map((ring) => ring.map(([x, y]) => ({ x, y }))),
      );
      const fixes = replay.turns
        .slice(1)
        .flatMap(({ moves }) => moves.flatMap((move) => move.fixes));
      expect(fixes.length).toBeGreaterThan(50);
      expect(fixes.filter(([x, y]) => isAshore({ x, y }))).toEqual([]);
    },
  );
});

import { describe, expect, it } from 'vitest';
import type { Command } from '../../../../electron/engine/campaign/commands.ts';
import { found, holderOf } from '../../../../electron/engine/campaign/sides.ts';
import {
  mendWorks,
  openBombardment,
} from '../../../../electron/engine/campaign/tasks/bombardment.ts';
import { guardOf, targetAt, worksOf } from '../../../../electron/engine/campaign/tasks/targets.ts';
import { umpireOf, worldOf } from '../../../../electron/engine/campaign/umpire.ts';
import { viewOf } from '../../../../electron/engine/campaign/view.ts';
import { DAY } from '../../../../electron/engine/clock.ts';
import { ahead, distance } from '../../../../electron/engine/plane.ts';
import { scripted } from '../../dice/scripted.ts';
import { factOf, factsOf, forceIn, play, playFor } from '../play.ts';
import { emptySea, place, portAt, type SideId } from '../sea.ts';

const RAID = {
  kind: 'bombard',
  forceId: 'germany',
  waypoints: [],
  port: 'hull',
  speedKn: 15,
} satisfies Command;

function offTheHumber(player: SideId = 'germany') {
  const state = emptySea(player);
  const classes = ['braunschweig', 'braunschweig', 'wittelsbach', 'wittelsbach'];
  place(state, 'germany', { classes, routine: true, position: ahead(portAt('hull'), 100, 50) });
  return state;
}

function opened(state = offTheHumber(), command: Command = RAID) {
  return playFor(play(state, command).state, 2 * DAY, { until: 'bombardment-opened' });
}

describe('FOR-1: a bombardment', () => {
  it('opens a battle with the outer works, warns the port, leaves its damage and goes home', () => {
    const began = opened();
    expect(began.state.openBattles[0]?.contact.sides).toMatchObject([
      { aim: 'bombard', marks: ['hull/spurn-point'] },
      { side: 'entente', ships: [] },
    ]);
    expect(factOf(began, 'port-attacked', 'entente').port).toBe('Hull');
    expect(viewOf(began.state, 'entente').reports).toMatchObject([
      { from: 'Hull', ships: [{ count: 4 }] },
    ]);
    const fought = playFor(began.state, DAY, { until: 'battle-fought' });
    expect(fought.state.shore['hull/spurn-point']?.damage).toBeGreaterThan(0);
    expect(forceIn(fought, 'germany').order).toMatchObject({ port: 'heligoland' });
  });

  it('tells old damage ashore from new', () => {
    const state = offTheHumber();
    const ruined = { damage: 1, gunsLost: 0 };
    state.shore = { 'hull/spurn-point': ruined };
    const fought = playFor(opened(state).state, DAY, { until: 'battle-fought' });
    const harmed = factOf(fought, 'battle-fought').account.shore.filter(({ damage }) => damage > 0);
    expect(harmed.map(({ oldDamage }) => oldDamage === true)).toEqual(
      expect.arrayContaining([true, false]),
    );
  });

  it('leaves the works of other ports off the table', () => {
    const state = emptySea('entente');
    place(state, 'entente', { position: ahead(portAt('heligoland'), 240, 15) });
    const [battle] = opened(state, { ...RAID, forceId: 'entente', port: 'heligoland' }).state
      .openBattles;
    expect(battle?.contact.ground?.batteries).toHaveLength(4);
  });

  it.each([
    ['hull', 1],
    ['scapa-flow', 0],
  ])('is put to the defender of %s only if he has a gun there', (port, battles) => {
    const umpire = umpireOf(offTheHumber('entente'), scripted());
    const target = found(targetAt(umpire, {}, port, false), port);
    const raiders = Object.assign(forceIn(umpire, 'germany'), { position: target.station });
    openBombardment(umpire, raiders, port, target);
    expect([umpire.state.openBattles.length, umpire.state.engagements.length]).toEqual([
      battles,
      1 - battles,
    ]);
  });

  it('waits for dawn if told to', () => {
    const began = opened(offTheHumber(), { ...RAID, atDawn: true });
    expect(new Date(began.state.now * 60_000).toISOString()).toBe('1905-04-30T05:00:00.000Z');
  });

  it('brings out ships in the port, unless they are hopelessly outmatched', () => {
    const defenders = (classes: string[]) => {
      const state = offTheHumber();
      place(state, 'entente', { classes, port: 'hull', routine: true });
      return opened(state).state.openBattles[0]?.contact.sides[1].ships.length;
    };
    expect(defenders(['duncan', 'duncan'])).toBe(2);
    expect(defenders(['eclipse'])).toBe(0);
  });

  it('has something to shell at every port of either side, from water that ships can reach', () => {
    const world = worldOf(offTheHumber().setup);
    for (const { id, coast } of world.chart.ports) {
      if (holderOf(world.scenario, coast) === null) continue;
      const guard = worksOf(guardOf(id, {}) ?? '', {});
      const silenced = Object.fromEntries(
        guard.map((work) => [work.id, { damage: 1, gunsLost: 0 }]),
      );
      const { station, marks } = found(targetAt(world, silenced, id, false), id);
      expect(distance(station, marks[0].position), id).toBeLessThanOrEqual(6.5);
      if (id !== 'kiel')
        expect(
          world.chart.route(portAt('heligoland'), station, { canal: false }),
          id,
        ).not.toBeNull();
    }
  });

  it('goes on to the inner works when the outer are in ruins', () => {
    const shore = { 'hull/spurn-point': { damage: 1, gunsLost: 2 } };
    expect(targetAt(worldOf(offTheHumber().setup), shore, 'hull', false)?.marks[0].name).toBe(
      'Stallingborough',
    );
  });

  it('is mended in 40 days, and not before', () => {
    const state = emptySea('entente');
    state.shore['hull/spurn-point'] = { damage: 1, gunsLost: 2 };
    const umpire = umpireOf(state, scripted());
    const left = Array.from({ length: 40 }, () => {
      state.now += DAY;
      mendWorks(umpire);
      return Object.keys(state.shore).length;
    });
    expect(left.indexOf(0)).toBe(39);
    expect(factsOf(umpire, 'works-mended', 'entente')).toEqual([
      { kind: 'works-mended', port: 'Hull' },
    ]);
  });
});

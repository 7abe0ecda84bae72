import { describe, expect, it } from 'vitest';
import type { Desk } from '../../electron/api/types.ts';
import { isOfShipsAtSea } from '../../electron/engine/campaign/news/report.ts';
import { found } from '../../electron/engine/campaign/sides.ts';
import { viewOf } from '../../electron/engine/campaign/view.ts';
import { northSea } from '../../electron/engine/chart/north-sea.ts';
import { commandOf, draftOf, isBlank } from '../../renderer/chart/draft.ts';
import { purposesOf } from '../../renderer/chart/purposes.ts';
import { withPlace, withPurpose } from '../../renderer/chart/redrawing.ts';
import { play, refusalOf } from '../engine/campaign/play.ts';
import { emptySea, NOON, off, place, portAt, reportOf } from '../engine/campaign/sea.ts';

function tableFor(classes: string[]) {
  const state = emptySea('germany');
  place(state, 'germany', { classes });
  place(state, 'germany', { id: 'other', position: off(40) });
  state.sides.find(({ id }) => id === 'germany')?.reports.push(reportOf(off(-60), NOON));
  const view = viewOf(state, 'germany');
  const reports = view.reports.map((report) => ({ ...report, atSea: isOfShipsAtSea(report) }));
  const desk = { view, plot: { reports } } as Desk;
  const force = found(view.forces[0], 'force');
  return {
    state,
    view,
    desk,
    force,
    ports: northSea().ports,
    fresh: { ...draftOf(force, view), rerouted: true },
  };
}

describe('drawing up an order', () => {
  it('offers only what the ships are fitted for', () => {
    const offered = (classId: string) => {
      const { desk, force } = tableFor([classId]);
      return purposesOf(desk, force).filter((purpose) => /mines|bombard/.test(purpose));
    };
    expect(offered('braunschweig')).toEqual(['bombard']);
    expect(offered('s90')).toEqual(['sweep mines']);
    expect(offered('bremen')).toEqual(['bombard', 'lay mines']);
  });

  it('makes a command that the rules accept of every order that it offers', () => {
    const table = tableFor(['bremen', 's90']);
    const { state, view, desk, force, fresh } = table;
    const purposes = purposesOf(desk, force);
    expect(purposes.length).toBeGreaterThanOrEqual(11);
    for (const purpose of purposes) {
      const drawn = {
        ...fresh,
        waypoints: [off(20), purpose === 'bombard' ? portAt('hull') : off(0, 30)],
      };
      const draft = { ...drawn, ...withPurpose(drawn, purpose, table) };
      const command = commandOf(draft, view, 60);
      expect([command.kind, isBlank(draft, force), refusalOf(state, command)]).toEqual([
        purpose,
        false,
        null,
      ]);
    }
  });

  it('takes an enemy port for a target, and a neutral one for a place to pass if the route goes on', () => {
    const table = tableFor(['braunschweig']);
    const raid = { ...table.fresh, ...withPlace(table.fresh, portAt('hull'), table) };
    expect(raid).toMatchObject({ purpose: 'bombard', port: 'hull', waypoints: [] });
    const call = { ...table.fresh, ...withPlace(table.fresh, portAt('skagen'), table) };
    expect(withPlace(call, portAt('kiel'), table)).toEqual({
      purpose: 'sail',
      port: 'kiel',
      waypoints: [portAt('skagen')],
    });
  });

  it('takes up a raid that has been ordered with its terms as they were', () => {
    const { state, view, fresh } = tableFor(['braunschweig']);
    const terms = {
      purpose: 'bombard' as const,
      port: 'hull',
      atDawn: true,
      town: true,
      waypoints: [off(0, 30)],
    };
    const ordered = viewOf(
      play(state, commandOf({ ...fresh, ...terms }, view, 60)).state,
      'germany',
    );
    expect(draftOf(found(ordered.forces[0], 'force'), ordered)).toMatchObject(terms);
  });
});

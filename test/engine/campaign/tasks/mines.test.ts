import { describe, expect, it } from 'vitest';
import type { Campaign } from '../../../../electron/engine/campaign/state.ts';
import { crosses, portFieldsOf } from '../../../../electron/engine/campaign/tasks/minefields.ts';
import { tendMines } from '../../../../electron/engine/campaign/tasks/minework.ts';
import { found } from '../../../../electron/engine/campaign/sides.ts';
import { umpireOf, worldOf } from '../../../../electron/engine/campaign/umpire.ts';
import { viewOf } from '../../../../electron/engine/campaign/view.ts';
import { DAY, WATCH } from '../../../../electron/engine/clock.ts';
import { ahead } from '../../../../electron/engine/plane.ts';
import { scripted, type Script } from '../../dice/scripted.ts';
import { factOf, factsOf, forceIn, play, playFor, rollsOf } from '../play.ts';
import { cover, emptySea, NOON, off, OPEN_SEA, place, sailingTo } from '../sea.ts';

const ours = { forceId: 'germany', speedKn: 15 };
const FIELD = {
  id: 'field',
  side: 'entente',
  centre: off(11),
  radiusNm: 1,
  mines: 12,
  laidAt: NOON,
};

function laidFields(state: Campaign, side: string) {
  return viewOf(state, side).tasks.minefields.filter(({ standing }) => !standing);
}

function mined(classes: string[]): Campaign {
  const state = emptySea('germany');
  state.tasks.fields.push(FIELD);
  place(state, 'germany', { classes, order: sailingTo(off(100)) });
  return state;
}

function cross(script: Script, classes = ['braunschweig']) {
  return playFor(mined(classes), WATCH, { dice: scripted(script) });
}

describe('WAR-6: laying', () => {
  function laying() {
    const state = emptySea('germany');
    place(state, 'germany', { classes: ['pelikan', 'braunschweig'] });
    return play(state, { kind: 'lay mines', ...ours, waypoints: [off(10)] }).state;
  }

  it('puts down every mine, in a field that only its owner knows of, and goes home', () => {
    const laid = playFor(laying(), WATCH);
    expect(laidFields(laid.state, 'germany')).toMatchObject([
      { centre: off(10), own: true, mines: 120 },
    ]);
    expect(laidFields(laid.state, 'entente')).toEqual([]);
    expect(viewOf(laid.state, 'germany').tasks.outfits.germany).toMatchObject({
      mines: 0,
      mineRoom: 120,
    });
    expect(forceIn(laid, 'germany').order).toMatchObject({ port: 'heligoland' });
  });

  it('refills by the day, in port alone, and forgets a field after 45 days', () => {
    const { state } = playFor(laying(), WATCH);
    const aboard = () => viewOf(state, 'germany').tasks.outfits.germany?.mines;
    tendMines(umpireOf(state, scripted()));
    expect(aboard()).toBe(0);
    forceIn({ state }, 'germany').port = 'heligoland';
    state.now += 45 * DAY;
    tendMines(umpireOf(state, scripted()));
    expect(aboard()).toBe(30);
    expect(state.tasks.fields).toEqual([]);
  });

  it('gives up when the sea stays too high', () => {
    const state = laying();
    cover(state, 'depression', OPEN_SEA, 9);
    const waited = playFor(state, DAY, { until: 'task-given-up' });
    expect(factOf(waited, 'task-given-up').why).toBe('weather');
    expect(waited.state.tasks.fields).toEqual([]);
  });
});

describe('WAR-6: steaming into a field', () => {
  it('tells the side nothing when it passes clear, on 8', () => {
    const passed = cross({ minefield: 4 });
    expect(factsOf(passed, 'mines-passed')).toHaveLength(1);
    expect(factsOf(passed, 'mines-passed', 'germany')).toEqual([]);
    expect(laidFields(passed.state, 'germany')).toEqual([]);
  });

  it('charts the field on 9, and does not tell its owner', () => {
    const sighted = cross({ minefield: [4, 5] });
    expect(factsOf(sighted, 'mines-sighted', 'germany')).toHaveLength(1);
    expect(laidFields(sighted.state, 'germany')).toMatchObject([
      { centre: FIELD.centre, own: false, mines: null },
    ]);
    expect(laidFields(sighted.state, 'entente')).toEqual(
      laidFields(cross({ minefield: 4 }).state, 'entente'),
    );
  });

  it.each([
    [3, 'damaged', 0.25],
    [4, 'crippled', 0.5],
    [5, 'crippled', 0.5],
    [6, 'sunk', undefined],
  ])('on 10 a battleship strikes one, and on %i she is %s', (mine, harm, hullDamage) => {
    const struck = cross({ mine, minefield: 5 });
    expect(factOf(struck, 'mine-struck', 'germany').harm).toBe(harm);
    expect(rollsOf(struck, 'WAR-6').map(({ total }) => total)).toEqual([10, mine - 1]);
    // Her people have begun to patch her by the end of the watch.
    const left = struck.state.forces.flatMap(({ ships }) =>
      ships.map(({ condition }) => condition.hullDamage),
    );
    expect(left).toEqual(hullDamage === undefined ? [] : [expect.closeTo(hullDamage, 1)]);
  });

  it('lets a torpedo boat over on the same throw, and never harms the side that laid it', () => {
    expect(factsOf(cross({ minefield: 5 }, ['s90']), 'mine-struck')).toEqual([]);
    const state = mined(['braunschweig']);
    state.tasks.fields = [{ ...FIELD, side: 'germany' }];
    expect(rollsOf(playFor(state, WATCH, { dice: scripted({ minefield: 6 }) }), 'WAR-6')).toEqual(
      [],
    );
  });

  it('bends later tracks round it', () => {
    const { state } = cross({ minefield: [4, 5] });
    const back = play(state, { kind: 'sail', ...ours, waypoints: [OPEN_SEA], port: null });
    const { position, track } = forceIn(back, 'germany');
    expect(crosses([position, OPEN_SEA], FIELD)).toBe(true);
    expect(crosses([position, ...track], FIELD)).toBe(false);
  });

  it('finds a port’s own field in the same way, and for good', () => {
    const state = emptySea('entente');
    const { centre } = found(
      portFieldsOf(worldOf(state.setup)).find(({ id }) => id === 'heligoland/0'),
      'field',
    );
    place(state, 'entente', {
      position: ahead(centre, 0, 10),
      order: sailingTo(ahead(centre, 180, 5)),
    });
    const sighted = playFor(state, WATCH, {
      dice: scripted({ minefield: [4, 5] }),
      until: 'mines-sighted',
    }).state;
    sighted.now += 100 * DAY;
    tendMines(umpireOf(sighted, scripted()));
    expect(viewOf(sighted, 'entente').tasks.minefields.filter(({ own }) => !own)).toMatchObject([
      { centre },
    ]);
  });

  it('brings a laid field into a battle in open water', () => {
    const state = mined(['prinz-adalbert']);
    place(state, 'entente', { position: off(0, 5) });
    const joined = playFor(state, WATCH, { choice: 'fight', until: 'battle-joined' }).state;
    expect(joined.openBattles[0]?.contact.ground?.minefields).toMatchObject([
      { side: 'entente', known: false },
    ]);
  });
});

describe('WAR-6: sweeping', () => {
  function sweep(waypoint = FIELD.centre, script: Script = {}) {
    const ordered = play(mined(['s90', 's90', 's90']), {
      kind: 'sweep mines',
      ...ours,
      waypoints: [waypoint],
    });
    return playFor(ordered.state, DAY, { dice: scripted({ mishap: 2, ...script }) });
  }

  it('lifts a quarter in each spell on 5, until the field is clear', () => {
    const swept = sweep();
    expect(factsOf(swept, 'mines-swept').map(({ cleared }) => cleared)).toEqual([
      false,
      false,
      false,
      true,
    ]);
    expect(laidFields(swept.state, 'germany')).toEqual([]);
    expect(laidFields(swept.state, 'entente')).toHaveLength(1);
  });

  it('can cost a sweeper', () => {
    expect(factOf(sweep(FIELD.centre, { mishap: 1 }), 'mine-struck').harm).toBe('sunk');
  });

  it('finds nothing out of reach of a field', () => {
    expect(factsOf(sweep(off(11, 6)), 'mines-swept')).toMatchObject([{ found: false }]);
  });
});

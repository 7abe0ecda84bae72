import { describe, expect, it } from 'vitest';
import { enduranceNm } from '../../../../electron/engine/campaign/coal.ts';
import { havenFor } from '../../../../electron/engine/campaign/navigation.ts';
import { worldOf } from '../../../../electron/engine/campaign/umpire.ts';
import { viewOf } from '../../../../electron/engine/campaign/view.ts';
import { DAY, HOUR } from '../../../../electron/engine/clock.ts';
import { distance } from '../../../../electron/engine/plane.ts';
import { factOf, factsOf, forceIn, play, playFor, timesOf } from '../play.ts';
import { cover, middleOf, off, place, sailingTo } from '../sea.ts';
import { warSea } from './war-sea.ts';

const BEAT = [middleOf('G8'), middleOf('H8')];
const onPatrol = () => ({
  routine: true,
  position: BEAT[0],
  speedKn: 13,
  order: { kind: 'patrol' as const, waypoints: [...BEAT] },
});

describe('FOR-6: a patrol', () => {
  it('coals, rests, and goes back at its old speed', () => {
    const state = warSea('germany');
    place(state, 'germany', onPatrol()).ships[0].coalT = 45;
    const home = playFor(state, 2 * DAY, { until: 'entered-port' });
    home.state.forces[0].ships[0].coalT = 10_000;
    expect(viewOf(home.state, 'germany').staff.waits).toEqual({ germany: 'rest' });

    const out = playFor(home.state, DAY, { until: 'left-port' });
    const [inAt, outAt] = [timesOf(home, 'entered-port')[0], timesOf(out, 'left-port')[0]];
    expect(outAt - inAt).toBeGreaterThanOrEqual(12 * HOUR);
    expect(forceIn(out, 'germany')).toMatchObject({ speedKn: 13, order: { kind: 'patrol' } });
  });

  it.each([
    ['s90', ['gale']],
    ['bremen', []],
  ])('of the %s class meets a gale with %j', (classId, reasons) => {
    const state = warSea('germany');
    place(state, 'germany', { ...onPatrol(), classes: [classId] });
    cover(state, 'depression', BEAT[0], 10);
    expect(factsOf(playFor(state, HOUR), 'ordered').map(({ reason }) => reason?.kind)).toEqual(
      reasons,
    );
  });

  it('comes in with coal to spare', () => {
    const state = warSea('germany');
    place(state, 'germany', onPatrol()).ships[0].coalT = 60;
    const { ships } = forceIn(playFor(state, 3 * DAY, { until: 'entered-port' }), 'germany');
    expect(enduranceNm(worldOf(state.setup), ships)).toBeGreaterThan(120);
  });

  describe('that sights an enemy', () => {
    function sighting(beatEastNm = 0) {
      const state = warSea('germany');
      const order = { kind: 'patrol' as const, waypoints: [off(beatEastNm), off(beatEastNm, 10)] };
      place(state, 'germany', { routine: true, order });
      const away = { position: off(0, -12), speedKn: 15, order: sailingTo(off(0, -280)) };
      place(state, 'entente', { classes: ['braunschweig'], ...away });
      return playFor(state, HOUR, { until: 'stance-taken' });
    }
    const strayedNm = (state) =>
      distance(forceIn(playFor(state, 4 * HOUR), 'germany').position, off(0));

    it.each([
      [0, 'shadow'],
      [80, 'hold on'],
    ])('%i miles from its beat chooses to %s', (nm, stance) => {
      expect(factsOf(sighting(nm), 'stance-taken', 'germany')[0].stance).toBe(stance);
    });

    it('goes back to its beat, unless the player has told it to follow', () => {
      const { state } = sighting();
      const told = play(state, { kind: 'stance', forceId: 'germany', stance: 'shadow' });
      expect(strayedNm(state)).toBeLessThan(60);
      expect(strayedNm(told.state)).toBeGreaterThan(90);
    });
  });

  it('waits in port until the gale has blown out', () => {
    const state = warSea('germany');
    place(state, 'germany', {
      routine: true,
      port: 'heligoland',
      classes: ['s90'],
      order: { kind: 'stop', resume: BEAT },
    });
    cover(state, 'depression', BEAT[0], 10);
    const waiting = playFor(state, HOUR);
    expect(viewOf(waiting.state, 'germany').staff.waits).toEqual({ germany: 'weather' });
    waiting.state.weather.systems = [];
    expect(forceIn(playFor(waiting.state, HOUR), 'germany').port).toBeNull();
  });
});

describe('FOR-3: the point of no return in a war', () => {
  function warned() {
    const state = warSea('germany');
    place(state, 'germany', { order: sailingTo(off(0, -280)) }).ships[0].coalT = 130;
    return playFor(state, DAY, { until: 'coal-low' });
  }

  it('stops the clock while there is still coal in hand', () => {
    const played = warned();
    const force = forceIn(played, 'germany');
    const world = worldOf(played.state.setup);
    expect(enduranceNm(world, force.ships)).toBeGreaterThan(
      havenFor(world, force, force.position).nm,
    );
    expect(factOf(played, 'coal-low').hoursLeft).toBeGreaterThanOrEqual(3);
    expect(viewOf(played.state, 'germany').staff.stops).toMatchObject([{ cause: 'coal' }]);
  });

  it('turns the force back, unless it is told to press on', () => {
    const { state } = warned();
    const pressed = play(state, { kind: 'press on', forceId: 'germany' }).state;
    expect(factOf(playFor(state, 8 * HOUR), 'ordered').reason).toEqual({ kind: 'coal' });
    expect(factsOf(playFor(pressed, 8 * HOUR), 'ordered')).toEqual([]);
  });
});

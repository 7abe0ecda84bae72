import { describe, expect, it } from 'vitest';
import { entriesOf } from '../../../electron/diary/entries.ts';
import { plainText } from '../../../electron/diary/prose.ts';
import {
  reportMineStruck,
  reportOverdue,
  reportPortUnderFire,
} from '../../../electron/engine/campaign/news/alarms.ts';
import { newsOnTheHour } from '../../../electron/engine/campaign/news/rounds.ts';
import { deliverStories, spreadOfNm } from '../../../electron/engine/campaign/reports.ts';
import { sideOf } from '../../../electron/engine/campaign/sides.ts';
import type { Campaign } from '../../../electron/engine/campaign/state.ts';
import { cupFor, umpireOf } from '../../../electron/engine/campaign/umpire.ts';
import { viewOf } from '../../../electron/engine/campaign/view.ts';
import { HOUR } from '../../../electron/engine/clock.ts';
import { distance } from '../../../electron/engine/plane.ts';
import { facesOf, scripted, type Script } from '../dice/scripted.ts';
import { factsOf } from './play.ts';
import { emptySea, MIDNIGHT, NOON, OPEN_SEA, place, portAt, type Placing } from './sea.ts';

/** Sixteen miles east of Flamborough Head, and out of sight of any other station. */
const OFF_FLAMBOROUGH = { x: 169, y: 494 };

function strikeHour(state: Campaign, script: Script = {}) {
  const umpire = umpireOf(state, scripted(script));
  newsOnTheHour(umpire);
  return umpire;
}

describe('WAR-1: coast watchers', () => {
  function reportsAt(now: number, face: number, side: 'germany' | 'entente' = 'germany') {
    const state = emptySea('entente', now);
    place(state, side, { position: OFF_FLAMBOROUGH, courseDeg: 100 });
    strikeHour(state, { 'coast watch': face });
    return { state, reports: state.sides.flatMap(({ reports }) => reports) };
  }

  it('make out a hostile force on 4 to 6, and give its ships and its course to a point', () => {
    expect(facesOf(6).map((face) => reportsAt(NOON, face).reports.length)).toEqual([
      0, 0, 0, 1, 1, 1,
    ]);
    expect(viewOf(reportsAt(NOON, 6).state, 'entente').reports).toMatchObject([
      { from: 'Flamborough Head', position: OFF_FLAMBOROUGH, courseDeg: 90, ships: [{ count: 1 }] },
    ]);
  });

  it('see nothing so far off by night, and do not report their own side', () => {
    expect(reportsAt(MIDNIGHT, 6).reports).toEqual([]);
    expect(reportsAt(NOON, 6, 'entente').reports).toEqual([]);
  });

  it('say no more for four hours', () => {
    const { state } = reportsAt(NOON, 6);
    const counts = [1, 2, 3, 4].map((hours) => {
      state.now = NOON + hours * HOUR;
      strikeHour(state, { 'coast watch': 6 });
      return sideOf(state, 'entente').reports.length;
    });
    expect(counts).toEqual([1, 1, 1, 2]);
  });
});

describe('WAR-1: agents', () => {
  function storiesOf(script: Script, placing: Placing = {}, scope: 'war' | 'sortie' = 'war') {
    const state = emptySea('entente');
    state.setup = { ...state.setup, scenario: { ...state.setup.scenario, scope } };
    const classes = [...Array(6).fill('wittelsbach'), 'bremen'];
    const position = portAt('wilhelmshaven');
    place(state, 'germany', { classes, position, since: NOON - 30, ...placing });
    strikeHour(state, script);
    expect(sideOf(state, 'entente').reports).toEqual([]);
    return state.stories;
  }

  it('learn of a sailing on 4 to 6, and of coaling on 5 or 6', () => {
    expect(facesOf(6).map((face) => storiesOf({ 'agent sailed': face }).length)).toEqual([
      0, 0, 0, 1, 1, 1,
    ]);
    const coaling = facesOf(6).map(
      (face) => storiesOf({ 'agent coaling': face }, { port: 'wilhelmshaven' })[0]?.report.inPort,
    );
    expect(coaling.map(Boolean)).toEqual([false, false, false, false, true, true]);
  });

  it.each([
    [2, 18, 9],
    [3, 12, 6],
    [5, 6, 4],
  ])('on %i are %i hours late, and count %i of six battleships', (face, hours, count) => {
    expect(
      storiesOf({ 'agent sailed': 6, 'agent delay': face, 'agent count': face }),
    ).toMatchObject([
      {
        arrives: NOON + hours * HOUR,
        report: { from: 'Wilhelmshaven', ships: [{ type: 'battleship', count }] },
      },
    ]);
  });

  it('pass over a small force, one that sailed earlier, and any in a sortie', () => {
    const sure = { 'agent sailed': 6 };
    expect(storiesOf(sure, { classes: ['bremen'] })).toEqual([]);
    expect(storiesOf(sure, { since: NOON - 61 })).toEqual([]);
    expect(storiesOf(sure, {}, 'sortie')).toEqual([]);
  });
});

describe('WAR-1: alarms', () => {
  function raided() {
    const state = emptySea('entente');
    const raider = place(state, 'germany');
    const umpire = umpireOf(state, scripted());
    reportPortUnderFire(umpire, raider, 'yarmouth');
    reportMineStruck(umpire, 'entente', 'Juno', OPEN_SEA);
    const vessel = { title: 'British collier', destination: 'Leith', passageHours: 10 };
    reportOverdue(umpire, cupFor(umpire, 'test'), raider, vessel);
    return umpire;
  }

  it('come at once from a port and a mine, and a mine does not spread', () => {
    const umpire = raided();
    const spreads = sideOf(umpire.state, 'entente').reports.map((report) => [
      report.source,
      spreadOfNm(umpire, report, NOON + 2 * HOUR),
    ]);
    expect(spreads).toEqual([
      ['port under fire', 21],
      ['mine', 2],
    ]);
  });

  it('post a ship overdue six hours after she was due, within sixty miles', () => {
    const umpire = raided();
    expect(umpire.state.stories.map(({ arrives }) => arrives)).toEqual([NOON + 16 * HOUR]);
    umpire.state.now += 16 * HOUR;
    deliverStories(umpire);
    const report = sideOf(umpire.state, 'entente').reports.at(-1)!;
    expect(distance(report.position, OPEN_SEA)).toBeLessThanOrEqual(60);
    const entry = entriesOf(umpire.events, umpire.scenario).at(-1)!;
    expect(plainText(entry.prose)).toMatch(
      /British collier was posted overdue at Leith|Leith reported a British collier overdue/,
    );
  });

  it('have their causes in the ledger, and in no view or log', () => {
    const umpire = raided();
    newsOnTheHour(umpire);
    expect(factsOf(umpire, 'report-traced').map(({ cause }) => cause)).toEqual([
      { of: 'germany' },
      { of: null },
    ]);
    expect(factsOf(umpire, 'hour-plotted')[0]!.fixes).toEqual({
      germany: [OPEN_SEA.x, OPEN_SEA.y],
    });
    expect(entriesOf(umpire.events, umpire.scenario).map(({ kind }) => kind)).toEqual([
      'report-received',
      'report-received',
    ]);
    const known = umpire.events.filter(({ knownTo }) => knownTo.length > 0);
    expect(JSON.stringify([viewOf(umpire.state, 'entente').reports, known])).not.toContain('cause');
  });
});

import { describe, expect, it } from 'vitest';
import { checkOnEntering } from '../../../electron/engine/campaign/encounters/checks.ts';
import { enterPort } from '../../../electron/engine/campaign/harbour.ts';
import { isKnownTo } from '../../../electron/engine/campaign/news/report.ts';
import { newsOnTheHour } from '../../../electron/engine/campaign/news/rounds.ts';
import { obey } from '../../../electron/engine/campaign/orders.ts';
import { deliverStories } from '../../../electron/engine/campaign/reports.ts';
import { newsOf } from '../../../electron/engine/campaign/seams/news.ts';
import { sideOf } from '../../../electron/engine/campaign/sides.ts';
import { reportTouch } from '../../../electron/engine/campaign/signals.ts';
import { sightEachOther } from '../../../electron/engine/campaign/touch.ts';
import { viewOf } from '../../../electron/engine/campaign/view.ts';
import { HOUR, minuteOf } from '../../../electron/engine/clock.ts';
import { BRITAIN, DENMARK, launch, MIDSUMMER_NOON, northOf, seaOf1808 } from './sea-of-1808.ts';
import { cover, off, OPEN_SEA } from './sea.ts';

const reportsOf = (umpire, side) => sideOf(umpire.state, side).reports;
const factsOf = (umpire, kind) =>
  umpire.events.map(({ fact }) => fact).filter((fact) => fact.kind === kind);

function wait(umpire, hours) {
  for (let hour = 0; hour < hours; hour++) {
    umpire.state.now += HOUR;
    deliverStories(umpire);
    newsOnTheHour(umpire);
  }
}

/** A Danish force has seen a British brig far out at sea, and the brig has gone. */
function sighting({ script = {}, classIds = undefined as string[] | undefined } = {}) {
  const umpire = seaOf1808({ miscount: 6, ...script });
  const dane = launch(umpire, DENMARK, 'Dane', OPEN_SEA, classIds);
  sightEachOther(umpire, dane, launch(umpire, BRITAIN, 'Briton', off(5)));
  const [touch] = umpire.state.touches;
  Object.assign(umpire.state, { forces: [dane], touches: [] });
  return { umpire, dane, touch, report: reportsOf(umpire, DENMARK)[0] };
}

describe('WIR-6: what a force sees, with no wireless', () => {
  it('stays with the force, and nothing is signalled or overheard', () => {
    const { umpire, report } = sighting();
    launch(umpire, DENMARK, 'Other', off(60));
    wait(umpire, 3);
    expect(report.heldBy).toBe('Dane');
    expect(factsOf(umpire, 'signalled')).toEqual([]);
    expect(factsOf(umpire, 'enemy-sighted').map((fact) => fact.transmitting)).toEqual([
      false,
      false,
    ]);
    const chase = { kind: 'intercept', forceId: 'Other', reportId: report.id } as const;
    expect(() => obey(umpire, DENMARK, chase, null)).toThrow('has not yet got word home');
  });

  it('refuses an order for wireless silence', () => {
    const { umpire } = sighting();
    const order = { kind: 'wireless', forceId: 'Dane', silent: true } as const;
    expect(() => obey(umpire, DENMARK, order, null)).toThrow('no wireless');
  });

  it.each([
    { nm: 4, told: true },
    { nm: 4.1, told: false },
  ])('is told to a friend $nm miles off: $told', ({ nm, told }) => {
    const { umpire, report } = sighting();
    launch(umpire, DENMARK, 'Friend', off(nm));
    wait(umpire, 2);
    expect(isKnownTo(report, 'Friend')).toBe(told);
    expect(factsOf(umpire, 'word-passed')).toHaveLength(Number(told));
    expect(report.heldBy).toBe('Dane');
  });

  it('is brought home by the friend, with the time of the sighting', () => {
    const { umpire, report } = sighting();
    const friend = launch(umpire, DENMARK, 'Friend', off(2));
    wait(umpire, 5);
    enterPort(umpire, friend, 'arendal', false);
    expect(report).toMatchObject({ heldBy: null, at: MIDSUMMER_NOON });
    expect(factsOf(umpire, 'word-landed')).toMatchObject([
      { passage: { by: 'port', through: 'Arendal', arrives: MIDSUMMER_NOON + 5 * HOUR } },
    ]);
  });

  it('goes along the line of a station in sight, though the force is lost meanwhile', () => {
    const { umpire, dane, report } = sighting();
    dane.position = northOf('Hirtshals', 10);
    wait(umpire, 1);
    umpire.state.forces = [];
    wait(umpire, 2);
    expect(report.heldBy).toBe('Dane');
    wait(umpire, 1);
    expect(report).toMatchObject({
      heldBy: null,
      passage: { by: 'station', through: 'Hirtshals' },
    });
  });

  it('is not struck off by a later sighting that the admiralty has not had', () => {
    const { umpire, dane, touch, report } = sighting();
    dane.position = northOf('Hirtshals', 10);
    wait(umpire, 1);
    reportTouch(umpire, dane, { ...touch, seenAt: umpire.state.now }, 'touch');
    wait(umpire, 3);
    expect(reportsOf(umpire, DENMARK).map(({ heldBy }) => heldBy)).toEqual([null, 'Dane']);
    wait(umpire, 1);
    expect(reportsOf(umpire, DENMARK)).toHaveLength(1);
    expect(reportsOf(umpire, DENMARK)).not.toContain(report);
  });

  it('is carried by a friendly vessel that is met', () => {
    const { umpire, dane, report } = sighting({ script: { encounter: 1, vessel: 3 } });
    umpire.state.options.everySquare = true;
    checkOnEntering(umpire, dane, ['E6']);
    expect(report.passage).toMatchObject({ by: 'vessel' });
    expect(report.passage?.arrives).toBeGreaterThan(MIDSUMMER_NOON + 24 * HOUR);
  });

  it('is taken home by a lone patrol herself', () => {
    const { umpire, dane } = sighting();
    dane.pool = 'kristiansand';
    obey(umpire, DENMARK, { kind: 'dispatches', forceId: 'Dane' }, null);
    expect(dane.order).toMatchObject({ kind: 'sail', port: expect.any(String) });
  });

  it('is sent home in the weakest consort, and the force still knows it', () => {
    const classIds = ['lougen-1805', 'lougen-1805', 'danish-schooner'];
    const { umpire, dane, report } = sighting({ classIds });
    const order = { kind: 'dispatches', forceId: 'Dane' } as const;
    obey(umpire, DENMARK, order, null);
    const bearer = umpire.state.forces[1];
    expect(bearer.ships.map(({ classId }) => classId)).toEqual(['danish-schooner']);
    expect(bearer.order).toMatchObject({ kind: 'sail', port: expect.any(String) });
    expect(isKnownTo(report, dane.id)).toBe(true);
    enterPort(umpire, bearer, 'stavanger', false);
    expect(report.heldBy).toBeNull();
    expect(() => obey(umpire, DENMARK, order, null)).toThrow('has no news');
  });
});

describe('WIR-6: signal stations', () => {
  function passing(nm, at = MIDSUMMER_NOON, die = 4) {
    const umpire = seaOf1808({ 'coast watch': die }, at);
    launch(umpire, BRITAIN, 'Briton', northOf('Hanstholm', nm));
    return umpire;
  }

  it.each([
    { what: 'at 15 miles', nm: 14.99, seen: 1 },
    { what: 'beyond 15 miles', nm: 15.1, seen: 0 },
    { what: 'on a 3', nm: 5, die: 3, seen: 0 },
    { what: 'at night', nm: 1, at: MIDSUMMER_NOON + 11 * HOUR, seen: 0 },
    { what: 'in rain', nm: 1, sky: 'rain' as const, seen: 0 },
  ])('sees $seen $what', ({ nm, at, die, sky, seen }) => {
    const umpire = passing(nm, at, die);
    if (sky) cover(umpire.state, sky, northOf('Hanstholm', 150));
    newsOnTheHour(umpire);
    expect(umpire.state.stories).toHaveLength(seen);
  });

  it('shows neither side anything until its word has come down the line', () => {
    const [seen, unseen] = [passing(5), passing(5, MIDSUMMER_NOON, 1)];
    for (const umpire of [seen, unseen]) wait(umpire, 4);
    for (const side of [BRITAIN, DENMARK])
      expect(viewOf(seen.state, side)).toEqual(viewOf(unseen.state, side));
    wait(seen, 1);
    expect(reportsOf(seen, DENMARK)).toMatchObject([
      { from: 'Hanstholm', at: MIDSUMMER_NOON + HOUR, ships: [{ type: 'brig', count: 1 }] },
    ]);
  });

  it('holds word that the dark overtakes until the morning', () => {
    const umpire = passing(5, minuteOf(new Date('1808-10-20T15:00:00Z')));
    newsOnTheHour(umpire);
    expect(umpire.state.stories[0].arrives).toBe(minuteOf(new Date('1808-10-21T06:00:00Z')));
  });

  it.each([
    { nm: 19, stories: 1 },
    { nm: 21, stories: 0 },
  ])('tells of gunfire $nm miles off $stories times', ({ nm, stories }) => {
    const umpire = passing(nm);
    newsOf(umpire).hearGunfire(umpire, umpire.state.forces[0], 'H6');
    expect(umpire.state.stories).toHaveLength(stories);
    expect(reportsOf(umpire, DENMARK)).toEqual([]);
  });

  it('shows a side its own stations and no others', () => {
    const { state } = seaOf1808();
    const coasts = (side) =>
      new Set(viewOf(state, side).signals?.stations.map(({ coast }) => coast));
    expect(coasts(BRITAIN)).toEqual(new Set(['britain', 'sweden']));
    expect(coasts(DENMARK)).toEqual(new Set(['denmark', 'norway']));
  });
});

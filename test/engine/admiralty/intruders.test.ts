import { describe, expect, it } from 'vitest';
import { reasonInWords } from '../../../electron/diary/tellers/admiralty/reasons.ts';
import { reportsBehind, type Reason } from '../../../electron/engine/admiralty/reason.ts';
import { admiraltiesOnTheHour } from '../../../electron/engine/admiralty/rounds.ts';
import { captainsStance } from '../../../electron/engine/admiralty/stance.ts';
import { ledgerOf } from '../../../electron/engine/admiralty/temper.ts';
import { beginCampaign } from '../../../electron/engine/campaign/begin.ts';
import { sideOf } from '../../../electron/engine/campaign/sides.ts';
import type { Campaign, Report } from '../../../electron/engine/campaign/state.ts';
import { worldOf } from '../../../electron/engine/campaign/umpire.ts';
import { viewOf } from '../../../electron/engine/campaign/view.ts';
import { DAY, HOUR } from '../../../electron/engine/clock.ts';
import type { Point } from '../../../electron/engine/plane.ts';
import { factsOf, forceIn } from '../campaign/play.ts';
import { reportOf, type SideId } from '../campaign/sea.ts';
import { quietWar, sitting, unattended } from './war.ts';

const OFF_THE_HUMBER = { x: 200, y: 520 };
const OFF_BORKUM = { x: 380, y: 480 };
const VAGUE = { source: 'enemy cipher', ships: null, courseDeg: null } as const;

function battleships(count: number): Partial<Report> {
  return { source: 'sighting', ships: [{ type: 'battleship', count }], courseDeg: null };
}

/** Passes so many hours with nothing stirring, files a report, and gives the orders that come of it. */
function hear(state: Campaign, side: SideId, where: Point, details: Partial<Report>, hours = 0) {
  state.now += hours * HOUR;
  for (const ledger of Object.values(state.admiralty)) ledger.council = state.now + DAY;
  sideOf(state, side).reports.push(reportOf(where, state.now, { id: `${state.now}`, ...details }));
  const umpire = unattended(state);
  admiraltiesOnTheHour(umpire);
  expect(factsOf(umpire, 'order-refused')).toEqual([]);
  return factsOf(umpire, 'ordered', side).map(({ force, reason }) => ({
    id: force.id,
    reason: reason!,
  }));
}

/** A report that found no force free, and has since gone off the chart. */
function heardBefore(state: Campaign, side: SideId, where: Point, details: Partial<Report>) {
  sideOf(state, side).reports.push(reportOf(where, state.now, details));
  ledgerOf(state, side).remembered = sitting(state, side).ledger.remembered;
  sideOf(state, side).reports = [];
}

function tasksOf(state: Campaign, side: SideId): string[] {
  const tasks = Object.values(ledgerOf(state, side).duties).map(({ task }) => task);
  return tasks.filter((task) => task !== 'consort').sort();
}

function causeOf(reason: Reason): Reason {
  return 'cause' in reason ? causeOf(reason.cause) : reason;
}

describe('WAR-2: battleships off the coast', () => {
  it('bring the stronger navy’s squadrons from several ports to meet, and only once', () => {
    const state = quietWar();
    const orders = hear(state, 'entente', OFF_THE_HUMBER, battleships(10));
    expect(
      orders.filter(({ reason }) => reason.kind === 'concentrating').map(({ id }) => id),
    ).toEqual(expect.arrayContaining(['battle-squadron', 'nore-squadron']));
    expect(tasksOf(state, 'entente')).toEqual(['challenge', 'shadow']);
    hear(state, 'entente', OFF_THE_HUMBER, battleships(10), 1);
    expect(tasksOf(state, 'entente')).toEqual(['challenge', 'shadow']);
  });

  it('are let go by squadrons that cannot cut them off, if they are steering for home', () => {
    const state = quietWar();
    hear(state, 'entente', OFF_THE_HUMBER, { ...battleships(10), courseDeg: 90 });
    expect(tasksOf(state, 'entente')).not.toContain('challenge');
  });

  it.each([
    [2, true],
    [4, false],
  ])('are known again from a bare signal after %i days: %s', (days, known) => {
    const state = quietWar();
    heardBefore(state, 'entente', OFF_THE_HUMBER, battleships(7));
    const orders = hear(state, 'entente', OFF_THE_HUMBER, VAGUE, days * 24);
    const reason = orders.find(({ id }) => id === 'nore-squadron')?.reason;
    expect(reason && reportsBehind(reason).map(({ source }) => source)).toEqual(
      known ? ['enemy cipher', 'sighting'] : undefined,
    );
    if (reason) expect(reasonInWords(reason)).toContain('some of it of seven battleships');
  });

  it('are looked for by cruisers, with no throw, when signals keep coming from one place', () => {
    const state = quietWar();
    heardBefore(state, 'entente', OFF_THE_HUMBER, VAGUE);
    expect(hear(state, 'entente', OFF_THE_HUMBER, VAGUE, 30)).toMatchObject([
      {
        id: 'third-cruiser-squadron',
        reason: { kind: 'sallying', odds: null, stay: { hours: 30 } },
      },
    ]);
  });

  it.each([
    ['steady', ['lay mines', 'night attack', 'shadow']],
    ['cautious', ['lay mines', 'shadow']],
  ] as const)('are only harassed by a %s navy that is too weak for them', (temper, tasks) => {
    const state = quietWar();
    ledgerOf(state, 'germany').temper = temper;
    heardBefore(state, 'germany', OFF_BORKUM, battleships(16));
    const orders = hear(state, 'germany', OFF_BORKUM, battleships(16), 12);
    expect(tasksOf(state, 'germany')).toEqual(tasks);
    expect(orders.map(({ reason }) => causeOf(reason).kind)).toEqual(tasks.map(() => 'harassing'));
  });

  it('are followed by a flotilla while it is light, and attacked when it is dark', () => {
    const state = quietWar();
    heardBefore(state, 'germany', OFF_BORKUM, battleships(16));
    hear(state, 'germany', OFF_BORKUM, battleships(16), 12);
    const ledger = ledgerOf(state, 'germany');
    const boats = viewOf(state, 'germany').forces.find(
      ({ id }) => ledger.duties[id]?.task === 'night attack',
    )!;
    const midnight = Math.ceil(state.now / DAY) * DAY;
    const stances = [midnight + 12 * HOUR, midnight].map((now) =>
      captainsStance(worldOf(state.setup), boats, battleships(16).ships!, ledger, now),
    );
    expect(stances).toEqual(['shadow', 'fight']);
  });

  it('call back the guard of a port from a beat that is a hundred miles out', () => {
    const { state } = beginCampaign({
      scenarioId: 'heligoland-1905',
      seed: 'guard',
      side: 'entente',
      temper: 'bold',
    });
    const beat = [
      { x: 330, y: 490 },
      { x: 335, y: 520 },
    ];
    const order = { kind: 'patrol', waypoints: beat };
    Object.assign(forceIn({ state }, 'ii-squadron'), { port: null, position: beat[0], order });
    const terms = { missionId: '1', position: beat[0]!, since: state.now, until: state.now + DAY };
    ledgerOf(state, 'germany').duties['ii-squadron'] = { task: 'defend', ...terms };
    expect(hear(state, 'germany', { x: 432, y: 490 }, battleships(6))).toContainEqual({
      id: 'ii-squadron',
      reason: expect.objectContaining({ kind: 'chasing' }),
    });
  });
});

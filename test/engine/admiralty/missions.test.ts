import { describe, expect, it } from 'vitest';
import { reasonInWords } from '../../../electron/diary/tellers/admiralty/reasons.ts';
import { drawBehind, reportsBehind } from '../../../electron/engine/admiralty/reason.ts';
import { admiraltiesOnTheHour } from '../../../electron/engine/admiralty/rounds.ts';
import { captainsStance } from '../../../electron/engine/admiralty/stance.ts';
import { ledgerOf, setTemper } from '../../../electron/engine/admiralty/temper.ts';
import { beginCampaign } from '../../../electron/engine/campaign/begin.ts';
import { sideOf } from '../../../electron/engine/campaign/sides.ts';
import type { Campaign, Report } from '../../../electron/engine/campaign/state.ts';
import { umpireOf, worldOf } from '../../../electron/engine/campaign/umpire.ts';
import { viewOf } from '../../../electron/engine/campaign/view.ts';
import { DAY, HOUR } from '../../../electron/engine/clock.ts';
import { keyedDice } from '../../../electron/engine/dice/dice.ts';
import type { Point } from '../../../electron/engine/plane.ts';
import type { Ship } from '../../../electron/engine/ships/ship.ts';
import { TEMPERS } from '../../../electron/engine/tables/strategy-tables.ts';
import { factsOf, forceIn } from '../campaign/play.ts';
import { middleOf, OPEN_SEA, reportOf, sailingTo, type SideId } from '../campaign/sea.ts';
import { quietWar, sitting, unattended } from './war.ts';

const OFF_THE_FORTH = { x: 110, y: 360 };

function faceFor(state: Campaign, side: SideId, mission: string): number {
  const table = state.setup.house.strategy.missions[side === 'germany' ? 'weaker' : 'stronger'];
  return Math.max(1, table.rows.find(({ result }) => result === mission)!.from);
}

/** Holds a council, and gives its orders through the real commands. */
function council(state: Campaign, side: SideId, mission = 'rest', seed?: string) {
  ledgerOf(state, side).council = state.now;
  const umpire = unattended(state, faceFor(state, side, mission), seed);
  admiraltiesOnTheHour(umpire);
  expect(factsOf(umpire, 'order-refused')).toEqual([]);
  return umpire;
}

function tasksOf(state: Campaign, side: SideId): string[] {
  return Object.values(ledgerOf(state, side).duties).map(({ task }) => task);
}

function hearing(state: Campaign, side: SideId, where: Point, details: Partial<Report>) {
  sideOf(state, side).reports.push(reportOf(where, state.now, details));
  return sitting(state, side).decisions.filter(({ reason }) => reportsBehind(reason).length > 0);
}

function directiveTo(state: Campaign, position: Point, leastStrength: number) {
  const { war } = beginCampaign({ scenarioId: 'war-1905', seed: 'board' }).state;
  const asked = { kind: 'show the flag', position, leastStrength, hours: 8 } as const;
  return { ...war.sides.entente!.directives[0]!, ...asked, due: state.now + 3 * DAY };
}

function putToSea(state: Campaign, id: string, position: Point) {
  return Object.assign(forceIn({ state }, id), {
    port: null,
    position,
    order: sailingTo(OPEN_SEA),
  });
}

describe('WAR-2: a mission', () => {
  it.each([
    ['germany', 'lay mines'],
    ['germany', 'raid trade'],
    ['germany', 'break out'],
    ['germany', 'bombard'],
    ['germany', 'fleet sweep'],
    ['entente', 'patrol'],
    ['entente', 'scout'],
    ['entente', 'bait'],
  ] as const)('of %s to %s is drawn in secret, and its orders name the throw', (side, mission) => {
    const state = quietWar();
    const { events } = council(state, side, mission);
    expect(tasksOf(state, side)).toContain(mission);
    const drawn = events.find(({ fact }) => fact.kind === 'mission-drawn')!;
    const face = faceFor(state, side, mission);
    expect(drawn).toMatchObject({ knownTo: [side], rolls: [{ rule: 'WAR-2', faces: [face] }] });
    const reasons = factsOf({ events }, 'ordered').map(({ reason }) => reason!);
    const reason = reasons.find((each) => drawBehind(each) === drawn.at)!;
    expect(reasonInWords(reason)).toContain(`threw ${face}`);
  });

  it('goes somewhere else with other dice', () => {
    const places = ['a', 'b', 'c', 'd'].map((seed) => {
      const state = quietWar();
      council(state, 'entente', 'scout', seed);
      return JSON.stringify(Object.values(ledgerOf(state, 'entente').duties)[0]?.position);
    });
    expect(new Set(places).size).toBe(4);
  });

  it('to bait has a weak force that talks, and a strong one that does not', () => {
    const state = quietWar();
    council(state, 'germany', 'bait');
    const { duties } = ledgerOf(state, 'germany');
    const [bait, cover] = ['bait', 'cover'].map((task) =>
      viewOf(state, 'germany').forces.find(({ id }) => duties[id]?.task === task)!,
    );
    expect([bait!.silent, cover!.silent]).toEqual([false, true]);
    expect(cover!.strength).toBeGreaterThan(2 * bait!.strength);
    const seen = [{ type: 'armoured cruiser', count: 2 } as const];
    expect(captainsStance(worldOf(state.setup), bait!, seen, ledgerOf(state, 'germany'))).toBe(
      'run',
    );
  });

  it('for the battle fleet gathers it from its several ports', () => {
    const state = quietWar();
    const reasons = factsOf(council(state, 'germany', 'fleet sweep'), 'ordered').filter(
      ({ reason }) => reason?.kind === 'concentrating',
    );
    expect(reasons.map(({ force }) => force.name)).toEqual(
      expect.arrayContaining(['I Squadron', 'II Squadron']),
    );
  });

  it.each([
    ['short of coal', (ship: Ship) => (ship.coalT = 100)],
    ['in want of a dock', (ship: Ship) => (ship.condition.bottomTorn = true)],
  ])('is not given to ships that are %s', (_, afflict) => {
    const state = quietWar();
    afflict(forceIn({ state }, 'minelaying-division').ships[0]!);
    const drawn = factsOf(council(state, 'germany', 'lay mines'), 'mission-drawn');
    expect(drawn).toMatchObject([{ mission: 'lay mines', forces: [] }]);
  });

  it('is not given to what is left of a beaten battle fleet', () => {
    const state = quietWar();
    state.forces = state.forces.filter(({ id }) => id !== 'i-squadron');
    council(state, 'germany', 'fleet sweep');
    expect(tasksOf(state, 'germany')).toEqual([]);
  });

  it('is given only to a force that the player has handed over', () => {
    const state = quietWar();
    const handedOver = ['scouting-group'];
    Object.assign(state.staff, { handedOver });
    ledgerOf(state, 'germany').council = state.now;
    const umpire = { ...unattended(state, faceFor(state, 'germany', 'scout')), player: 'germany' };
    admiraltiesOnTheHour(umpire);
    expect(factsOf(umpire, 'ordered', 'germany').map(({ force }) => force.id)).toEqual(handedOver);
  });
});

describe('WAR-2: the council', () => {
  it('brings the ships at Kiel forward by the canal', () => {
    const state = quietWar();
    council(state, 'germany');
    const { track, position } = forceIn({ state }, 'coast-defence-squadron');
    const { chart } = worldOf(state.setup);
    const legs = track.map((to, index) => chart.speedLimitKn(track[index - 1] ?? position, to));
    expect(legs).toContain(5);
  });

  it('sends a flotilla to mines that have been found off a port', () => {
    const state = quietWar();
    const field = { id: 'field', side: 'entente', centre: OFF_THE_FORTH, radiusNm: 3 };
    state.tasks.charted.push({ ...field, lapses: state.now + 20 * DAY });
    council(state, 'entente');
    expect(tasksOf(state, 'entente')).toEqual(['sweep mines']);
  });

  it('gives the convoys an escort, and sends hunters after raiders', () => {
    const state = quietWar();
    const heard = { at: state.now, tons: 7000, ships: ['Berlin'] };
    Object.assign(state.war.sides.entente!, { convoy: true, heard });
    const umpire = council(state, 'entente');
    expect(factsOf(umpire, 'escort-assigned')).toHaveLength(1);
    expect(factsOf(umpire, 'hunters-sent')).toMatchObject([{ reason: { raiders: 1, tons: 7000 } }]);
  });

  it.each([
    ['straits mined', 'ports closed', -36, 1],
    ['straits mined', 'ports closed', -50, 0],
    ['ports closed', 'protest', -21, 0],
  ] as const)(
    'faced with %s, after %s and at an opinion of %i, pays %i indemnities',
    (_, stage, opinion, paid) => {
      const state = quietWar();
      state.war.sides.germany!.neutrals.denmark = { stage, ultimatum: state.now + 3 * DAY };
      sideOf(state, 'germany').opinion.Denmark = opinion;
      expect(factsOf(council(state, 'germany'), 'amends-made')).toHaveLength(paid);
    },
  );

  it.each([
    ['calm', ['show the flag']],
    ['straits mined', []],
  ] as const)('with Denmark’s quarrel at “%s”, sends to Horns Reef: %j', (stage, tasks) => {
    const state = quietWar();
    const books = state.war.sides.entente!;
    books.neutrals.denmark = { stage, ultimatum: null };
    books.directives = [directiveTo(state, { x: 420, y: 410 }, 20)];
    council(state, 'entente');
    expect(tasksOf(state, 'entente').filter((task) => task !== 'consort')).toEqual(tasks);
  });

  it('answers an objective with strength enough, and calls the force home when it is met', () => {
    const state = quietWar();
    const books = state.war.sides.entente!;
    const directive = directiveTo(state, OPEN_SEA, 60);
    books.directives = [directive];
    council(state, 'entente');
    expect(ledgerOf(state, 'entente').duties['battle-squadron']?.directiveId).toBe(directive.id);
    putToSea(state, 'battle-squadron', OPEN_SEA);
    books.directives = [];
    expect(sitting(state, 'entente').decisions).toContainEqual({
      command: { kind: 'return', forceId: 'battle-squadron' },
      reason: { kind: 'objective closed' },
    });
  });
});

describe('WAR-2: news', () => {
  const raiders = { ships: [{ type: 'armoured cruiser', count: 2 } as const] };

  it.each([
    ['cruisers off the coast', OFF_THE_FORTH, raiders, true],
    ['cruisers at their own door', middleOf('H9'), raiders, false],
    ['what a silent force has seen', OFF_THE_FORTH, { ...raiders, heldBy: 'other' }, false],
    ['ships that are lying in port', OFF_THE_FORTH, { ...raiders, inPort: true as const }, false],
  ])('of %s brings forces out of port, or not', (_, where, details, sails) => {
    expect(hearing(quietWar(), 'entente', where, details).length > 0).toBe(sails);
  });

  it('of a stronger enemy close by turns a squadron for home, with the odds', () => {
    const state = quietWar();
    putToSea(state, 'ii-squadron', middleOf('F7'));
    const ships = [{ type: 'battleship', count: 14 } as const];
    const [{ command, reason }] = hearing(state, 'germany', middleOf('F7'), { ships }) as [
      ReturnType<typeof hearing>[number],
    ];
    expect(command).toEqual({ kind: 'return', forceId: 'ii-squadron' });
    expect(reasonInWords(reason)).toMatch(/^fourteen battleships .* in F7 .* odds at 1 to 2,/);
  });

  it('of hunters at the mouth of the Skagerrak makes raiders inside it give up', () => {
    const decide = (details: Partial<Report>) => {
      const { state } = beginCampaign({ scenarioId: 'breakout-1905', seed: 'board' });
      putToSea(state, 'raiding-squadron', middleOf('I4')).order = sailingTo(
        state.setup.scenario.gate.position,
      );
      return hearing(state, 'germany', middleOf('H5'), details).map(({ reason }) => reason.kind);
    };
    expect(decide({ ships: [{ type: 'armoured cruiser', count: 3 }] })).toContain('cornered');
    expect(decide({ ships: [{ type: 'destroyer', count: 1 }] })).not.toContain('cornered');
  });
});

describe('WAR-2: a temper', () => {
  it('is drawn on a die that only its own side sees, unless it is chosen', () => {
    const state = quietWar();
    const umpire = umpireOf(state, () => 6);
    setTemper(umpire, 'germany', null);
    setTemper(umpire, 'entente', 'cautious');
    expect(umpire.events).toMatchObject([
      { knownTo: ['germany'], fact: { temper: 'bold' }, rolls: [{ faces: [6] }] },
      { knownTo: ['entente'], fact: { temper: 'cautious' }, rolls: [] },
    ]);
  });

  it('decides whether a squadron accepts battle', () => {
    const state = quietWar();
    const squadron = viewOf(state, 'entente').forces.find(({ id }) => id === 'nore-squadron')!;
    const mostFought = TEMPERS.map((temper) =>
      [4, 5, 6, 7, 8, 9, 10].findLast(
        (count) =>
          captainsStance(worldOf(state.setup), squadron, [{ type: 'battleship', count }], {
            temper,
            duties: {},
          }) === 'fight',
      ),
    );
    expect(mostFought).toEqual([5, 7, 8]);
  });
});

describe('WAR-2: an order that is refused', () => {
  it('is put on record, and not given again the next hour', () => {
    const state = quietWar();
    const force = putToSea(state, 'scouting-group', OPEN_SEA);
    const command = { kind: 'hunt', forceId: force.id } as const;
    const gathering = { consortIds: [], by: state.now, command, reason: { kind: 'plan' } as const };
    const terms = { missionId: '1', position: OPEN_SEA, since: state.now, until: state.now + DAY };
    ledgerOf(state, 'germany').duties[force.id] = { task: 'scout', ...terms, gathering };
    force.order = { kind: 'stop', resume: [] };
    const hourly = [0, 1, 12].map((hours) => {
      const umpire = {
        ...umpireOf({ ...state, now: state.now + hours * HOUR }, keyedDice('')),
        player: null,
      };
      admiraltiesOnTheHour(umpire);
      const own = umpire.events.filter(
        ({ fact }) => 'force' in fact && fact.force?.id === force.id,
      );
      return own.map(({ fact }) => fact.kind);
    });
    expect(hourly).toEqual([['order-refused'], [], ['ordered']]);
  });
});

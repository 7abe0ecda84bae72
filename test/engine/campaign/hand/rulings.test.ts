import { describe, expect, it } from 'vitest';
import { ServiceBook } from '../../../../electron/api/fleet/service.ts';
import { entriesOf } from '../../../../electron/diary/entries.ts';
import { plainText } from '../../../../electron/diary/prose.ts';
import { chronicleOf } from '../../../../electron/diary/reveal/chronicle.ts';
import { commandSchema, type Command } from '../../../../electron/engine/campaign/commands.ts';
import { timetableAt } from '../../../../electron/engine/campaign/fleet/dock-queue.ts';
import type { Ruling } from '../../../../electron/engine/campaign/hand/commands.ts';
import { weatherAt } from '../../../../electron/engine/campaign/scene.ts';
import { sideOf } from '../../../../electron/engine/campaign/sides.ts';
import type { Campaign } from '../../../../electron/engine/campaign/state.ts';
import { umpireOf, worldOf } from '../../../../electron/engine/campaign/umpire.ts';
import { viewOf } from '../../../../electron/engine/campaign/view.ts';
import { openCruise } from '../../../../electron/engine/campaign/war/atlantic.ts';
import { DAY, HOUR, WATCH } from '../../../../electron/engine/clock.ts';
import { distance } from '../../../../electron/engine/plane.ts';
import { shipClasses } from '../../../../electron/engine/ships/catalogue.ts';
import { scripted } from '../../dice/scripted.ts';
import { factOf, factsOf, forceIn, play, playFor, refusalOf, type Played } from '../play.ts';
import { emptySea, off, OPEN_SEA, place, portAt, sailingTo } from '../sea.ts';

const SHIP = 'germany-ship-1';
const TWO = { classes: ['bremen', 'bremen'] };

function chair(): Campaign {
  const state = emptySea('germany');
  state.role = { umpire: true, inHand: ['germany', 'entente', 'escort'] };
  return state;
}

const ruling = (given: Ruling, remark?: string): Command =>
  commandSchema.parse({ kind: 'ruling', ruling: given, remark });
const rule = (state: Campaign, given: Ruling, remark?: string) =>
  play(state, ruling(given, remark));
const refusal = (state: Campaign, given: Ruling) => refusalOf(state, ruling(given));

function told({ events, state }: Played, side = 'germany'): string {
  const entries = entriesOf(events, state.setup.scenario).filter((entry) => entry.side === side);
  return entries.map(({ prose }) => plainText(prose)).join(' ');
}

it('is for the umpire alone, and tells a side’s player how to become him', () => {
  const state = emptySea('germany');
  place(state, 'germany');
  expect(refusal(state, { kind: 'remove', shipId: SHIP, how: 'sunk' })).toMatch(
    /Press M and choose Umpire/,
  );
});

describe('moving', () => {
  it('carries a force and its escort, with its orders, and tells the enemy nothing', () => {
    const state = chair();
    const force = place(state, 'germany', { order: sailingTo(off(0, -100)) });
    place(state, 'germany', { id: 'escort', order: { kind: 'escort', forceId: 'germany' } });
    const moved = rule(
      state,
      { kind: 'move force', forceId: 'germany', to: { position: off(60) } },
      'I misread the chart',
    );
    expect(moved.state.forces.map(({ position }) => position)).toEqual([off(60), off(60)]);
    expect(forceIn(moved, 'germany')).toMatchObject({ order: force.order, ships: force.ships });
    expect(told(moved)).toMatch(
      /^Umpire’s ruling\. .*orders stand\. Reason: “I misread the chart”\. .*as escort\.$/,
    );
    expect(told(moved, 'entente')).toBe('');
    expect(viewOf(moved.state, 'entente')).toEqual(viewOf(state, 'entente'));
  });

  it('breaks the track in the log and in the reveal', () => {
    const state = chair();
    place(state, 'germany', { order: sailingTo(off(0, -200)) });
    const before = playFor(state, 2 * WATCH);
    const moved = rule(before.state, {
      kind: 'move force',
      forceId: 'germany',
      to: { position: off(-90) },
    });
    const after = playFor(moved.state, WATCH);
    const [first, second] = chronicleOf(
      [before, moved, after].flatMap(({ events }) => events),
    ).cruises;
    expect(first!.fixes.at(-1)).toEqual([moved.state.now, OPEN_SEA.x, OPEN_SEA.y - 120]);
    expect(second!.fixes.at(0)).toEqual([moved.state.now, off(-90).x, OPEN_SEA.y]);
    expect(factOf(after, 'watch-ended', 'germany').forces[0]!.track[0]).toEqual(off(-90));
  });

  it('ends an operation and a tow in port', () => {
    const state = chair();
    const { ships } = place(state, 'germany', { order: sailingTo(off(60)) });
    Object.assign(ships[0]!, { coalT: 0, underTow: true });
    state.fleet.tows.push({ forceId: 'germany', port: 'cuxhaven', due: state.now });
    const moved = rule(state, { kind: 'move ship', shipId: SHIP, to: { port: 'kiel' } });
    expect(forceIn(moved, 'germany')).toMatchObject({
      port: 'kiel',
      position: portAt('kiel'),
      operation: null,
      order: { kind: 'stop' },
    });
    expect([moved.state.fleet.tows, forceIn(moved, 'germany').ships[0]!.underTow]).toEqual([
      [],
      undefined,
    ]);
  });

  it('takes a ship from a pool to a force', () => {
    const state = chair();
    place(state, 'entente');
    const { id } = sideOf(state, 'entente').pools[0]!.ships[0]!;
    const moved = rule(state, { kind: 'move ship', shipId: id, to: { forceId: 'entente' } });
    expect(forceIn(moved, 'entente').ships.at(-1)!.id).toBe(id);
    expect(sideOf(moved.state, 'entente').pools[0]!.ships.map((ship) => ship.id)).not.toContain(id);
  });

  it.each([
    [{ port: 'rosyth' }, /in enemy hands/],
    [{ position: { x: 500, y: 640 } }, /on land/],
    [{ position: { x: -5, y: 100 } }, /off the chart/],
    [{ position: OPEN_SEA }, /there already/],
  ])('refuses %j', (to, reason) => {
    const state = chair();
    place(state, 'germany');
    expect(refusal(state, { kind: 'move force', forceId: 'germany', to })).toMatch(reason);
  });
});

describe('damage and repair', () => {
  it('sets what is given, and leaves the rest', () => {
    const state = chair();
    place(state, 'germany');
    const gunsLost = state.forces[0]!.ships[0]!.condition.gunsLost.with(0, 2);
    const figures = { hullDamagePct: 30, gunsLost, coalPct: 50, shellPct: 25, casualties: 12 };
    const hurt = rule(state, { kind: 'condition', shipId: SHIP, figures });
    expect(viewOf(hurt.state, 'germany').forces[0]!.ships[0]).toMatchObject({
      coalPct: 50,
      shellPct: 25,
      condition: { hullDamage: 0.3, engineDamage: 0, gunsLost, casualties: 12 },
    });
    expect(told(hurt)).toContain(
      'has her hull 30 per cent damaged, two 4.1-inch guns out of action, her bunkers 50 per cent full',
    );
    expect(refusal(hurt.state, { kind: 'condition', shipId: SHIP, figures })).toMatch(/as she is/);
    expect(
      refusal(state, {
        kind: 'condition',
        shipId: SHIP,
        figures: { gunsLost: gunsLost.with(0, 50) },
      }),
    ).toMatch(/has only/);
  });

  it('docks a ship that is damaged in port, and moves the queue up when she is repaired', () => {
    let state = chair();
    const { docks } = worldOf(state.setup).chart.portsById.get('kiel')!;
    const { ships } = place(state, 'germany', {
      port: 'kiel',
      routine: true,
      classes: Array(docks + 2).fill('bremen'),
    });
    const set = (shipId: string, hullDamagePct: number) =>
      (state = rule(state, { kind: 'condition', shipId, figures: { hullDamagePct } }).state);
    const turns = () => timetableAt({ state, ...worldOf(state.setup) }, 'kiel').turns;
    for (const { id } of ships.slice(0, -1)) set(id, 70);
    expect(
      turns()
        .map(({ berth }) => berth.began === null)
        .filter(Boolean),
    ).toHaveLength(1);
    const waited = turns().at(-1)!.begins;
    set(SHIP, 30);
    expect(turns().at(-1)!.begins).toBeLessThan(waited);
    set(SHIP, 0);
    expect(turns().map(({ berth }) => berth.began)).toEqual(Array(docks).fill(state.now));
    expect(forceIn({ state }, 'germany').ships.map(({ id }) => id)).toContain(SHIP);
  });

  it('coals a ship that it has left short in a pool, and puts her back', () => {
    const state = chair();
    const ship = sideOf(state, 'germany').pools[0]!.ships[0]!;
    const short = rule(state, { kind: 'condition', shipId: ship.id, figures: { coalPct: 80 } });
    const later = playFor(short.state, 3 * DAY, { until: 'patrol-rested' });
    expect(sideOf(later.state, 'germany').pools[0]!.ships.at(-1)).toMatchObject({
      id: ship.id,
      coalT: ship.coalT,
    });
  });
});

describe('adding and removing', () => {
  it('adds a class that the campaign lacks, under her side’s flag, and keeps her record to the end', () => {
    const state = chair();
    const shipClass = { ...shipClasses()[0]!, id: 'own-1', name: 'Mikasa', nation: 'japan' };
    const added = rule(state, {
      kind: 'add',
      side: 'germany',
      name: 'Asahi',
      shipClass,
      to: { position: OPEN_SEA },
      forceName: 'Asiatic Squadron',
    });
    const { id, classId, captain } = added.state.forces[0]!.ships[0]!;
    expect(added.state.setup.classes[classId]).toMatchObject({ name: 'Mikasa', nation: 'germany' });
    expect(state.setup.classes[classId]).toBeUndefined();
    expect(captain).toBeDefined();
    expect(
      refusal(added.state, {
        kind: 'add',
        side: 'germany',
        name: 'ASAHI',
        shipClass,
        to: { port: 'kiel' },
      }),
    ).toMatch(/already have a ship/);

    const gone = rule(added.state, { kind: 'remove', shipId: id, how: 'struck off' });
    expect(gone.state.forces).toEqual([]);
    expect(told(gone)).toContain('She was the last of the Asiatic Squadron.');
    const book = new ServiceBook(state.setup.scenario, 'germany', [
      ...added.events,
      ...gone.events,
    ]);
    expect(book.roll).toMatchObject([{ name: 'Asahi', kind: 'struck off', classId }]);
    expect(book.records.get(id)!.lines).toHaveLength(2);
  });

  it.each([
    ['sunk', 1, true],
    ['sunk unscored', 1, false],
    ['struck off', 0, false],
  ] as const)('lets the enemy hear and score as is due when she is %s', (how, news, scores) => {
    const state = chair();
    place(state, 'germany', TWO);
    const gone = rule(state, { kind: 'remove', shipId: SHIP, how });
    const later = playFor(gone.state, (state.setup.house.war.newsOfLossHours + 1) * HOUR);
    expect(told(gone, 'entente')).toBe('');
    expect(factsOf(later, 'loss-published', 'entente')).toHaveLength(news);
    expect(sideOf(later.state, 'entente').points.warships > 0).toBe(scores);
  });

  it('brings a raider back from the Atlantic in a war, but not in a sortie that has scored her', () => {
    const state = chair();
    const force = place(state, 'germany', TWO);
    state.forces = [];
    openCruise(umpireOf(state, scripted()), force, force.ships);
    const home = { kind: 'move ship', shipId: SHIP, to: { port: 'kiel' } } as const;
    expect(refusal(state, home)).toMatch(/has broken out/);
    state.setup = { ...state.setup, scenario: { ...state.setup.scenario, scope: 'war' } };
    const { war, forces } = rule(state, home).state;
    expect(war.cruises).toMatchObject([
      { id: 'cruise-germany-ship-2', ships: [{ id: 'germany-ship-2' }] },
    ]);
    expect(forces).toMatchObject([{ port: 'kiel', ships: [{ id: SHIP }] }]);
  });
});

it('touches no ship in battle or on the tabletop', () => {
  const state = chair();
  place(state, 'germany');
  place(state, 'entente', { position: off(3), order: sailingTo(OPEN_SEA) });
  const met = playFor(state, WATCH, { until: 'battle-joined', choice: 'fight' }).state;
  const sink = { kind: 'remove', shipId: SHIP, how: 'sunk' } as const;
  expect(refusal(met, sink)).toMatch(/is in battle/);
  expect(
    refusal(met, {
      kind: 'add',
      side: 'germany',
      name: 'Late',
      shipClass: 'bremen',
      to: { forceId: 'germany' },
    }),
  ).toMatch(/is in battle/);
  const table = play(met, { kind: 'tabletop', battleId: met.openBattles[0]!.id }).state;
  expect(refusal(table, sink)).toMatch(/on the tabletop/);
});

describe('weather', () => {
  it('holds the wind for its hours, and then lets it wander', () => {
    const set = rule(chair(), { kind: 'wind', fromDeg: 45, force: 8, hours: 12 });
    expect(told(set, 'entente')).toBe(
      'Umpire’s ruling. The wind is north-east, force 8, and will hold so for twelve hours.',
    );
    const held = playFor(set.state, 2 * WATCH).state;
    expect(held.weather.wind).toEqual({ fromDeg: 45, force: 8 });
    const { weather } = playFor(held, WATCH).state;
    expect(weather.wind.force).toBeLessThan(6);
    expect(weather).not.toHaveProperty('windHoldsUntil');
  });

  it('lays fog at once, drifts it, and lifts it', () => {
    const fog = {
      kind: 'weather',
      weather: 'fog',
      centre: OPEN_SEA,
      radiusNm: 50,
      hours: 12,
      drift: { courseDeg: 90, speedKn: 5 },
    } as const;
    const { state } = rule(chair(), fog);
    expect([off(49), off(51)].map((at) => weatherAt(state.weather, at).sky)).toEqual([
      'fog',
      'clear',
    ]);
    const later = playFor(state, WATCH).state;
    const { centre } = later.weather.systems[0]!;
    expect(distance(centre, off(20))).toBeLessThan(0.1);
    const lifted = rule(later, { kind: 'clear weather', centre }).state;
    expect(lifted.weather.systems).toEqual(later.weather.systems.slice(1));

    const gale = rule(chair(), { ...fog, weather: 'gale', force: 10 }).state;
    expect(weatherAt(gale.weather, OPEN_SEA).wind.force).toBe(10);
    expect(refusal(gale, fog)).toMatch(/no fog would lie/);
  });
});

import { expect, test } from 'vitest';
import { box } from '../../frigate/table.ts';
import { gun, hands, play, skirmish, underSail } from '../table.ts';
import {
  apartCm,
  BRIG,
  fires,
  happens,
  MARK,
  never,
  playUntil,
  shotsBy,
  trial,
  wind,
} from './trials.ts';

test.each([
  [30, 16],
  [45, 20],
  [65, 30],
])('a ship of %i cm beats 200 cm dead to windward within %i turns, and tacks', (lengthCm, most) => {
  const battle = trial(
    [{ ...BRIG, lengthCm, courseDeg: 45 }],
    [{ ...MARK, at: [0, -250] }],
    wind(0),
  );
  const turns = playUntil(battle, fires, most);
  expect(shotsBy(turns, 0)).not.toEqual([]);
  const courses = turns.flatMap(({ tracks }) => tracks[0]!.poses.map(({ courseDeg }) => courseDeg));
  expect(courses).toContain(315);
  expect(turns.map(({ tracks }) => tracks[0]!.manner)).not.toContain('swinging');
});

test('head to wind with no change in hand, she turns on her anchor toward her enemy', () => {
  const battle = trial([BRIG], [{ ...MARK, at: [-300, 0] }], wind(0));
  playUntil(battle, never, 4);
  expect(battle.ships[0]).toMatchObject({ courseDeg: 315, movedCm: 18 });
});

test.each([0, 180, 270])('she finds her way round an island in a wind from %i', (fromDeg) => {
  const battle = trial([{ ...BRIG, courseDeg: 90 }], [{ ...MARK, at: [420, 0] }], wind(fromDeg));
  battle.land = [box(160, -70, 240, 70)];
  const turns = playUntil(battle, fires, 30);
  expect(shotsBy(turns, 0)).not.toEqual([]);
  expect(turns.filter(({ tracks }) => tracks[0]!.movedCm === 0)).toEqual([]);
});

test('she steers wide of a shoal', () => {
  const battle = trial([{ ...BRIG, courseDeg: 90 }], [{ ...MARK, at: [350, 0] }], wind(0));
  battle.hazards = [{ kind: 'shoal', name: 'The Knock', position: { x: 160, y: 0 } }];
  const turns = playUntil(battle, fires, 16);
  expect(shotsBy(turns, 0)).not.toEqual([]);
  expect(turns.some(happens('kept-afloat'))).toBe(false);
});

test('two friends on crossing courses keep clear of each other', () => {
  const blue = [
    { ...BRIG, courseDeg: 45, at: [0, 50] as [number, number] },
    { ...BRIG, courseDeg: 135, at: [0, -50] as [number, number] },
  ];
  const battle = trial(blue, [{ ...MARK, at: [400, 0] }], wind(270));
  expect(playUntil(battle, never, 6).some(happens('collided'))).toBe(false);
  expect(Math.min(battle.ships[0]!.position.x, battle.ships[1]!.position.x)).toBeGreaterThan(150);
});

test('gunboats row round a becalmed brig, and fire from where her broadsides do not bear', () => {
  const boat = {
    classId: 'danish-gun-shallop',
    lengthCm: 30,
    oars: 5,
    crew: hands(8),
    courseDeg: 90,
  };
  const flotilla = [20, 50].map((y) => ({
    ...boat,
    guns: [gun('bow', '24-pounder')],
    at: [-140, y] as [number, number],
  }));
  const battle = trial(flotilla, [{ ...BRIG, crew: hands(20), at: [0, 0] }], wind(0, 0));
  const turns = playUntil(battle, never, 14);
  for (const place of [0, 1]) {
    const { x, y } = battle.ships[place]!.position;
    expect(y).toBeGreaterThan(Math.abs(x));
    expect(shotsBy(turns, place).at(-1)!.chancePct).toBeGreaterThanOrEqual(55);
  }
  expect(turns.some(({ shots }) => shots.some(({ rake }) => rake === 'stern'))).toBe(true);
  expect(shotsBy(turns.slice(7), 2)).toEqual([]);
});

test('becalmed, she turns on her anchor until her broadside bears', () => {
  const battle = trial([BRIG], [{ ...MARK, at: [0, 50], courseDeg: 90 }], wind(0, 0));
  const turns = playUntil(battle, fires, 8);
  expect(turns.filter(happens('swung'))).toHaveLength(2);
  expect(shotsBy(turns, 0)).not.toEqual([]);
});

test('in a mirror he steers the mirror of his course', () => {
  const [east, west] = [1, -1].map((hand) => {
    const blue = { ...BRIG, courseDeg: 180 - hand * 90 };
    const battle = trial(
      [blue],
      [{ ...BRIG, at: [hand * 200, 0], courseDeg: 180 + hand * 90 }],
      wind(0),
    );
    skirmish.handOver(battle, 1, 'captains');
    playUntil(battle, never, 6);
    return battle.ships.map(({ position: { x, y } }) => [Math.round(x * hand), Math.round(y)]);
  });
  expect(east).toEqual(west);
});

test('he does not read the enemy’s orders', () => {
  const [first, second] = [0, 180].map((courseDeg) => {
    const battle = trial(
      [{ ...BRIG, courseDeg: 90 }],
      [{ ...BRIG, at: [90, 0], courseDeg: 270 }],
      wind(0),
    );
    battle.ships[0]!.runCm = 72;
    underSail(battle, { courseDeg, board: courseDeg === 0 ? 0 : null }, 1);
    play(battle);
    return battle.ships[0]!.orders.courseDeg;
  });
  expect(first).toBe(second);
});

test('he runs once the battle has cost what his side will bear, and not before', () => {
  const [sound, beaten] = [32, 33].map((port) => {
    const setting = { ...wind(0), blue: { breaksAtPct: 50 } };
    const battle = trial([{ ...BRIG, courseDeg: 90 }], [{ ...BRIG, at: [200, 0] }], setting);
    Object.assign(battle.ships[0]!, { runCm: 144 }).damage.port = port;
    playUntil(battle, never, 2);
    return { isRunning: battle.sides[0].withdrawing, isFarther: apartCm(battle, 0, 1) > 200 };
  });
  expect(sound).toEqual({ isRunning: false, isFarther: false });
  expect(beaten).toEqual({ isRunning: true, isFarther: true });
});

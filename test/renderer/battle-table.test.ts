import { describe, expect, test } from 'vitest';
import type { Control, Incident, Replay, Unit } from '../../electron/api/types.ts';
import { courseOf, layoutOf, orderFor } from '../../renderer/battle/orders/controls.ts';
import { tell } from '../../renderer/battle/log/incidents.ts';
import { berthOfNote } from '../../renderer/battle/plan/plotting.ts';
import { careersOf, presencesAt } from '../../renderer/battle/timeline.ts';

const toggle = (id: string): Control => ({ id, label: id, kind: 'switch', value: false });

function unitWith(controls: Control[]): Unit {
  return { id: 'brig', name: 'Brig', ships: [], byCaptain: false, doing: '', controls };
}

describe('the order panel, for rules that are not steam', () => {
  const board: Control = {
    id: 'board',
    label: 'Board',
    kind: 'choice',
    value: 'none',
    options: [
      { value: 'none', label: 'Nobody' },
      { value: 'lugger', label: 'The lugger', ship: 3 },
    ],
  };
  const sails = ['courses', 'topsails', 'royals', 'jib', 'spanker'].map(toggle);

  test('needs no helm, speed or captain', () => {
    expect(layoutOf(unitWith(sails.slice(0, 2)))).toEqual({ inView: sails.slice(0, 2), rarer: [] });
  });

  test('offers each control once, and keeps the choice of a ship in view', () => {
    const { captain, aim, inView, rarer } = layoutOf(
      unitWith([toggle('brig/captain'), ...sails, board]),
    );
    expect(captain?.id).toBe('brig/captain');
    expect(aim).toBe(board);
    expect(inView).toEqual([...sails.slice(0, 4), board]);
    expect(rarer).toEqual(sails.slice(4));
  });

  test('turns a click on a ship into an order only if she is offered', () => {
    expect(orderFor(board, 3)).toEqual({ control: 'board', value: 'lugger' });
    expect(orderFor(board, 2)).toBeNull();
  });
});

test.each([
  [-15, 345],
  [359.6, 0],
  [725, 5],
])('a course of %d° is ordered as %d°', (deg, course) => {
  expect(courseOf(deg)).toBe(course);
});

test('an enemy is on the plan from her first sighting, and stays where she was last seen', () => {
  const eastings = [null, 100, 200, null, null, 900];
  const turns = eastings.map((x) => ({
    moves: x === null ? [] : [{ ship: 0, speedKn: 10, fixes: [[x, 0, 90]] }],
    incidents: [],
  }));
  const careers = careersOf({ ships: [{ side: 1 }], turns } as unknown as Replay, 0);
  const shown = [0, 0.5, 1.5, 2, 2.5, 4, 4.5].map((time) => {
    const { sight, pose } = presencesAt(careers, time)[0]!;
    return sight === 'unseen' ? sight : `${sight} at ${pose.x}`;
  });
  expect(shown).toEqual([
    'unseen',
    'seen at 100',
    'seen at 150',
    'seen at 200',
    'lost at 200',
    'lost at 200',
    'seen at 900',
  ]);
});

test('a reef’s name moves out of the way of a ship’s, or is left off', () => {
  const name = { x: 130, y: 114, halfWidth: 30, halfHeight: 7 };
  const [under, over] = [114, 86].map((y) => ({ x: 100, y }));
  expect(berthOfNote('Hog Stean', [under!, over!], [])).toMatchObject(under!);
  expect(berthOfNote('Hog Stean', [under!, over!], [name])).toMatchObject(over!);
  expect(berthOfNote('Hog Stean', [under!], [name])).toBeUndefined();
});

const noFire = { title: 'Fire', row: 'No fire' };

test.each([
  [
    { kind: 'turned-away', side: 0, beaten: true },
    'British cruisers: the signal is made to break off.',
  ],
  [{ kind: 'knocked-out', ship: 2 }, 'Silenced: North Howitzers.'],
  [{ kind: 'torpedo-missed', ship: 0, by: 1, rolls: [{}] }, 'A torpedo from S114 misses Mars.'],
  [
    { kind: 'torpedo-missed', ship: 0, by: 1, rolls: [{}, {}, {}] },
    '3 torpedoes from S114 miss Mars.',
  ],
  [{ kind: 'unscathed', ship: 0, rolls: [noFire, noFire] }, 'Mars. Fire: no fire.'],
])('the log reads well with one or many: %#', (incident, line) => {
  const replay = {
    sides: [{ name: 'British cruisers' }],
    ships: [{ name: 'Mars' }, { name: 'S114' }, { name: 'North Howitzers', type: 'battery' }],
  } as Replay;
  expect(
    tell(replay, incident as Incident)
      .map(({ text }) => text)
      .join(''),
  ).toBe(line);
});

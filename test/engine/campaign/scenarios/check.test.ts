import { expect, test } from 'vitest';
import { beginCampaign } from '../../../../electron/engine/campaign/begin.ts';
import type { Scenario } from '../../../../electron/engine/campaign/scenario.ts';
import {
  problemsOf,
  setupFrom,
} from '../../../../electron/engine/campaign/scenarios/check/check.ts';
import { scenarioDocumentSchema } from '../../../../electron/engine/campaign/scenarios/document.ts';
import { blankScenario } from '../../../../electron/engine/campaign/scenarios/fresh.ts';
import { SCENARIOS } from '../../../../electron/engine/campaign/setup.ts';
import { shipClasses } from '../../../../electron/engine/ships/catalogue.ts';
import { strait } from '../../chart/painted/seas.ts';
import { copyOf, farEast, filed } from './documents.ts';

test.each(SCENARIOS.map(({ id }) => id))(
  'a copy of %s passes, and begins exactly as the original',
  (scenarioId) => {
    const setup = setupFrom(filed(copyOf(scenarioId)));
    const terms = { seed: 'copy', unattended: true };
    // A step depends on the state alone, so equal openings make equal wars.
    expect(JSON.stringify(beginCampaign({ setup, ...terms }))).toBe(
      JSON.stringify(beginCampaign({ scenarioId, ...terms })),
    );
  },
);

const raiders = ({ sides }: Scenario) => sides[0].forces[0]!;
const RAIDERS = { page: 'forces', side: 0, item: 'raiding-squadron' };
const INLAND = { x: 100, y: 600 };

const FAULTS: [words: string, place: object, spoil: (scenario: Scenario) => unknown][] = [
  ['needs a title', { page: 'story' }, (each) => (each.title = ' ')],
  ['charted from 1890', { page: 'story' }, (each) => (each.begins = '1870-04-28T20:00:00Z')],
  ['must begin with a watch', { page: 'story' }, (each) => (each.begins = '1905-04-28T21:00:00Z')],
  [
    'The length must be from 1 to 3,660 days',
    { page: 'story' },
    (each) => (each.lengthHours = 1e9),
  ],
  [
    'before the day on which it began',
    { page: 'so far' },
    (each) => (each.underWaySince = '1905-06-01'),
  ],
  [
    'Both sides are called germany',
    { page: 'sides', side: 1 },
    ({ sides }) => (sides[1].name = 'germany'),
  ],
  [
    'France cannot be at war on both sides',
    { page: 'countries' },
    ({ sides }) => sides[0].countries.push('france'),
  ],
  [
    'Germany has no port to coal at',
    { page: 'countries', side: 0 },
    ({ sides }) => (sides[0].countries = ['russia']),
  ],
  [
    'The coast called Norway needs an owner',
    { page: 'countries' },
    ({ coasts }) => (coasts.norway = ''),
  ],
  [
    '“Z40”, which is not a square',
    { page: 'countries' },
    (each) => each.northernWaters.squares.push('Z40'),
  ],
  ['no port called “atlantis”', RAIDERS, (each) => (raiders(each).port = 'atlantis')],
  ['Hull is held by the other side', RAIDERS, (each) => (raiders(each).port = 'hull')],
  ['Bergen is neutral', RAIDERS, (each) => (raiders(each).port = 'bergen')],
  ['The Raiding Squadron is on land, in B11', RAIDERS, (each) => (raiders(each).position = INLAND)],
  ['is off the chart', RAIDERS, (each) => (raiders(each).position = { x: -5, y: 1e9 })],
  ['from 1 to 45 knots', RAIDERS, (each) => (raiders(each).speedKn = 300)],
  [
    'Prinz Adalbert is of a class, “constructor”',
    RAIDERS,
    (each) => (raiders(each).ships[0]!.classId = 'constructor'),
  ],
  ['two ships called BERLIN', RAIDERS, (each) => (raiders(each).ships[3]!.name = 'BERLIN ')],
  [
    'Hamburg cannot be told from another',
    RAIDERS,
    (each) => (raiders(each).ships[3]!.id = 'berlin'),
  ],
  [
    'cannot be told from another',
    { page: 'forces' },
    ({ sides }) => (sides[1].forces[0]!.id = 'entente-1'),
  ],
  [
    'at most 40 ships, and has 41',
    RAIDERS,
    (each) =>
      raiders(each).ships.push(
        ...Array.from({ length: 37 }, (_, n) => ({ id: `b.${n}`, name: `B${n}`, classId: 's90' })),
      ),
  ],
  [
    'cannot have lost 9',
    { page: 'so far', item: 'raiding-squadron' },
    (each) => (raiders(each).ships[0]!.gunsLost = [9]),
  ],
  [
    'hull of Prinz Adalbert must be from 0 to 95%',
    { page: 'so far' },
    (each) => (raiders(each).ships[0]!.hullPct = 100),
  ],
  [
    'Waypoint 1 of the Raiding Squadron is on land',
    RAIDERS,
    (each) => (raiders(each).plans[4]!.waypoints[0] = INLAND),
  ],
  [
    'Kiel is not an enemy port',
    RAIDERS,
    (each) => (raiders(each).plans = [{ kind: 'bombard', waypoints: [], port: 'kiel' }]),
  ],
  ['cannot escort itself', RAIDERS, (each) => (raiders(each).escorts = 'raiding-squadron')],
  [
    'two patrol pools at Heligoland',
    { page: 'reserves', side: 0 },
    ({ sides }) => (sides[0].pools[1]!.port = 'heligoland'),
  ],
  [
    'number of docks at Hull',
    { page: 'ports', side: 1, item: 'hull' },
    (each) => (each.ports = { hull: { docks: 1.5 } }),
  ],
  [
    'Minefield 1 of Germany is on land',
    { page: 'ports' },
    ({ sides }) => (sides[0].minefields = [{ centre: INLAND, radiusNm: 2, known: false }]),
  ],
  [
    'Objective 2 of Germany names no ships',
    { page: 'objectives', side: 0 },
    ({ sides }) => (sides[0].objectives[1]!.ships = []),
  ],
  [
    'not in a force of Germany',
    { page: 'objectives' },
    ({ sides }) => sides[0].objectives[1]!.ships.push('kent'),
  ],
  [
    'has no objective to get her out',
    { page: 'objectives', side: 1 },
    ({ sides }) => sides[0].objectives.shift(),
  ],
  [
    'settled before the first move',
    { page: 'objectives' },
    ({ sides }) => sides.forEach(({ objectives }) => objectives.shift()),
  ],
  [
    'behind the guns of Cuxhaven',
    { page: 'objectives' },
    ({ sides }) =>
      sides[1].objectives.push({
        kind: 'bombard',
        text: 'Go.',
        ships: [],
        port: 'hamburg',
        pointsEach: 5,
      }),
  ],
];

test.each(FAULTS)('the check says “%s”, and where', (words, place, spoil) => {
  const document = copyOf('breakout-1905');
  spoil(document.scenario);
  expect(problemsOf(document)).toContainEqual({
    message: expect.stringContaining(words),
    place: expect.objectContaining(place),
  });
  expect(() => setupFrom(document)).toThrow('This scenario cannot be begun yet: ');
});

test('a class that the scenario carries is held to the bounds of a real ship', () => {
  const document = copyOf('breakout-1905');
  document.classes = [{ ...shipClasses()[0]!, id: 'monster', speedKn: 900 }];
  raiders(document.scenario).ships[0]!.classId = 'monster';
  expect(problemsOf(document)[0]!.message).toContain('Speed must be from 3 to 45 knots');
});

test('a blank scenario can be filed, and wants only its forces', () => {
  for (const [sea, names] of [
    [undefined, ['Germany', 'Britain']],
    [{ sea: strait(), jpeg: null }, ['Japan', 'Russia']],
  ] as const) {
    const messages = problemsOf(filed(blankScenario('New', sea))).map(({ message }) => message);
    expect(messages).toEqual(names.map((name) => `${name} has no forces. Add at least one.`));
  }
});

test('the faults of its sea come first', () => {
  const document = farEast();
  document.sea!.sea = strait({ ports: [] });
  expect(problemsOf(document)).toEqual([
    { message: expect.stringContaining('Place two ports'), place: { page: 'story' } },
  ]);
});

test('a file cannot name a thing after a part of every object', () => {
  const document = copyOf('humber-1905');
  document.scenario.sides[0].countries.push('__proto__');
  expect(scenarioDocumentSchema.safeParse(document).error?.issues[0]?.message).toContain(
    'cannot be used as a name',
  );
});

test('cruisers that are to bombard need opening orders, or the program would never send them', () => {
  const document = copyOf('humber-1905');
  const [germany] = document.scenario.sides;
  for (const ship of germany.forces[0]!.ships) ship.classId = 'bremen';
  expect(problemsOf(document)).toEqual([]);
  germany.forces[0]!.plans = [];
  expect(problemsOf(document)).toMatchObject([
    { message: expect.stringContaining('Give a force opening orders to bombard') },
  ]);
});

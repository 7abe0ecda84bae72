import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { scratchFolder } from '../tooling/scratch.ts';
import { dogger, expectRefused, json, output } from './dogger.ts';

function list(name, text) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, text);
  return path;
}

const cruisers = () => list('cruisers.csv', 'name,class\nDrake,Drake\nKent,Monmouth\n');
const gunboat = () => list('gunboat.csv', 'Name;Tons;Knots;Guns\nIltis;900;13,5;4 x 8,8 cm\n');
const fleets = (...paths) => [
  'battle',
  '--rules',
  'steam',
  ...paths.flatMap((path) => ['--fleet', path]),
];

describe('dogger battle', () => {
  it('fights two fleet lists, and gives wins and means', () => {
    const { runs, sides } = json(
      ...fleets(gunboat(), cruisers()),
      '--runs',
      '4',
      '--range-yd',
      '3,000',
    );
    expect(runs).toBe(4);
    expect(sides).toMatchObject([
      { name: 'gunboat', wins: 0, shipsLost: 1 },
      { name: 'cruisers', wins: 4, shipsLost: 0 },
    ]);
    expect(sides[1].hits).toBeGreaterThan(0);
    expect(sides[1].shots).toBeGreaterThan(sides[1].hits);
  });

  it('fights the same battle from the same seed, and reports the battle that it counted', () => {
    const fought = (seed) => json('battle', 'Cruiser-Action', '--seed', seed);
    const first = fought('one');
    expect(fought('one')).toEqual(first);
    expect(fought('two').sides).not.toEqual(first.sides);
    expect(first.report).toContain(`${first.sides[0].hits} hits`);
  });

  it('gives each captain’s honours at Grand Port, and none in a battle with no rivals', () => {
    const { sides, honours } = json('battle', 'grand-port-1810', '--runs', '2');
    expect(sides[0].wins + sides[1].wins).toBe(2);
    expect(honours.map(({ captain, ship }) => `${captain} of ${ship}`).sort()).toEqual([
      'Curtis of Magicienne',
      'Lambert of Iphigenia',
      'Pym of Sirius',
      'Willoughby of Nereide',
    ]);
    expect(honours[0].wins).toBeGreaterThan(0);
    expect(json('battle', 'frigate-duel')).not.toHaveProperty('honours');
  });

  it('fights lists of sailing ships under the frigate rules, and under no others', () => {
    const [liner, brig] = [
      list('a.csv', 'Name,Rate\nThunder,3rd'),
      list('b.csv', 'Name,Guns\nTeal,12'),
    ];
    const asked = ['--fleet', liner, '--fleet', brig, '--range-yd', '500', '--runs', '2'];
    const { sides } = json('battle', '--rules', 'frigate', ...asked);
    expect(sides).toMatchObject([
      { name: 'a', shipsLost: 0 },
      { name: 'b', wins: 0 },
    ]);
    expect(sides[0].hits).toBeGreaterThan(0);
    expect(json('battle', ...asked).sides).toEqual(sides);
    expectRefused(fleets(liner, brig), 1, 'Thunder is a sailing ship');
    expectRefused(['battle', '--fleet', liner, '--fleet', cruisers()], 1, 'Drake is a steamer');
    expectRefused(['battle', 'grand-port-1810', '--range-yd', '900'], 1, 'takes no --range-yd');
  });

  it('tells the same list apart on two sides, in a table', () => {
    const path = gunboat();
    expect(output(...fleets(path, path), '--runs', '2')).toMatch(
      /Side +Ships +Wins.*\ngunboat \(1\) +1.*\ngunboat \(2\)/,
    );
  });

  it('fights fleet lists under the brick rules, at the range and on the terms given', () => {
    const lists = ['--fleet', gunboat(), '--fleet', cruisers()];
    const fought = (...more) => json('battle', '--rules', 'Brick', ...lists, ...more);
    expect(fought('--runs', '3').sides).toMatchObject([{ wins: 0, shipsLost: 1 }, { wins: 3 }]);
    const shotsAt = (rangeYd) => fought('--turns', '1', '--range-yd', rangeYd).sides[1].shots;
    expect([shotsAt('18000'), shotsAt('4000') > 0]).toEqual([0, true]);
  });

  it('calls a design by her hull', () => {
    expect(json('battle', 'brick-six', '--turns', '1').report).toContain(
      'a battleship, an aircraft carrier, three cruisers and a destroyer',
    );
  });

  it('plays a whole series as one run, and tells it', () => {
    const { runs, draws, sides, report } = json('battle', 'brick-series', '--range-yd', '4000');
    expect([runs, draws + sides[0].wins + sides[1].wins]).toEqual([1, 1]);
    expect(sides[0].shipsLost + sides[1].shipsLost).toBeGreaterThan(0);
    expect(sides[0].shots).toBeGreaterThan(sides[0].hits);
    expect(report).toContain('For the third battle we');
    expect(report).toContain(
      `by ${Math.abs(sides[0].finalCp - sides[1].finalCp).toLocaleString('en-GB')} cp`,
    );
  });

  it('fights two lists of small sailing ships under the skirmish rules, and no ship of the line', () => {
    const brig = list('brig.csv', 'Name,Type,Guns\nSnipe,brig,12\n');
    const against = (text) => [
      'battle',
      '--rules',
      'skirmish',
      '--fleet',
      brig,
      '--fleet',
      list('other.csv', text),
    ];
    const { sides, report } = json(...against('Name,Type,Guns\nHasard,lugger,14\n'));
    expect(sides[0].shots + sides[1].shots).toBeGreaterThan(0);
    expect(report).toMatch(/our brig Snipe \(12 guns, Captain \S+/);
    expectRefused(against('Name,Guns\nMars,74\n'), 1, 'Mars is too large for the skirmish rules');
  });

  it('refuses what cannot be fought', () => {
    expectRefused(['battle'], 2, 'Give --fleet twice');
    expectRefused(['battle', 'jutland'], 1, 'cruiser-action');
    expectRefused(['battle', 'heligoland', '--fleet', cruisers()], 2, 'not both');
    expectRefused(
      ['battle', 'cruiser-action', '--rules', 'Skirmish'],
      1,
      'cannot fight under the skirmish rules',
    );
    expectRefused(['battle', 'cutting-out', '--range-yd', '900'], 1, 'takes no --range-yd');
    expectRefused(['battle', 'brick-six', '--rules', 'steam'], 1, 'only under the brick rules');
    expectRefused(['battle', 'tsushima', '--scale', 'fleet'], 1, 'add --rules brick');
    expectRefused(['battle', '--rules', 'chess'], 2, 'steam');
    expectRefused(['battle', 'heligoland', '--runs', '0'], 2, 'whole number');
    expectRefused(fleets(cruisers(), 'nowhere.csv'), 1, 'no such file');
    expectRefused(fleets(cruisers(), scratchFolder()), 1, 'a folder');
    expectRefused(
      fleets(cruisers(), list('a.csv', 'name,class\nA,Drake\nB,Draek\n')),
      1,
      'in row 3',
    );
    expectRefused(
      fleets(cruisers(), list('a.csv', `name,class\n${'A,S90\n'.repeat(101)}`)),
      1,
      'at most 100 ships',
    );
  });
});

describe('dogger import fleet', () => {
  it('shows the ships that are read, beside the rows that are not', () => {
    const path = list('mixed.csv', 'name,class\nHogue,cressy\nMars,Magestic\n');
    expect(json('import', 'fleet', path)).toMatchObject({
      ships: [{ name: 'Hogue', displacementT: 12_000, speedKn: 21 }],
      problems: [{ row: 3, message: expect.stringContaining('Majestic') }],
    });
    expect(output('import', 'fleet', gunboat())).toMatch(
      /Iltis +armed auxiliary\* +900 +13.5 +4 × 88/,
    );
  });

  it('fails if no ship can be read', () => {
    expectRefused(['import', 'fleet', list('empty.csv', '')], 1, 'the file is empty');
    const { status, stdout } = dogger(
      'import',
      'fleet',
      list('a.csv', 'name,class\nA,?\n'),
      '--json',
    );
    expect([status, JSON.parse(stdout).problems.length]).toEqual([1, 1]);
  });
});

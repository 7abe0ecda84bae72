import { expect, test } from 'vitest';
import { chartOf } from '../../electron/engine/chart/chart-of.ts';
import { faultsOf } from '../../electron/engine/chart/painted/faults.ts';
import { SEA_LIMITS, seaSchema } from '../../electron/engine/chart/painted/sea.ts';
import { readPlaces } from '../../renderer/chart/places.ts';
import { likeCell, SAMPLES } from '../../renderer/workshop/seas/colours.ts';
import { newSea, regridded, rescaled, withPicture } from '../../renderer/workshop/seas/layout.ts';
import { withoutCoast, withoutPin } from '../../renderer/workshop/seas/marks.ts';
import { Painting, repainted } from '../../renderer/workshop/seas/painting.ts';
import { painted, portAt, strait } from '../engine/chart/painted/seas.ts';

const picture = { x: 0, y: 0, width: 6, height: 5 };

test.each([0, 0.3, 1, 2.7, 4])(
  'the finest brush cuts a channel that ships can use, at any slant: %s',
  (south) => {
    const walled = painted((x) => (Math.abs(x - 3) < 0.5 ? Math.floor(x) : 0), {
      ports: [portAt(1, 2.4, 1), portAt(2, 3.6, 1)],
    });
    const cut = repainted(walled, (painting) =>
      painting.apply(painting.stroke({ x: 2.3, y: 0.5 }, { x: 3.7, y: 0.5 + south }, 1), () => 0),
    );
    expect([faultsOf(walled).length, faultsOf(cut).length]).toEqual([1, 0]);
  },
);

test('the colour fill crosses a printed line, even if it begins on one, and stops at the land', () => {
  const painting = new Painting(painted(() => 2, { columns: 2, rows: 2 }));
  const width = painting.across * SAMPLES;
  const colourOf = (column: number) =>
    column === 5 ? [0, 0, 0] : column < 12 ? [180, 210, 225] : [235, 225, 170];
  const pixels = Array.from({ length: width ** 2 }, (_, place) => [
    ...colourOf(Math.floor((place % width) / SAMPLES)),
    255,
  ]);
  const samples = { width, data: Uint8ClampedArray.from(pixels.flat()) };
  for (const first of [42, 45])
    expect(painting.reach(first, likeCell(samples, first, 24))).toHaveLength(12 * 20);
});

test('land, ports and marks stay on the picture when the grid is moved and sized', () => {
  const before = strait({ picture, shoals: [[1, 1]] });
  const after = seaSchema.parse(
    regridded(before, { x: 0.5, y: 1, size: 0.5, columns: 10, rows: 6 }, SEA_LIMITS),
  );
  expect(after).toMatchObject({ squareNm: 20, picture: { x: -1, y: -2, width: 12, height: 10 } });
  expect(after.shoals).toEqual([
    [1, 0],
    [2, 0],
    [1, 1],
    [2, 1],
  ]);
  expect(after.ports[0]!.at).toEqual({ x: 0.96, y: 3 });
  const chart = chartOf({ sea: after });
  expect([18, 22, 60, 68].map((x) => chart.isSea({ x, y: 60 }))).toEqual([
    false,
    true,
    true,
    false,
  ]);
});

test('two places and a distance set the size of a square, or of the grid', () => {
  const sea = withPicture(newSea('Map', SEA_LIMITS).sea, { width: 1600, height: 1200 }, SEA_LIMITS);
  const bar = [
    { x: 1, y: 1 },
    { x: 3, y: 1 },
  ] as const;
  expect(rescaled(sea, bar, 120, 'grid', SEA_LIMITS)).toMatchObject({
    columns: 12,
    rows: 9,
    squareNm: 60,
  });
  expect(seaSchema.parse(rescaled(sea, bar, 120, 'miles', SEA_LIMITS))).toMatchObject({
    columns: 24,
    rows: 18,
    squareNm: 30,
  });
  expect(() => rescaled(sea, bar, 4, 'grid', SEA_LIMITS)).toThrow('a square 2 miles');
  expect(() => rescaled(sea, bar, 400, 'miles', SEA_LIMITS)).toThrow('80 × 60 squares');
  expect(() => rescaled(sea, [bar[0], bar[0]], 9, 'grid', SEA_LIMITS)).toThrow(
    'two different places',
  );
});

test('specks are painted out, and an islet goes to the nearest coast', () => {
  const isAt = (x: number, y: number, east: number, half: number) =>
    Math.abs(x - east) < half && Math.abs(y - 2) < half;
  const painting = new Painting(
    painted((x, y) => (x > 5 ? 3 : x < 1 || isAt(x, y, 4, 0.2) || isAt(x, y, 3, 0.1) ? 2 : 0)),
  );
  expect([painting.tidy(), painting.shareOutIslets()]).toEqual([1, 1]);
  expect([0.5, 3, 4].map((x) => painting.held[painting.cellAt({ x, y: 2 })!])).toEqual([2, 0, 3]);
});

test('removing a coast or a port leaves a sound sea', () => {
  const sea = strait({ lanes: [{ name: '', from: 'port-1', to: 'port-2' }] });
  const chart = chartOf({ sea: seaSchema.parse(withoutCoast(sea, 1)) });
  expect([chart.coastsOf('E5'), chart.coastsOf('C3')]).toEqual([['coast-1'], ['coast-3']]);
  expect(withoutPin(sea, { kind: 'port', index: 1 }).lanes).toEqual([]);
});

test('a typed route may name a port of several words', () => {
  const places = ['Port Arthur', 'Port de la Selva', 'Wei-hai-wei', 'AA3'].map((name) => ({
    name,
    port: null,
    position: { x: 0, y: 0 },
  }));
  expect(readPlaces('port de la selva aa3 then Wei-hai-wei, port arthur', places)).toMatchObject(
    [1, 3, 2, 0].map((index) => places[index]),
  );
});

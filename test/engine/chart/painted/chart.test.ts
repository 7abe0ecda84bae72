import { describe, expect, it } from 'vitest';
import { weatherAt } from '../../../../electron/engine/campaign/scene.ts';
import { chartOf } from '../../../../electron/engine/chart/chart-of.ts';
import { groundAt } from '../../../../electron/engine/chart/ground-at.ts';
import { insideOf } from '../../../../electron/engine/chart/outline.ts';
import { faultsOf, findingsOf } from '../../../../electron/engine/chart/painted/faults.ts';
import { seaSchema } from '../../../../electron/engine/chart/painted/sea.ts';
import { placeNamed } from '../../../../electron/engine/chart/places.ts';
import { almanac, lightAt } from '../../../../electron/engine/chart/sky.ts';
import { DAY, dayOf, HOUR, minuteOf } from '../../../../electron/engine/clock.ts';
import { Cup } from '../../../../electron/engine/dice/cup.ts';
import { keyedDice } from '../../../../electron/engine/dice/dice.ts';
import { alongTrack, legsOf, lengthOf, roundPoint } from '../../../../electron/engine/plane.ts';
import { anySea, painted, portAt, strait } from './seas.ts';

const BY_SEA = { canal: false };

describe('CHT-5: a painted sea', () => {
  it('is charted once, however often it is read', () => {
    expect(chartOf({ sea: strait() })).toBe(chartOf({ sea: strait() }));
    expect(chartOf({ sea: strait({ squareNm: 41 }) }).widthNm).toBe(246);
  });

  it('is sailed round its island, within 3% of the shortest way', () => {
    const chart = chartOf({ sea: strait() });
    const [from, to] = chart.ports.map(({ position }) => position);
    const [away, radius] = [78, 36];
    const shortestNm = 2 * (Math.sqrt(away ** 2 - radius ** 2) + radius * Math.asin(radius / away));
    expect(chart.isClear(from!, to!)).toBe(false);
    expect(Math.abs(lengthOf(chart.route(from!, to!, BY_SEA)!) / shortestNm - 1)).toBeLessThan(
      0.03,
    );
  });

  it('opens a channel one cell wide, and not one that meets only at a corner', () => {
    const ports = [portAt(1, 2.4, 1), portAt(2, 3.6, 1)];
    const wall = (isGap: (x: number, y: number) => boolean) =>
      painted((x, y) => (Math.abs(x - 3) < 0.5 && !isGap(x, y) ? Math.floor(x) : 0), { ports });
    const open = wall((_, y) => Math.floor(y * 10) === 40);
    const chart = chartOf({ sea: open });
    const track = chart.route(chart.ports[0]!.position, chart.ports[1]!.position, BY_SEA)!;
    expect(faultsOf(open)).toEqual([]);
    expect(chart.crossings(track).map(({ square }) => square)).toContain('D5');
    expect(faultsOf(wall((x, y) => Math.floor(y * 10) === (x < 3 ? 40 : 41)))).toEqual([
      expect.stringContaining('is on water that is cut off from the sea'),
    ]);
  });

  it.each([0, 0.02, 0.1, 0.25, 0.35])(
    'has a track afloat between any two places, with specks on %s of it',
    (specks) => {
      const chart = chartOf({ sea: anySea(`specks ${specks}`, specks) });
      const cup = new Cup(keyedDice('places'), String(specks));
      const place = (name: string) =>
        chart.nearestSea(
          roundPoint({
            x: cup.drawBetween(`${name} x`, -5, chart.widthNm),
            y: cup.drawBetween(`${name} y`, 0, chart.heightNm + 5),
          }),
        );
      for (let trip = 0; trip < 40; trip++) {
        const [from, to] = [place(`from ${trip}`), place(`to ${trip}`)];
        const track = chart.route(from, to, BY_SEA)!;
        expect([track[0], track.at(-1)]).toEqual([from, to]);
        expect(legsOf(track).filter((leg) => !chart.isClear(...leg))).toEqual([]);
        const fixes = Array.from({ length: 50 }, (_, step) =>
          alongTrack(track, (lengthOf(track) * step) / 50),
        );
        expect(fixes.filter((fix) => !chart.isSea(roundPoint(fix)))).toEqual([]);
      }
    },
  );

  it('knows whose coast each square and port is on, and names its waters', () => {
    const waters = [{ name: 'Great Bank', squares: [[1, 0]] as [number, number][] }];
    const landmarks = [{ name: 'Cape Fear', at: { x: 5, y: 4.5 }, station: true }];
    const chart = chartOf({ sea: strait({ waters, landmarks }) });
    expect(chart.ports.map(({ coast }) => coast)).toEqual(['coast-1', 'coast-2']);
    expect(['B1', 'C1', 'C3', 'E5'].map((square) => chart.coastsOf(square))).toEqual([
      ['coast-1'],
      [],
      ['coast-3'],
      ['coast-2'],
    ]);
    expect(chart.stations).toMatchObject([{ name: 'Cape Fear', coast: 'coast-2' }]);
    const places = [
      { x: 70, y: 10 },
      { x: 195, y: 180 },
      { x: 45, y: 100 },
      { x: 120, y: 190 },
    ];
    expect(places.map(chart.whereabouts)).toEqual([
      'on the Great Bank',
      'off Cape Fear',
      'off Port A',
      'in open water',
    ]);
  });

  it('letters its columns on past Z', () => {
    const chart = chartOf({ sea: painted(() => 0, { columns: 40, rows: 2, fineness: 2 }) });
    expect(placeNamed(chart, 'an2').position).toEqual({ x: 1580, y: 60 });
    expect(() => placeNamed(chart, 'AO1')).toThrow('the chart runs from A1 to AN2');
  });

  it('gives a battle its coast, with works ashore and mines and shoals afloat, however large the sea', () => {
    const chart = chartOf({ sea: strait({ squareNm: 150, shoals: [[3, 0]] }) });
    const holdings = { holderOf: () => 'red', year: 1904 };
    const { position } = chart.ports[1]!;
    const ground = groundAt(position, holdings, chart)!;
    const isAshore = insideOf(ground.land);
    expect(isAshore(position)).toBe(false);
    expect(
      [...ground.batteries, ...ground.softTargets].map((site) => isAshore(site.position)),
    ).toEqual([true, true, true, true]);
    expect(ground.minefields.map(({ centre }) => isAshore(centre))).toEqual([false, false]);
    expect(groundAt({ x: 525, y: 40 }, holdings, chart)?.hazards.length).toBeGreaterThan(10);
    expect(groundAt({ x: 375, y: 40 }, holdings, chart)).toBeNull();
  });

  it.each([
    ['the Korea Strait', 34.5, 129.5, 9, 5],
    ['the Falklands', -52, -58, -4, 7],
    ['the date line', -17, 180, 12, 6],
  ])('keeps the clock of %s', (_, lat, lon, zoneHours, sunriseHour) => {
    const chart = chartOf({ sea: strait({ lat, lon }) });
    const place = chart.lonLatOf({ x: 170, y: 100 });
    const day = dayOf(minuteOf(new Date('1905-05-27')));
    const { sunrise } = almanac(place, day);
    expect(chart.zoneHours).toBe(zoneHours);
    expect(Math.floor((sunrise! - day * DAY) / HOUR)).toBe(sunriseHour);
    expect([0, 12].map((hour) => lightAt(place, day * DAY + hour * HOUR))).toEqual(['dark', 'day']);
  });

  it('has westerlies on the equator’s side of a storm, north and south', () => {
    const storm = { kind: 'depression' as const, centre: { x: 0, y: 0 }, radiusNm: 200, force: 9 };
    const skies = { wind: { fromDeg: 0, force: 1 }, systems: [storm] };
    expect(weatherAt(skies, { x: 0, y: 50 }, false).wind.fromDeg).toBe(250);
    expect(weatherAt(skies, { x: 0, y: -50 }, true).wind.fromDeg).toBe(290);
  });

  it('explains each port that ships cannot use, and water that they cannot reach', () => {
    const ports = [
      portAt(1, 0.98, 1),
      portAt(2, 5.02, 1),
      portAt(3, 3, 2.5),
      portAt(4, 7, 1),
      portAt(5, 3, 0.1),
    ];
    expect(
      findingsOf(strait({ ports })).map(({ kind, text }) => [kind, text.split('.')[0]]),
    ).toEqual([
      ['fault', 'Port C is on water that is cut off from the sea'],
      ['fault', 'Port D lies outside the grid'],
      ['fault', 'Port E is out at sea'],
      ['caution', expect.stringMatching(/^The water in [CD]3 is cut off/)],
    ]);
    expect(faultsOf(strait({ ports: [portAt(1, 1, 1), portAt(2, 1, 4)] }))).toEqual([
      expect.stringContaining('Every port is on one coast'),
    ]);
    expect(() => chartOf({ sea: painted(() => 2) })).toThrow('There is no sea to sail on');
  });

  it('refuses a painting that is all specks, or does not fit, or a sea past the limits', () => {
    const chequered = painted((x, y) => ((Math.floor(x * 40) + Math.floor(y * 40)) % 2) * 2, {
      fineness: 40,
    });
    expect(() => chartOf({ sea: chequered })).toThrow('too speckled');
    const complaint = (more: object) =>
      seaSchema.safeParse({ ...strait(), ...more }).error?.issues[0]?.message;
    expect(complaint({ painting: [0, 1e9] })).toBe('Its painting does not fit its grid');
    expect(complaint({ columns: 41 })).toBe('Columns must be from 2 to 40');
    expect(complaint({ columns: 30, squareNm: 100 })).toBe(
      'A sea can be at most 2,400 miles across',
    );
  });
});

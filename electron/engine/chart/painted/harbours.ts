/** CHT-5: the batteries, town, mines and shoals of a painted port, sited by the lie of its coast. */
import {
  ahead,
  alongTrack,
  bearingDeg,
  distance,
  lengthOf,
  round,
  roundPoint,
  type Point,
} from '../../plane.ts';
import type { Chart } from '../chart.ts';
import { patterns, type PortDefences } from '../defences.ts';
import type { SeaPort, Survey } from './survey.ts';

const OFFING_NM = 10;
const COURSES_DEG = Array.from({ length: 24 }, (_, index) => index * 15);
const PACE_NM = 0.1;
const INLAND_NM = { battery: 0.15, town: 0.4 };
const BATTERIES = [
  { name: 'Harbour Battery', pattern: 'medium, new', height: 'sea level' },
  { name: 'Point Battery', pattern: '23 cm, new', height: 'hillside' },
  { name: 'Old Fort', pattern: 'medium, old with new guns', height: 'sea level' },
  { name: 'Citadel', pattern: '28 cm, new', height: 'hillside' },
  { name: 'Beach Battery', pattern: '12 cm, new', height: 'sea level' },
  { name: 'Hill Battery', pattern: '28 cm howitzers', height: 'hillside' },
] as const;
/** Sites stand at least this far apart, where the coast allows. */
const APART_NM = 0.5;
const MINES = { outNm: 4, abeamNm: 1.6, radiusNm: 1 };
const SHOALS = { outNm: [3, 5, 7], abeamNm: 1.4, channelNm: 0.8 };

export type Soundings = Pick<Chart, 'isSea' | 'isClear' | 'route'>;

interface Beach {
  courseDeg: number;
  nm: number;
}

/** The way out of a port, as far as its offing: towards the middle of the sea, or else anywhere. */
function wayOutOf(survey: Survey, chart: Soundings, anchorage: Point): Point[] {
  const { widthNm, heightNm } = survey.grid;
  const roomAt = (point: Point): number =>
    COURSES_DEG.filter((deg) => chart.isClear(point, ahead(point, deg, OFFING_NM * 0.8))).length;
  const [straightOut] = COURSES_DEG.map((deg) => roundPoint(ahead(anchorage, deg, OFFING_NM)))
    .filter((point) => chart.isClear(anchorage, point) && chart.isSea(point))
    .map((point) => ({ point, room: roomAt(point) }))
    .sort((one, other) => other.room - one.room);
  const middle = survey.seaNear({ x: widthNm / 2, y: heightNm / 2 }) ?? anchorage;
  const way = chart.route(anchorage, straightOut?.point ?? middle, { canal: false }) ?? [anchorage];
  const end = roundPoint(alongTrack(way, OFFING_NM));
  const turns = way.filter((_, index) => lengthOf(way.slice(0, index + 1)) < OFFING_NM - PACE_NM);
  return [...turns, chart.isSea(end) ? end : (survey.seaNear(end) ?? end)];
}

/** Where the shore is met on each course from the anchorage, the nearest first. */
function beachesAbout(survey: Survey, chart: Soundings, anchorage: Point): Beach[] {
  const farthestNm = Math.max(OFFING_NM, 3 * survey.cells.cellNm);
  return COURSES_DEG.flatMap((courseDeg) => {
    for (let nm = PACE_NM; nm < farthestNm; nm += PACE_NM) {
      const point = ahead(anchorage, courseDeg, nm);
      if (!survey.grid.isOnChart(point)) break;
      if (!chart.isSea(point)) return { courseDeg, nm };
    }
    return [];
  }).sort((one, other) => one.nm - other.nm);
}

function sitesAshore(survey: Survey, chart: Soundings, anchorage: Point, count: number): Point[] {
  const beaches = beachesAbout(survey, chart, anchorage);
  const sites: Point[] = [];
  for (const apartNm of [APART_NM, 0]) {
    for (const { courseDeg, nm } of beaches) {
      const inlandNm = sites.length === 0 ? INLAND_NM.town : INLAND_NM.battery;
      const site = [inlandNm, 0]
        .map((more) => roundPoint(ahead(anchorage, courseDeg, nm + more)))
        .find((point) => !chart.isSea(point));
      if (site && sites.every((other) => distance(other, site) > apartNm)) sites.push(site);
      if (sites.length === count) return sites;
    }
  }
  return sites;
}

function abeam(way: readonly Point[], outNm: number, offNm: number): Point[] {
  const on = alongTrack(way, outNm);
  const courseDeg = bearingDeg(alongTrack(way, outNm - PACE_NM), on);
  return [-90, 90].map((sideDeg) => roundPoint(ahead(on, courseDeg + sideDeg, offNm)));
}

export function defencesOf(
  survey: Survey,
  chart: Soundings,
  port: SeaPort,
  anchorage: Point,
): PortDefences {
  const way = wayOutOf(survey, chart, anchorage);
  const offing = way.at(-1) ?? anchorage;
  const [town, ...sites] = sitesAshore(survey, chart, anchorage, port.batteries + 1);
  const batteries = BATTERIES.flatMap(({ name, pattern, height }, index) => {
    const [at, guns] = [sites[index], patterns[pattern]];
    if (!at || !guns) return [];
    const facingDeg = round(bearingDeg(at, offing)) % 360;
    const site = { id: `battery-${index + 1}`, name: `${port.name} ${name}`, at, height };
    return { ...site, ...guns, behindHill: false, siting: 'usual' as const, facingDeg };
  });
  const afloat = (points: Point[]): Point[] => points.filter((point) => chart.isSea(point));
  const marks = afloat(SHOALS.outNm.flatMap((outNm) => abeam(way, outNm, SHOALS.abeamNm)));
  const isShoal = port.shoals && marks.length > 0;
  const fairway = { widthNm: SHOALS.channelNm, reachShare: 0.25, line: way.toReversed() };
  const building = { height: 'sea level', behindHill: false } as const;
  return {
    offing,
    batteries,
    softTargets: town
      ? [
          { id: 'town', name: port.name, kind: 'housing', at: town, ...building },
          {
            id: 'mast',
            name: `${port.name} signal station`,
            kind: 'wireless mast',
            at: town,
            ...building,
          },
        ]
      : [],
    hazards: isShoal ? [{ name: `The ${port.name} shoals`, kind: 'shoal', marks }] : [],
    channels: isShoal ? [{ name: `${port.name} fairway`, ...fairway }] : [],
    minefields: afloat(port.mined ? abeam(way, MINES.outNm, MINES.abeamNm) : []).map((at) => ({
      at,
      radiusNm: MINES.radiusNm,
      known: false,
    })),
  };
}

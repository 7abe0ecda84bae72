/** CHT-4: a chart whose ports a scenario has altered. */
import type { PortChanges } from '../campaign/scenario.ts';
import { ahead, bearingDeg, distance, round, roundPoint, type Point } from '../plane.ts';
import type { Chart, Port } from './chart.ts';
import { patternsOn, type PortDefences } from './defences.ts';
import { insideOf } from './outline.ts';

const COURSES_DEG = Array.from({ length: 48 }, (_, index) => index * 7.5);
const PACE_NM = 0.1;
const FARTHEST_NM = 15;
const APART_NM = 0.3;

type Changes = Record<string, PortChanges>;

/** Dry land within sight of a place at sea, the nearest first. */
function shoreAbout(chart: Chart, anchorage: Point): Point[] {
  const isSand = insideOf(chart.coastAbout(anchorage, FARTHEST_NM, FARTHEST_NM)?.sands ?? []);
  const sites = COURSES_DEG.flatMap((courseDeg) => {
    for (let nm = PACE_NM; nm < FARTHEST_NM; nm += PACE_NM) {
      const point = roundPoint(ahead(anchorage, courseDeg, nm));
      if (!chart.isOnChart(point)) break;
      if (!chart.isSea(point) && !isSand(point)) return point;
    }
    return [];
  });
  return sites.sort((one, other) => distance(one, anchorage) - distance(other, anchorage));
}

function defencesAfter(
  chart: Chart,
  port: Port,
  charted: PortDefences,
  changes: PortChanges,
): PortDefences {
  const { dismantled = [], batteries: added = [], unmined = false } = changes;
  const batteries = charted.batteries.filter(({ id }) => !dismantled.includes(id));
  const shores = new Map<string | undefined, Point[]>();
  for (const { id, name, pattern, guns, height, beside } of added.slice(0, COURSES_DEG.length)) {
    const neighbour = charted.batteries.find((each) => each.id === beside);
    const shore =
      shores.get(neighbour?.id) ??
      shoreAbout(chart, neighbour ? chart.nearestSea(neighbour.at) : port.position);
    shores.set(neighbour?.id, shore);
    const isFree = (site: Point): boolean =>
      batteries.every(({ at }) => distance(at, site) > APART_NM);
    const at = shore.find(isFree) ?? shore[0];
    const arms = patternsOn(chart)[pattern];
    if (!at || !arms) continue;
    const facingDeg = round(bearingDeg(at, charted.offing)) % 360;
    batteries.push({
      id,
      name,
      at,
      height,
      behindHill: false,
      siting: 'usual',
      facingDeg,
      ...arms,
      guns,
    });
  }
  return { ...charted, batteries, minefields: unmined ? [] : charted.minefields };
}

function alter(chart: Chart, changes: Changes): Chart {
  const defended = { ...chart.defences.ports };
  const ports = chart.ports.map((port) => {
    const [own, charted] = [changes[port.id], defended[port.id]];
    if (!own || !charted) return port;
    const { coalingTph = port.coalingTph, docks = port.docks } = own;
    const defences = (defended[port.id] = defencesAfter(chart, port, charted, own));
    return { ...port, coalingTph, docks, batteries: defences.batteries.length > 0 };
  });
  const portsById = new Map(ports.map((port) => [port.id, port]));
  return { ...chart, ports, portsById, defences: { ...chart.defences, ports: defended } };
}

const ALTERED = new WeakMap<Changes, { from: Chart; chart: Chart }>();

export function withPortChanges(from: Chart, changes: Changes | undefined): Chart {
  if (!changes) return from;
  const known = ALTERED.get(changes);
  if (known?.from === from) return known.chart;
  const chart = alter(from, changes);
  ALTERED.set(changes, { from, chart });
  return chart;
}

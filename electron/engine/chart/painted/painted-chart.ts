/** CHT-5: the chart of a sea that the player has painted. */
import { between, distance, round, roundPoint, type Point } from '../../plane.ts';
import { Refusal } from '../../refusal.ts';
import type { Chart, Marked, Port, Station } from '../chart.ts';
import { coastAboutIn } from '../coast-about.ts';
import type { Defences } from '../defences.ts';
import type { ChartDrawing } from '../drawing.ts';
import { isFair } from '../fair-track.ts';
import { sidesOf, type Ring } from '../outline.ts';
import { chartProjection } from '../projection.ts';
import { SHORELINE_NM, Waters } from '../waters.ts';
import { whereaboutsIn } from '../whereabouts.ts';
import { paintingFault } from './faults.ts';
import { defencesOf, type Soundings } from './harbours.ts';
import { namesOf } from './names.ts';
import { drawingOf } from './painted-drawing.ts';
import { PaintedPilot } from './painted-pilot.ts';
import { SANDS, type Sea } from './sea.ts';
import { surveyOf, type SeaPort, type Survey } from './survey.ts';
import { trace } from './tracing.ts';

const DEGREES_PER_HOUR = 15;
/** A battle finds the coast by its points, so a long straight shore needs some along it. */
const LONGEST_SIDE_NM = 4;
const GATE_SHARE = 0.37;
const LEAST_GATE_NM = 8;
const SHOAL_MARKS_NM = 8;
/** A painted port has its works in any year, and mines as new as the war. */
const ANY_YEAR = { from: 0, year: 9999 };
const REMEMBERED = 4;

function dotted(ring: Ring): Ring {
  return sidesOf(ring).flatMap(([from, to]) => {
    const length = Math.ceil(distance(from, to) / LONGEST_SIDE_NM);
    return Array.from({ length }, (_, step) => roundPoint(between(from, to, step / length), 3));
  });
}

/** Those that ships can use. `faultsOf` tells of the rest. */
function harboursOf(survey: Survey): { port: Port; listed: SeaPort }[] {
  return survey.sea.ports.flatMap((listed) => {
    const { id, at, coalingTph, docks, shoals } = listed;
    const [position, coast] = [survey.anchorageAt(at), survey.coastAt(at)];
    if (typeof position === 'string' || coast === null) return [];
    const [name, batteries] = [listed.name.trim(), listed.batteries > 0];
    const port = { id, name, coast, position, coalingTph, docks, batteries, shoals };
    return { port, listed: { ...listed, name } };
  });
}

function stationsOf(survey: Survey): Station[] {
  return survey.sea.landmarks.flatMap(({ name, at, station }) => {
    const coast = station ? survey.coastAt(at) : null;
    return coast === null ? [] : { name: name.trim(), coast, position: survey.positionOf(at) };
  });
}

function markedOn(survey: Survey, ports: ReadonlyMap<string, Port>): Marked {
  const { gate: listed, lanes, northern, squareNm } = survey.sea;
  const position = listed && survey.anchorageAt(listed.at);
  const radiusNm = Math.max(LEAST_GATE_NM, round(squareNm * GATE_SHARE));
  const name = listed?.name.trim().replace(/^(the\s+)?/i, 'the ') ?? '';
  const gate = position && typeof position !== 'string' ? { name, position, radiusNm } : null;
  return {
    northern: survey.squaresOf(northern),
    gate,
    lanes: lanes.flatMap(({ name, from, to: toPort }) => {
      const [port, to] = [ports.get(from), (toPort === null ? gate : ports.get(toPort))?.position];
      return port && to
        ? { name: name.trim() || `${port.name} trade`, port: from, toPort, to }
        : [];
    }),
  };
}

/** NSH-6: staggered rows of marks over each shoal square. */
function shoalsOf({ sea, cells, isSea }: Survey): Defences['hazards'] {
  const each = Math.ceil(sea.squareNm / SHOAL_MARKS_NM);
  return sea.shoals.map(([column, row]) => {
    const marks = Array.from({ length: each ** 2 }, (_, index): Point => {
      const line = Math.floor(index / each);
      const east = ((index % each) + (line % 2 === 0 ? 0.25 : 0.75)) / each;
      return roundPoint({
        x: (column + east) * sea.squareNm,
        y: (row + (line + 0.5) / each) * sea.squareNm,
      });
    });
    return {
      name: 'The shoals',
      kind: 'shoal',
      marks: marks.filter((mark) => isSea(cells.at(mark))),
    };
  });
}

function soundingsOf(survey: Survey, waters: Waters): Soundings {
  let pilot: PaintedPilot | undefined;
  return {
    isSea: (position) => waters.floats(position),
    isClear: (from, to) =>
      survey.grid.isOnChart(to) && waters.keepsOff(from, to, SHORELINE_NM) && waters.contains(from),
    route: (from, to) =>
      waters.floats(from) && waters.floats(to)
        ? (pilot ??= new PaintedPilot(survey, waters)).route(from, to)
        : null,
  };
}

function build(sea: Sea): Chart {
  const survey = surveyOf(sea);
  const fault = paintingFault(survey);
  if (fault !== null) throw new Refusal(fault);
  const { grid, cells } = survey;
  const shore = trace(cells, survey.isSea).map(dotted);
  const waters = new Waters(shore, grid);
  const soundings = soundingsOf(survey, waters);
  const harbours = harboursOf(survey);
  const ports = harbours.map(({ port }) => port);
  const portsById = new Map(ports.map((port) => [port.id, port]));
  const coastsBySquare = survey.coastsBySquare();
  const projection = chartProjection(sea, { x: grid.widthNm / 2, y: grid.heightNm / 2 });
  const zoneHours = round(sea.lon / DEGREES_PER_HOUR);
  const name = sea.title.trim();
  let drawing: ChartDrawing | undefined;
  return {
    name,
    ...grid,
    ...soundings,
    zoneHours,
    southern: sea.lat < 0,
    canal: null,
    openNorthNm: 0,
    ports,
    portsById,
    coasts: sea.coasts,
    stations: stationsOf(survey),
    marked: markedOn(survey, portsById),
    defences: {
      ...ANY_YEAR,
      hazards: shoalsOf(survey),
      ports: Object.fromEntries(
        harbours.map(({ port, listed }) => [
          port.id,
          defencesOf(survey, soundings, listed, port.position),
        ]),
      ),
    },
    coastAbout: coastAboutIn(grid, () => ({
      shore,
      sands: trace(cells, (cell) => cells.held[cell] === SANDS).map(dotted),
    })),
    drawing: () => (drawing ??= drawingOf(survey, name, ports)),
    lonLatOf({ x, y }) {
      const [lon, lat] = projection.invert?.([x, y]) ?? [sea.lon, sea.lat];
      // Across the date line, the longitude runs on past 180°, as the clocks do.
      return { lon: lon + 360 * round((sea.lon - lon) / 360), lat, zoneHours };
    },
    coastsOf: (square) => coastsBySquare.get(square) ?? [],
    isFair: (from, to) => grid.isOnChart(to) && isFair(waters, from, to),
    landNear: (position, reachNm) => waters.landNear(position, reachNm),
    nearestSea: (position) =>
      waters.floats(position) ? position : (survey.seaNear(position) ?? position),
    speedLimitKn: () => null,
    whereabouts: whereaboutsIn(namesOf(survey, ports)),
  };
}

const BY_IDENTITY = new WeakMap<Sea, Chart>();
/** A sea that is read again from a file is a new object with the same text. */
const BY_TEXT = new Map<string, Chart>();

export function paintedChart(sea: Sea): Chart {
  const known = BY_IDENTITY.get(sea);
  if (known) return known;
  const text = JSON.stringify(sea);
  const chart = BY_TEXT.get(text) ?? build(sea);
  BY_TEXT.delete(text);
  BY_TEXT.set(text, chart);
  for (const old of [...BY_TEXT.keys()].slice(0, -REMEMBERED)) BY_TEXT.delete(old);
  BY_IDENTITY.set(sea, chart);
  return chart;
}

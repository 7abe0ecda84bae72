import { z } from 'zod';
import survey from '../../../assets/chart/survey.json' with { type: 'json' };
import { Canal } from './canal.ts';
import type { Chart, Coast, Port } from './chart.ts';
import { coastAboutIn } from './coast-about.ts';
import { northSeaDefences } from './defences.ts';
import { northSeaDrawing } from './drawing.ts';
import { readEdition, type Edition, type EditionId } from './edition.ts';
import { isFair } from './fair-track.ts';
import { COASTS, readGazetteer, type Gazetteer } from './gazetteer.ts';
import { insideOf } from './outline.ts';
import { unpackLine } from './packed-line.ts';
import { Pilot } from './pilot.ts';
import { lonLatOf } from './projection.ts';
import { isOnChart, NORTH_SEA_GRID } from './squares.ts';
import { SHORELINE_NM, Waters } from './waters.ts';
import { whereaboutsIn } from './whereabouts.ts';

const packedLine = z.array(z.int()).transform(unpackLine);

const surveySchema = z.object({
  coasts: z.record(z.string(), z.array(z.enum(COASTS))),
  shore: z.array(packedLine),
  waypoints: z.object({ points: packedLine, edges: z.array(z.array(z.int().nonnegative())) }),
});

function portsOf({ ports }: Gazetteer): Port[] {
  return ports.map(({ id, name, coast, anchorage, coalingTph, docks, batteries, shoals }) => ({
    id,
    name,
    coast,
    position: anchorage,
    coalingTph,
    docks,
    batteries,
    shoals,
  }));
}

function coastOf(id: string): Coast {
  const name = id.replace('-', ' ').replace(/\b\w/g, (first) => first.toUpperCase());
  return { id, name, country: id === 'north-schleswig' ? 'germany' : id };
}

function buildChart(edition?: Edition): Chart {
  const gazetteer = edition?.gazetteer ?? readGazetteer();
  const { coasts, shore, waypoints } = surveySchema.parse(survey);
  const coastsBySquare = new Map(Object.entries({ ...coasts, ...edition?.squares }));
  const waters = new Waters(shore, NORTH_SEA_GRID);
  const canal = new Canal(gazetteer.canal.line);
  const ports = portsOf(gazetteer);
  const pilot = new Pilot(
    waters,
    canal,
    waypoints,
    ports.map(({ position }) => position),
  );
  const whereabouts = whereaboutsIn({
    ports: ports.map(({ name, position }) => ({ name, at: position })),
    landmarks: gazetteer.landmarks,
    areas: gazetteer.areas.map(({ phrase, inshore, outline }) => ({
      phrase,
      inshore,
      holds: insideOf([outline]),
    })),
    elsewhere: gazetteer.sea.phrase,
  });
  const isSea: Chart['isSea'] = (position) => waters.floats(position) || canal.contains(position);
  return {
    name: gazetteer.sea.name,
    ...NORTH_SEA_GRID,
    zoneHours: 0,
    southern: false,
    openNorthNm: NORTH_SEA_GRID.squareNm,
    canal: gazetteer.canal.name || null,
    coasts: [...COASTS.map(coastOf), ...(edition?.coasts ?? [])],
    stations: edition?.stations ?? [],
    marked: { northern: [], gate: null, lanes: [] },
    defences: edition?.defences ?? northSeaDefences(),
    coastAbout: coastAboutIn(NORTH_SEA_GRID, () => ({
      shore,
      sands: z.array(packedLine).parse(survey.sands),
    })),
    // The frontiers that are drawn are those of 1905.
    drawing: () => ({
      ...northSeaDrawing(gazetteer),
      ...(edition && { borders: '', theatre: edition.theatre }),
    }),
    ports,
    portsById: new Map(ports.map((port) => [port.id, port])),
    lonLatOf,
    isSea,
    coastsOf: (square) => coastsBySquare.get(square) ?? [],
    isClear: (from, to) =>
      isOnChart(to) && waters.keepsOff(from, to, SHORELINE_NM) && waters.contains(from),
    isFair: (from, to) => isOnChart(to) && isFair(waters, from, to),
    landNear: (position, reachNm) => waters.landNear(position, reachNm),
    nearestSea: (position) => (isSea(position) ? position : waters.nearest(position)),
    route: (from, to, options) =>
      isSea(from) && isSea(to) ? pilot.route(from, to, options.canal) : null,
    speedLimitKn: (from, to) => (canal.carries(from, to) ? gazetteer.canal.limitKn : null),
    whereabouts: (position) =>
      canal.contains(position) && !waters.floats(position)
        ? `in the ${gazetteer.canal.name}`
        : whereabouts(position),
  };
}

const CHARTS = new Map<EditionId | undefined, Chart>();

/** CHT-1 to CHT-4. */
export function northSea(edition?: EditionId): Chart {
  const known = CHARTS.get(edition);
  if (known) return known;
  const chart = buildChart(edition && readEdition(edition));
  CHARTS.set(edition, chart);
  return chart;
}

import { z } from 'zod';
import survey from '../../../assets/chart/survey.json' with { type: 'json' };
import { Canal } from './canal.ts';
import type { Chart, Port } from './chart.ts';
import { isFair } from './fair-track.ts';
import { COASTS, readGazetteer, type Gazetteer } from './gazetteer.ts';
import { unpackLine } from './packed-line.ts';
import { Pilot } from './pilot.ts';
import { lonLatOf } from './projection.ts';
import { centreOf, COLUMNS, crossings, isOnChart, ROWS, SQUARE_NM, squareAt } from './squares.ts';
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

function buildChart(): Chart {
  const gazetteer = readGazetteer();
  const { coasts, shore, waypoints } = surveySchema.parse(survey);
  const coastsBySquare = new Map(Object.entries(coasts));
  const waters = new Waters(shore);
  const canal = new Canal(gazetteer.canal.line);
  const ports = portsOf(gazetteer);
  const pilot = new Pilot(
    waters,
    canal,
    waypoints,
    ports.map(({ position }) => position),
  );
  const whereabouts = whereaboutsIn(gazetteer);
  const isSea: Chart['isSea'] = (position) => waters.floats(position) || canal.contains(position);
  return {
    columns: COLUMNS,
    rows: ROWS,
    squareNm: SQUARE_NM,
    ports,
    portsById: new Map(ports.map((port) => [port.id, port])),
    lonLatOf,
    squareAt,
    centreOf,
    crossings,
    isSea,
    coastsOf: (square) => coastsBySquare.get(square) ?? [],
    isClear: (from, to) =>
      isOnChart(to) && waters.keepsOff(from, to, SHORELINE_NM) && waters.contains(from),
    isFair: (from, to) => isOnChart(to) && isFair(waters, from, to),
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

let chart: Chart | undefined;

/** CHT-1 to CHT-4. */
export function northSea(): Chart {
  return (chart ??= buildChart());
}

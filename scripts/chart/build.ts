/** Rebuilds survey.json and outlines.json in assets/chart: `npx tsx scripts/chart/build.ts`. */
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { readGazetteer } from '../../electron/engine/chart/gazetteer.ts';
import { packLine } from '../../electron/engine/chart/packed-line.ts';
import { lonLatOf } from '../../electron/engine/chart/projection.ts';
import { NORTH_SEA_GRID } from '../../electron/engine/chart/squares.ts';
import { BERTH_NM, Waters } from '../../electron/engine/chart/waters.ts';
import type { Point } from '../../electron/engine/plane.ts';
import { borders, coastsBySquare, land } from './natural-earth.ts';
import { regions } from './regions.ts';
import { linesPath, ringsPath, simplify } from './svg-path.ts';
import { layWaypoints } from './waypoints.ts';

/** The land beyond the chart's edge is drawn faintly, to fill a wide window. */
const SURROUND_NM = 420;
const SURROUND_TOLERANCE_NM = 0.7;
const INSHORE_TOLERANCE_NM = 0.5;
const BORDER_TOLERANCE_NM = 0.3;

async function write(name: string, data: unknown): Promise<void> {
  const filepath = fileURLToPath(new URL(`../../assets/chart/${name}`, import.meta.url));
  const style = await resolveConfig(filepath);
  writeFileSync(filepath, await format(JSON.stringify(data), { ...style, filepath }));
}

function inDegrees(position: Point): string {
  const { lon, lat } = lonLatOf(position);
  return `[${lon.toFixed(3)}, ${lat.toFixed(3)}]`;
}

const gazetteer = readGazetteer();
const { shore, ...drawn } = regions(gazetteer);
const waters = new Waters(shore, NORTH_SEA_GRID);

const aground = gazetteer.ports
  .filter(({ anchorage }) => !waters.contains(anchorage) || waters.roomNm(anchorage) < BERTH_NM / 2)
  .map(({ name, anchorage }) => `${name} (try ${inDegrees(waters.nearest(anchorage))})`);
if (aground.length > 0) throw new Error(`Anchorages with no room: ${aground.join(', ')}.`);

const anchorages = gazetteer.ports.map((port) => port.anchorage);
const { points, edges, blind } = layWaypoints(shore, anchorages);
if (blind.length > 0) {
  const places = blind.map(inDegrees).join(', ');
  throw new Error(`No track leads to ${places}. Add a fairway there, or close the water.`);
}

await write('survey.json', {
  coasts: coastsBySquare(),
  shore: shore.map(packLine),
  sands: drawn.sands.map(packLine),
  waypoints: { points: packLine(points), edges },
});
await write('outlines.json', {
  land: ringsPath(drawn.land, 2),
  inshore: ringsPath(
    [...drawn.land, ...drawn.sands].map((ring) => simplify(ring, INSHORE_TOLERANCE_NM)),
    1,
  ),
  sands: ringsPath(drawn.sands, 2),
  barred: ringsPath(drawn.barred, 1),
  borders: linesPath(
    borders().map((line) => simplify(line, BORDER_TOLERANCE_NM)),
    1,
  ),
  surround: ringsPath(
    land(SURROUND_NM).map((ring) => simplify(ring, SURROUND_TOLERANCE_NM)),
    1,
  ),
});
console.log(
  `${shore.flat().length} points of shore, ${points.length} waypoints, ${edges.flat().length} edges.`,
);

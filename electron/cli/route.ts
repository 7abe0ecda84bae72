import { Command } from 'commander';
import { placeNamed, seaAt } from '../engine/chart/places.ts';
import { legsOf, lengthOf, round, sum } from '../engine/plane.ts';
import { Refusal } from '../engine/refusal.ts';
import { report } from './report.ts';
import { chartIn, seaOption } from './sea-file.ts';

interface RouteOptions {
  canal: boolean;
  sea?: string;
  json?: boolean;
}

function printRoute(fromText: string, toText: string, options: RouteOptions): void {
  const chart = chartIn(options.sea);
  const from = placeNamed(chart, fromText);
  const to = placeNamed(chart, toText);
  const track = chart.route(seaAt(chart, from), seaAt(chart, to), { canal: options.canal });
  if (!track) throw new Refusal(`There is no way by sea from ${from.name} to ${to.name}.`);

  const nm = lengthOf(track);
  const squares = chart.crossings(track).map((crossing) => crossing.square);
  const canalLegs = legsOf(track).filter((leg) => chart.speedLimitKn(...leg) !== null);
  const canalNm = sum(canalLegs.map(lengthOf));
  const byCanal = canalNm > 0 ? `, ${round(canalNm)} of them in the ${chart.canal ?? 'canal'}` : '';
  report(
    options,
    {
      from: from.name,
      to: to.name,
      nm: round(nm, 1),
      canalNm: round(canalNm, 1),
      squares,
      track: track
        .map((position) => chart.lonLatOf(position))
        .map(({ lon, lat }) => ({ lon: round(lon, 4), lat: round(lat, 4) })),
    },
    `${from.name} to ${to.name}: ${round(nm)} nm${byCanal}.\nSquares: ${squares.join(' ')}`,
  );
}

export function routeCommand(): Command {
  return new Command('route')
    .description('find the shortest way by sea between two ports or squares')
    .argument('<from>', 'a port or a square, such as "Scapa Flow" or D1')
    .argument('<to>', 'a port or a square')
    .option('--no-canal', 'keep out of the Kiel Canal')
    .addOption(seaOption())
    .option('--json', 'print one JSON value')
    .action(printRoute);
}

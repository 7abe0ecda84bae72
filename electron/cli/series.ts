import { entriesOf } from '../diary/entries.ts';
import { figure } from '../diary/numbers.ts';
import { plainText } from '../diary/prose.ts';
import { round, sum } from '../engine/plane.ts';
import type { RoomBattle } from '../engine/room/room-battle.ts';
import { playedOut } from '../engine/room/room-campaign.ts';
import { forBoth } from '../engine/room/series/series.ts';
import { inColumns } from './columns.ts';
import { report } from './report.ts';
import { playRuns } from './runs.ts';
import { MEANS, seriesFiguresOf, type Figures, type Played } from './series-figures.ts';

const SERIES_WORTH_A_THREAD = 5;

interface SeriesOptions {
  runs: number;
  seed: string;
  threads?: number;
  json?: boolean;
}

function logOf({ events, state }: Played): string {
  return entriesOf(events, state.setup.scenario)
    .filter(({ side, kind }) => side === state.player && kind !== 'campaign-began')
    .map(({ prose }) => plainText(prose.map((span) => (span.gap ? { text: '\n\n' } : span))))
    .join('\n\n');
}

function reportSeries(
  battle: RoomBattle,
  options: SeriesOptions,
  counted: [Figures, Figures][],
  told?: string,
): void {
  const { runs } = options;
  const sides = forBoth((place) => {
    const total = (key: keyof Figures): number => sum(counted.map((run) => run[place][key]));
    const means = MEANS.map((key) => [key, round(total(key) / runs, 2)]);
    return {
      name: battle.sides[place].name,
      wins: total('wins'),
      ...Object.fromEntries(means),
    } as Figures & {
      name: string;
    };
  });
  const draws = runs - sum(sides.map(({ wins }) => wins));
  const table = inColumns([
    ['Side', 'Wins', 'Battles won', 'Ships lost', 'Attack dice', 'Hits', 'Rafts', 'Final cp'],
    ...sides.map((side) => [
      side.name,
      ...[side.wins, ...MEANS.map((key) => side[key])].map(figure),
    ]),
  ]);
  const lines = told
    ? [battle.title, table, told]
    : [
        `${battle.title}. Runs: ${figure(runs)}, of which ${figure(draws)} drawn.`,
        table,
        'All but wins are means for one whole series.',
      ];
  report(options, { title: battle.title, runs, draws, sides, report: told }, lines.join('\n\n'));
}

/** BRK-8: the program buys and fights for both sides. One run is a whole series. */
export function playSeries(battle: RoomBattle, options: SeriesOptions): Promise<void> | undefined {
  const { runs, seed, threads } = options;
  if (runs === 1) {
    const played = playedOut(battle, `${seed}/0`);
    reportSeries(battle, options, [seriesFiguresOf(played)], logOf(played));
    return undefined;
  }
  const counted: [Figures, Figures][] = [];
  return playRuns(
    { kind: 'series', job: { battle, seed }, runs, worthAThread: SERIES_WORTH_A_THREAD, threads },
    (figures) => counted.push(figures),
    () => reportSeries(battle, options, counted),
  );
}

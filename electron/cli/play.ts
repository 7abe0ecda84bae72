import { Command } from 'commander';
import { delegate, progressOf } from '../api/play.ts';
import { isFinished } from '../engine/campaign/calendar.ts';
import { wholeNumber } from './arguments.ts';
import { noteProgress } from './backups/finding.ts';
import { standingInWords, standingOf, withCampaign } from './campaign.ts';
import { progress, report } from './report.ts';

/** More than four centuries of watches. */
const MOST_TURNS = 1_000_000;

function playTurns(path: string, options: { turns: number; json?: boolean }): void {
  withCampaign(path, (file) => {
    if (file.pending && options.turns > 0) {
      process.stderr.write('A decision was waiting, so the program plays that watch afresh.\n');
    }
    if (isFinished(file.state)) {
      const { setup, series } = file.state;
      const over = setup.room ? `The ${series ? 'series' : 'battle'} is over` : 'The verdict is in';
      process.stderr.write(`${over} already, so nothing is played.\n`);
    }
    const tell = progress();
    delegate(file, options.turns, () => tell(`Turn ${progressOf(file.state)}`));
    noteProgress(file);
    report(options, standingOf(file.state), standingInWords(file.state));
  });
}

export function playCommand(): Command {
  return new Command('play')
    .description('let the program play both sides for some turns, or to the verdict')
    .argument('<file>', 'a campaign')
    .requiredOption(
      '--turns <n>',
      'how many four-hour watches, or battles of a series',
      wholeNumber(0, MOST_TURNS),
    )
    .option('--json', 'print one JSON value')
    .action(playTurns);
}

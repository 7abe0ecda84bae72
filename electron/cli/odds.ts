import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { Command } from 'commander';
import { HOUSE_RULES_DRAWER, setupWith } from '../api/rule-book/house-rule-files.ts';
import {
  countedOdds,
  exactOdds,
  type Counts,
  type Odds,
} from '../engine/campaign/encounters/odds.ts';
import type { Waters } from '../engine/campaign/encounters/square.ts';
import { newsOf } from '../engine/campaign/seams/news.ts';
import { PLAIN_SETUP } from '../engine/campaign/setup.ts';
import type { Campaign } from '../engine/campaign/state.ts';
import { keyedDice } from '../engine/dice/dice.ts';
import { round } from '../engine/plane.ts';
import { USUAL_OPTIONS } from '../engine/tables/options.ts';
import type { EncounterTables } from '../engine/tables/encounter-tables.ts';
import { rangeInWords } from '../engine/tables/ranges.ts';
import { checkSize, documentIn } from '../store/documents.ts';
import { refusing } from '../store/faults.ts';
import { choiceOption, wholeNumber } from './arguments.ts';
import { withCampaign } from './campaign.ts';
import { SQUARES_IN_A_RUN } from './plays.ts';
import { report } from './report.ts';
import { playRuns, threadsOption } from './runs.ts';

const MOST_SQUARES = 10_000_000;
const RUNS_WORTH_A_THREAD = 4;
/** So that 30% is printed as 0.3, without the noise of floating point. */
const DECIMALS = 12;

interface OddsOptions {
  zone: Waters['zone'];
  night?: boolean;
  fog?: boolean;
  coast?: 'own' | 'hostile';
  asPrinted?: boolean;
  sample?: number;
  seed: string;
  threads?: number;
  json?: boolean;
}

const NO_WIRELESS = '\n\nThere is no wireless: the enemy hears only when a vessel reaches port.';

function percent(chance: number): string {
  return `${(100 * chance).toFixed(2)}%`;
}

function oddsInWords(
  { encounter, rows, enemyHears }: Odds,
  { vessel }: EncounterTables,
  sample?: number,
): string {
  const width = Math.max(...vessel.rows.map(({ text }) => text.length)) + 2;
  const line = (roll: string, text: string, met: string, heard: string): string =>
    `${roll.padStart(4)}  ${text.padEnd(width)}${met.padStart(8)}${heard.padStart(13)}`;
  const counted = sample === undefined ? '' : `, counted from ${sample} squares`;
  return [
    `Chance of at least one vessel: ${percent(encounter)}${counted}`,
    '',
    line('Roll', 'Vessel', 'Chance', 'Enemy hears'),
    ...vessel.rows.map((row, index) =>
      line(rangeInWords(row), row.text, percent(rows[index] ?? 0), percent(enemyHears[index] ?? 0)),
    ),
  ].join('\n');
}

function rulesIn(path: string | undefined): Pick<Campaign, 'setup' | 'options'> {
  if (path === undefined) return { setup: PLAIN_SETUP, options: USUAL_OPTIONS };
  const { kind } = HOUSE_RULES_DRAWER;
  if (!path.toLowerCase().endsWith(kind.extension)) return withCampaign(path, ({ state }) => state);
  const bytes = refusing(path, () => {
    checkSize(kind, basename(path), statSync(path).size);
    return readFileSync(path);
  });
  const rules = documentIn(kind, basename(path), bytes);
  return { setup: setupWith(PLAIN_SETUP, rules), options: { ...USUAL_OPTIONS, ...rules.options } };
}

function printOdds(path: string | undefined, options: OddsOptions): Promise<void> | void {
  const rules = rulesIn(path);
  const { tables } = rules.setup;
  const { zone, night = false, fog = false, coast, asPrinted = false, sample, seed } = options;
  const waters: Waters = {
    zone,
    dark: night,
    thick: fog,
    ownCoast: coast === 'own',
    hostileCoast: coast === 'hostile',
  };
  const switches = { ...rules.options, ...(asPrinted && { vesselDiceAsPrinted: true }) };
  const print = (odds: Odds): void => {
    const { carriesOverSea } = newsOf(rules.setup);
    if (!carriesOverSea) odds.enemyHears.fill(0);
    report(
      options,
      { ...odds, encounter: round(odds.encounter, DECIMALS) },
      oddsInWords(odds, tables, sample) + (carriesOverSea ? '' : NO_WIRELESS),
    );
  };
  if (sample === undefined) {
    print(exactOdds(tables, switches, waters));
    return;
  }
  const job = { tables, options: switches, waters, seed, squares: sample };
  const parts: Counts[] = [];
  return playRuns(
    {
      kind: 'squares',
      job,
      runs: Math.ceil(sample / SQUARES_IN_A_RUN),
      worthAThread: RUNS_WORTH_A_THREAD,
      threads: options.threads,
      inWords: (done) => `Square ${Math.min(sample, done * SQUARES_IN_A_RUN)} of ${sample}`,
    },
    (counts) => parts.push(counts),
    () => print(countedOdds(job, keyedDice(seed), parts)),
  );
}

export function oddsCommand(): Command {
  return new Command('odds')
    .description('give the odds of the encounter and wireless tables')
    .argument('[file]', 'a campaign or a file of house rules, whose tables and options are used')
    .addOption(
      choiceOption('--zone <zone>', 'the square', ['coastal', 'open']).makeOptionMandatory(),
    )
    .option('--night', 'in darkness')
    .option('--fog', 'in fog or heavy rain')
    .addOption(choiceOption('--coast <whose>', 'whose coast the square holds', ['own', 'hostile']))
    .option('--as-printed', 'roll 2d12 for the vessel, as the source prints it')
    .option(
      '--sample <n>',
      'count the figures from so many squares, rolled as in a campaign',
      wholeNumber(1, MOST_SQUARES),
    )
    .option('--seed <text>', 'the seed of the sample’s dice', 'odds')
    .addOption(threadsOption())
    .option('--json', 'print one JSON value')
    .action(printOdds);
}

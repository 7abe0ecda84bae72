import { Command } from 'commander';
import type { Figures } from '../engine/admiralty/trials/figures.ts';
import { OPPONENTS, type Opponent } from '../engine/admiralty/trials/opponents.ts';
import { summaryOf, type HuntCount, type Summary } from '../engine/admiralty/trials/summary.ts';
import { sideCalled } from '../engine/campaign/role/roles.ts';
import type { Scenario } from '../engine/campaign/scenario.ts';
import type { Trial } from '../engine/campaign/simulation.ts';
import { Refusal } from '../engine/refusal.ts';
import { TEMPERS, type Temper } from '../engine/tables/strategy-tables.ts';
import { choiceOption, wholeNumber } from './arguments.ts';
import { report } from './report.ts';
import { playRuns, threadsOption } from './runs.ts';
import { SCENARIO_HELP, scenarioNamed } from './scenario-file.ts';
import type { TradeFigures } from '../engine/admiralty/trials/trade-figures.ts';

const MOST_RUNS = 100_000;
/** Starting a thread costs about as much as playing this many hours of a campaign. */
const HOURS_WORTH_A_THREAD = 2000;

interface SimulateOptions {
  scenario: string;
  runs: number;
  seed: string;
  side?: string;
  opponent?: Opponent;
  temper?: Temper;
  threads?: number;
  json?: boolean;
}

function trialOf({ sides }: Scenario, { side, opponent, temper }: SimulateOptions): Trial {
  const ids = sides.map(({ id }) => id);
  const choices = ids.join(' or ');
  const chosen = side === undefined ? undefined : sideCalled(sides, side);
  if (chosen !== undefined && !ids.includes(chosen)) {
    throw new Refusal(`This scenario has no side called “${chosen}”; choose ${choices}.`);
  }
  if (chosen !== undefined && !opponent && !temper) {
    throw new Refusal('The side is for --opponent or --temper, so give one of them.');
  }
  if (!opponent) {
    const tempered = ids.filter((id) => chosen === undefined || id === chosen);
    return { tempers: temper ? Object.fromEntries(tempered.map((id) => [id, temper])) : {} };
  }
  if (chosen === undefined)
    throw new Refusal(`Say with --side whom the opponent plays: ${choices}.`);
  const tempers = temper ? Object.fromEntries(ids.map((id) => [id, temper])) : {};
  return { tempers, opponent: { side: chosen, plays: opponent } };
}

function huntInWords(label: string, { runs, intercepted, fought }: HuntCount): string {
  return `Raiders ${label}: ${runs}, of which ${intercepted} were intercepted and ${fought} brought to battle.`;
}

function tradeInWords(trade: TradeFigures, sides: Summary['sides']): string[] {
  const { battlesByRules, chases, convoys, grain, granary, prizes } = trade;
  const byRules = Object.entries(battlesByRules).map(([rules, count]) => `${rules} ${count}`);
  const fared = ({ sailed, arrived, lost }: typeof convoys): string =>
    `${sailed} sail gathered, ${arrived} arrived, ${lost} lost`;
  return [
    `Battles by rules: ${byRules.join(', ')}. Chases of ships with no escort: ${chases}.`,
    `Convoys: ${fared(convoys)}. Grain: ${fared(grain)}.`,
    `The granary: ${granary.lastDays} days of bread at the end, and ${granary.hungryWeeks} weeks of bark bread or famine.`,
    ...sides.map(({ id, name }) => {
      const { taken = 0, broughtIn = 0, boughtIn = 0, retaken = 0 } = prizes[id] ?? {};
      return `${name}’s prizes: ${taken} sail taken, ${retaken} of its own retaken, ${broughtIn} brought in, ${boughtIn} bought into the navy.`;
    }),
  ];
}

function inWords({ title, sides: [first] }: Scenario, summary: Summary): string {
  const { runs, runsWithBattle, sides, draws, margin, raiders } = summary;
  const bySide = (of: (side: Summary['sides'][number]) => number | string): string =>
    sides.map((side) => `${side.name} ${of(side)}`).join(', ');
  return [
    `${title}. Runs: ${runs}, of which ${runsWithBattle} had a battle.`,
    `Wins: ${bySide(({ wins }) => wins)}. Draws: ${draws}.`,
    `Means: ${summary.battles} battles, ${summary.encounters} encounters, ${summary.reports} reports.`,
    `Battles in each sixth of the campaign: ${summary.battlesByPart.join(', ')}.`,
    `Between armoured ships: ${summary.heavyBattles}. Between battleships: ${summary.fleetActions}.`,
    `Ships lost: ${bySide((side) => `${side.shipsLost} (battleships ${side.battleshipsLost})`)}.`,
    `${first.name}’s lead: ${margin.median} at the median, and from ${margin.low} to ${margin.high} in eight runs of ten.`,
    ...(raiders
      ? [huntInWords('heard of', raiders.heardOf), huntInWords('not heard of', raiders.unheardOf)]
      : []),
    ...(summary.trade ? tradeInWords(summary.trade, sides) : []),
  ].join('\n');
}

function playCampaigns(options: SimulateOptions): Promise<void> | undefined {
  const { runs, seed, threads } = options;
  const { setup } = scenarioNamed(options.scenario);
  const { scenario } = setup;
  const trial = trialOf(scenario, options);
  const worthAThread = HOURS_WORTH_A_THREAD / scenario.lengthHours;
  const all: Figures[] = [];
  return playRuns(
    { kind: 'campaign', job: { setup, trial, seed }, runs, worthAThread, threads },
    (figures) => all.push(figures),
    () => {
      const summary = summaryOf(scenario, all);
      report(options, summary, inWords(scenario, summary));
    },
  );
}

export function simulateCommand(): Command {
  return new Command('simulate')
    .description('play whole campaigns in memory, with the program on both sides')
    .requiredOption('--scenario <id>', SCENARIO_HELP)
    .requiredOption('--runs <n>', 'how many campaigns', wholeNumber(1, MOST_RUNS))
    .option('--seed <text>', 'run N is played with the seed TEXT-N', 'simulate')
    .addOption(
      choiceOption(
        '--opponent <kind>',
        'one side stays in port, or gives random orders',
        OPPONENTS,
      ),
    )
    .addOption(choiceOption('--temper <temper>', 'in place of a drawn one', TEMPERS))
    .option('--side <id>', 'the side that the opponent plays, or else that has the temper')
    .addOption(threadsOption())
    .option('--json', 'print one JSON value')
    .action(playCampaigns);
}

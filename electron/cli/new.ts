import { Command } from 'commander';
import { firstStep } from '../api/play.ts';
import { roleNameOf, roleOf } from '../engine/campaign/role/roles.ts';
import { TEMPERS, type Temper } from '../engine/tables/strategy-tables.ts';
import { CampaignFile } from '../store/campaign-file.ts';
import { choiceOption } from './arguments.ts';
import { standingOf } from './campaign.ts';
import { report } from './report.ts';
import { SCENARIO_HELP, scenarioNamed } from './scenario-file.ts';

interface NewOptions {
  scenario: string;
  side?: string;
  seed?: string;
  temper?: Temper;
  endless?: boolean;
  json?: boolean;
}

function startCampaign(path: string, options: NewOptions): void {
  const { side, seed, temper, endless } = options;
  const { setup, picture } = scenarioNamed(options.scenario);
  const first = firstStep({ setup, side, seed, temper, endless });
  CampaignFile.create(path, first, picture).close();
  const { state } = first;
  const { id, title } = state.setup.scenario;
  report(
    options,
    { file: path, scenario: id, side: roleOf(state), ...standingOf(state) },
    `Started ${title} in ${path}. Your side: ${roleNameOf(state)}.`,
  );
}

export function newCommand(): Command {
  return new Command('new')
    .description('start a campaign in a new file; it never overwrites')
    .argument('<file>', 'the file to make, such as war.dogger')
    .requiredOption('--scenario <id>', SCENARIO_HELP)
    .option('--side <id>', 'the side that you play, or umpire (default: the scenario’s first)')
    .option('--seed <text>', 'the same seed and orders give the same campaign (default: random)')
    .addOption(
      choiceOption('--temper <t>', 'the enemy’s temper (default: drawn in secret)', TEMPERS),
    )
    .option('--endless', 'give no verdict, and never end')
    .option('--json', 'print one JSON value')
    .action(startCampaign);
}

import { existsSync } from 'node:fs';
import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { almanacCommand } from './almanac.ts';
import { backupsCommand } from './backups/list.ts';
import { restoreCommand } from './backups/restore.ts';
import { battleCommand } from './battle.ts';
import { exportCommand } from './export/command.ts';
import { throwUsageErrors } from './failure.ts';
import { importCommand } from './import.ts';
import { linesCommand } from './lines.ts';
import { newCommand } from './new.ts';
import { oddsCommand } from './odds.ts';
import { openApp } from './open.ts';
import { playCommand } from './play.ts';
import { routeCommand } from './route.ts';
import { serveCommand } from './serve.ts';
import { simulateCommand } from './simulate.ts';
import { verifyCommand } from './verify.ts';

const SUBCOMMANDS = [
  serveCommand,
  newCommand,
  playCommand,
  verifyCommand,
  backupsCommand,
  restoreCommand,
  linesCommand,
  exportCommand,
  oddsCommand,
  routeCommand,
  almanacCommand,
  battleCommand,
  simulateCommand,
  importCommand,
];

export function createProgram(): Command {
  const program = new Command('dogger')
    .description(`${manifest.description}\nWith no command, opens the app.`)
    .version(manifest.version)
    .helpCommand(true)
    .usage('[file] | <command> [options]')
    .argument('[file]', 'a campaign to open')
    .allowUnknownOption()
    .allowExcessArguments();
  program.action(() => openApp(fileToOpen(program)));
  for (const subcommand of SUBCOMMANDS) program.addCommand(subcommand());
  return throwUsageErrors(program);
}

/** A mistyped command arrives here as a file's name, and should be blamed before its options are. */
function fileToOpen(program: Command): string | undefined {
  const [first, extra] = program.args;
  if (first === undefined) return undefined;
  if (first.startsWith('-')) program.error(`unknown option '${first}'`);
  if (/^[a-z]+$/i.test(first) && !existsSync(first)) {
    program.error(`there is no command or file called '${first}': see dogger --help`);
  }
  if (extra !== undefined) program.error(`Dogger opens one file, and cannot use '${extra}'`);
  return first;
}

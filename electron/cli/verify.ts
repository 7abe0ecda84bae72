import { basename } from 'node:path';
import { Command } from 'commander';
import { FileRefusal } from '../store/faults.ts';
import { standingInWords, standingOf, withCampaign } from './campaign.ts';
import { report } from './report.ts';

function verifyFile(path: string, options: { json?: boolean }): void {
  withCampaign(path, (file) => {
    const { ok, problems } = file.verify();
    if (ok) file.survey();
    const name = `“${basename(path)}”`;
    const text = ok ? `${name} is sound. ${standingInWords(file.state)}` : problems.join('\n');
    report(options, { ok, ...standingOf(file.state), problems }, text);
    if (!ok) throw new FileRefusal(`${name} is damaged.`, 'damaged', undefined, path);
  });
}

export function verifyCommand(): Command {
  return new Command('verify')
    .description('check a campaign file, and that its history rebuilds its state')
    .argument('<file>', 'a campaign')
    .option('--json', 'print one JSON value')
    .action(verifyFile);
}

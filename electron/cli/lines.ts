import { Command } from 'commander';
import { lineNameSchema, linesOf } from '../api/role/lines.ts';
import { dateInWords, timeOfDay } from '../diary/numbers.ts';
import type { Span } from '../engine/campaign/entry.ts';
import { dateOf, type Minute } from '../engine/clock.ts';
import { Refusal } from '../engine/refusal.ts';
import type { CampaignFile, LineOfPlay } from '../store/campaign-file.ts';
import { withCampaign } from './campaign.ts';
import { report } from './report.ts';

interface LinesOptions {
  take?: string;
  name?: string;
  json?: boolean;
}

function textOf(prose: Span[] | null): string | null {
  return prose && prose.map(({ text }) => text).join('');
}

function moment(at: Minute): string {
  return `${timeOfDay(at)} on ${dateInWords(at)}`;
}

function lineInWords({ name, current, parted, reaches, last }: LineOfPlay, place: number): string {
  const from = parted ? `parted at ${moment(parted.at)}, and ` : '';
  const head = `${place + 1}. ${name ?? 'Unnamed'}${current ? ' (current)' : ''}: ${from}played to ${moment(reaches)}.`;
  return last ? `${head}\n   ${textOf(last) ?? ''}` : head;
}

function take(file: CampaignFile, wanted: string): void {
  const lines = linesOf(file);
  const line =
    lines.find(({ name }) => name?.toLowerCase() === wanted.trim().toLowerCase()) ??
    lines[Number(wanted) - 1];
  if (!line) throw new Refusal(`This campaign has no line with the name or number “${wanted}”.`);
  file.takeLine(line.id);
}

function nameCurrent(file: CampaignFile, typed: string): void {
  const { data: name = null, error } = lineNameSchema.safeParse(typed);
  if (error) throw new Refusal(`${error.issues[0]?.message ?? error.message}.`);
  const [current] = linesOf(file);
  if (current) file.nameLine(current.id, name);
}

function listLines(path: string, options: LinesOptions): void {
  const { take: wanted, name } = options;
  const lines = withCampaign(path, (file) => {
    if (wanted !== undefined || name !== undefined) {
      file.transaction(() => {
        if (wanted !== undefined) take(file, wanted);
        if (name !== undefined) nameCurrent(file, name);
      });
    }
    return linesOf(file);
  });
  const listed = lines.map((line) => ({
    name: line.name,
    current: line.current,
    parted: line.parted && dateOf(line.parted.at).toISOString(),
    reaches: dateOf(line.reaches).toISOString(),
    last: textOf(line.last),
  }));
  report(options, { lines: listed }, lines.map(lineInWords).join('\n'));
}

export function linesCommand(): Command {
  return new Command('lines')
    .description('list the lines of play in a campaign, name one, or switch to one')
    .argument('<file>', 'a campaign')
    .option('--take <line>', 'switch to the line with this name or number')
    .option('--name <text>', 'name the current line, after any switch')
    .option('--json', 'print one JSON value')
    .action(listLines);
}

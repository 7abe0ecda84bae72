import { once } from 'node:events';
import { Command, InvalidArgumentError, Option } from 'commander';
import { viewerNamed } from '../../api/export.ts';
import { Manuscript } from '../../api/share/manuscript.ts';
import { stretchOfTurns, type Stretch } from '../../api/share/stretch.ts';
import { sweepSooner } from '../../api/thrift.ts';
import { darkroomOf } from '../../diary/darkroom/darkroom.ts';
import { bindingFor, boundDocument, type DocumentRequest } from '../../diary/document.ts';
import type { Format } from '../../diary/format.ts';
import { FORMAT_IDS, FORMATS, type FormatId } from '../../diary/formats/list.ts';
import { counted } from '../../diary/numbers.ts';
import { editionOf, impressionOf, progressInWords, type Edition } from '../../diary/press.ts';
import { turnAt } from '../../engine/campaign/calendar.ts';
import { Refusal } from '../../engine/refusal.ts';
import { blamed } from '../../store/blame.ts';
import { CampaignFile } from '../../store/campaign-file.ts';
import { choiceOption } from '../arguments.ts';
import { forOutput, progress, report } from '../report.ts';
import { Destination } from './destination.ts';

interface ExportOptions {
  format: FormatId;
  turns?: NonNullable<DocumentRequest['turns']>;
  unposted?: boolean;
  view?: string;
  dice?: boolean;
  pictures: boolean;
  out?: string;
  json?: boolean;
}

function parseTurns(text: string): DocumentRequest['turns'] {
  const [, first, last = first] = /^\s*(\d+)\s*(?:(?:[-–—]|\.\.)\s*(\d+)\s*)?$/.exec(text) ?? [];
  const turns = { from: Number(first), to: Number(last) };
  if (!(turns.from >= 1 && turns.from <= turns.to)) {
    throw new InvalidArgumentError('Turns count from 1, and are written like 7 or 3-12.');
  }
  return turns;
}

function stretchOf(file: CampaignFile, { turns, unposted }: ExportOptions): Stretch {
  if (unposted) return { from: 'unposted', to: 'present' };
  const present = turnAt(file.state.setup.scenario, file.state.now);
  if (turns && turns.from > present) {
    throw new Refusal(`The campaign has reached turn ${present}, and has no turn ${turns.from}.`);
  }
  return stretchOfTurns(turns ?? null);
}

type Copy = Parameters<typeof impressionOf>;

async function copyOf(
  file: CampaignFile,
  options: ExportOptions,
  destination: Destination | null,
): Promise<Copy> {
  const format: Format = FORMATS[options.format];
  const beside = format.kind === 'text' && format.drawingsAs !== null && destination;
  const manuscript = new Manuscript(file, {
    stretch: stretchOf(file, options),
    viewer: viewerNamed(file, options.view ?? null),
    dice: options.dice ?? false,
    pictures: options.pictures && (format.kind === 'bound' || Boolean(beside)),
  });
  const tell = progress();
  const request = { stem: beside ? beside.freeStem() : undefined, ...manuscript.request };
  const binding = bindingFor(request);
  for await (const batch of manuscript.batches()) {
    for (const day of batch.days) binding.add(day);
    tell(progressInWords(batch.progress));
  }
  return [
    boundDocument(request, binding),
    format,
    darkroomOf((id) => Promise.resolve(manuscript.photograph(id))),
    (stage) => tell(progressInWords(stage)),
  ];
}

function isText({ mediaType }: Format): boolean {
  return /^text\/|json$|xml$/.test(mediaType);
}

async function print(chunks: AsyncIterable<Uint8Array>, format: Format): Promise<void> {
  for await (const chunk of chunks) {
    const isTaken = process.stdout.write(
      isText(format) ? forOutput(Buffer.from(chunk).toString()) : chunk,
    );
    if (!isTaken) await once(process.stdout, 'drain');
  }
}

function printAsJson({ bytes, parts }: Edition, { format, json }: ExportOptions): void {
  const text = Buffer.from(bytes).toString();
  report({ json }, { format, text, parts: parts.length > 0 ? parts : [text] }, text);
}

async function exportFile(path: string, options: ExportOptions): Promise<void> {
  const { format, out, json } = options;
  if (out === undefined && !isText(FORMATS[format]) && (json ?? process.stdout.isTTY)) {
    throw new Refusal(`A ${format.toUpperCase()} is not text, so name a file for it with --out.`);
  }
  sweepSooner();
  const destination = out === undefined ? null : new Destination(out);
  const file = CampaignFile.open(path);
  try {
    const copy = await copyOf(file, options, destination);
    if (out === undefined || !destination) {
      // The JSON format is one JSON value as it stands.
      if (json && format !== 'json') printAsJson(await editionOf(...copy), options);
      else await print(impressionOf(...copy).chunks, FORMATS[format]);
      return;
    }
    const impression = impressionOf(...copy);
    const pictures = await destination.write(impression.chunks, impression.pictures);
    const beside =
      pictures.length > 0 ? `, and ${counted(pictures.length, 'picture')} beside it` : '';
    report(options, { format, out, pictures }, `Wrote ${out}${beside}.`);
  } catch (error) {
    throw blamed(file, error);
  } finally {
    file.close();
  }
}

export function exportCommand(): Command {
  return new Command('export')
    .description('write out the diary')
    .argument('<file>', 'a campaign')
    .addOption(choiceOption('--format <f>', 'the format', FORMAT_IDS).makeOptionMandatory())
    .option('--turns <a-b>', 'only these turns', parseTurns)
    .addOption(
      new Option('--unposted', 'only what follows the last entry marked as posted').conflicts(
        'turns',
      ),
    )
    .option('--view <side>', 'a side, or umpire for everything (default: the player’s side)')
    .option('--dice', 'show the dice under each entry')
    .option('--no-pictures', 'leave out charts, plans and photographs')
    .option(
      '--out <path>',
      'the file to write, with any pictures beside it (default: standard output)',
    )
    .option('--json', 'print one JSON value')
    .action(exportFile);
}

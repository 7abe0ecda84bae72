import { join } from 'node:path';
import { revealsOf } from '../../electron/api/news/reveal.ts';
import { delegate, firstStep } from '../../electron/api/play.ts';
import { CampaignFile } from '../../electron/store/campaign-file.ts';

const WAR_TURNS = 180 * 6;

function cpuMs(work: () => unknown): string {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return `${((user + system) / 1000).toFixed(0)} ms`;
}

export function* benchReveal(folder: string): Iterable<string> {
  const beginning = firstStep({ scenarioId: 'war-1905', side: 'germany', seed: 'reveal' });
  const file = CampaignFile.create(join(folder, 'reveal.dogger'), beginning);
  delegate(file, WAR_TURNS);
  yield `The reveal of a 180-day war, in CPU time`;
  yield `  reading the campaign: ${cpuMs(() => revealsOf(file))}`;
  yield `  opening the whole war: ${cpuMs(() => revealsOf(file).open(null))}`;
  yield `  a span of two days: ${cpuMs(() => JSON.stringify(revealsOf(file).open(null).span(45)))}`;
  file.close();
}

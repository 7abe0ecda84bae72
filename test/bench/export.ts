import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { createHandler, type Handler } from '../../electron/api/handler.ts';
import type { Input } from '../../electron/api/types.ts';
import { LONG_WAR_TURNS, longWar } from './long-war.ts';
import { call, WORKER } from './requests.ts';

const POLL_MS = 60;
const WHOLE = { from: 'beginning', to: 'end' } as const;
const lastTurns = (count: number) =>
  ({ from: { turn: LONG_WAR_TURNS - count + 1 }, to: 'end' }) as const;

type Choices = Pick<Input<'print'>, 'format' | 'stretch' | 'dice'>;

const EXPORTS: Record<string, Choices> = {
  'Markdown, whole': { format: 'markdown', stretch: WHOLE, dice: false },
  'Markdown, whole, with dice': { format: 'markdown', stretch: WHOLE, dice: true },
  'Blog post, a week': { format: 'blog', stretch: lastTurns(42), dice: false },
  'Web page, 180 days': { format: 'html', stretch: lastTurns(1080), dice: false },
  'PDF, 180 days': { format: 'pdf', stretch: lastTurns(1080), dice: false },
};

/** As the share dialog does it, from the click to the last byte. */
async function timed(handler: Handler, order: Input<'print'>): Promise<string> {
  const began = performance.now();
  const job = await call(handler, 'print', order);
  const told = new Set<string>();
  let [bytes, longestWaitMs, peakBytes] = [0, 0, 0];
  for (;;) {
    const { progress, base64, printed } = await call(handler, 'collect', job);
    told.add(progress.inWords);
    bytes += Buffer.byteLength(base64, 'base64');
    peakBytes = Math.max(peakBytes, process.memoryUsage.rss());
    if (printed) break;
    const asleep = performance.now();
    await setTimeout(POLL_MS);
    longestWaitMs = Math.max(longestWaitMs, performance.now() - asleep - POLL_MS);
  }
  return [
    `${((performance.now() - began) / 1000).toFixed(1)} s`,
    `${(bytes / 1e6).toFixed(1)} MB`,
    `${told.size} reports of progress`,
    `the host busy for at most ${longestWaitMs.toFixed(0)} ms`,
    `${(peakBytes / 1e6).toFixed(0)} MB of memory`,
  ].join(', ');
}

export async function benchExport(folder: string): Promise<string[]> {
  const path = longWar(folder);
  const handler = createHandler({
    libraryDir: join(folder, 'none'),
    pageDir: folder,
    workerPath: WORKER,
  });
  const id = handler.admit(path).split('/').at(-1)!;
  const lines = [`Exports of a war of ${LONG_WAR_TURNS} turns, with pictures:`];
  for (const [name, choices] of Object.entries(EXPORTS)) {
    lines.push(
      `  ${name}: ${await timed(handler, { id, pictures: true, into: 'file', ...choices })}`,
    );
  }
  const began = performance.now();
  await call(handler, 'preview', {
    id,
    format: 'blog',
    dice: false,
    pictures: true,
    stretch: lastTurns(42),
  });
  lines.push(`  The preview of a week: ${(performance.now() - began).toFixed(0)} ms`);
  handler.close();
  return lines;
}

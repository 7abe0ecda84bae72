import { randomUUID } from 'node:crypto';
import { copyFileSync, mkdtempSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { createHandler } from '../../electron/api/handler.ts';
import { longWar } from './long-war.ts';
import { call, WORKER } from './requests.ts';

/** What backing up and restoring the oldest war takes, and what it costs the player's thread. */
export async function benchBackups(folder: string): Promise<string[]> {
  const libraryDir = mkdtempSync(join(folder, 'backups-'));
  const path = join(libraryDir, 'war.dogger');
  copyFileSync(longWar(folder), path);
  const handler = createHandler({ libraryDir, pageDir: folder, workerPath: WORKER });
  const { id } = (await call(handler, 'library', {})).campaigns[0]!;
  await call(handler, 'open', { id });
  const megabytes = (bytes: number) => `${Math.round(bytes / 1e6)} MB`;
  const rested = process.memoryUsage.rss();
  const lines = [`Backups of a war of ${megabytes(statSync(path).size)}`];

  async function measure(what: string, work: () => Promise<unknown>): Promise<void> {
    const delay = monitorEventLoopDelay({ resolution: 1 });
    let peak = 0;
    const sampling = setInterval(() => (peak = Math.max(peak, process.memoryUsage.rss())), 20);
    const [began, before] = [performance.now(), process.cpuUsage()];
    delay.enable();
    await work();
    await new Promise((go) => setTimeout(go, 5));
    delay.disable();
    clearInterval(sampling);
    const { user, system } = process.cpuUsage(before);
    const seconds = (ms: number) => `${(ms / 1000).toFixed(1)} s`;
    lines.push(
      `  ${what}: ${seconds(performance.now() - began)} (CPU ${seconds((user + system) / 1000)}), longest hold-up ${Math.round(delay.max / 1e6)} ms, memory up by ${megabytes(peak - rested)} at the peak`,
    );
  }

  await measure('The first backup', () => call(handler, 'backUp', { id }));
  await call(handler, 'saveNote', { id, noteId: randomUUID(), text: 'A change.' });
  await measure('A later backup', () => call(handler, 'backUp', { id }));
  const { name } = (await call(handler, 'backups', { id })).chosen!.backups.at(-1)!;
  await measure('Restoring in place', () =>
    call(handler, 'restoreBackup', { id, name, asCopy: false }),
  );
  handler.close();
  return lines;
}

import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command, InvalidArgumentError } from 'commander';
import { createHandler } from '../api/handler.ts';
import { makeRoomForLongJobs, sweepSooner } from '../api/thrift.ts';
import { Refusal } from '../engine/refusal.ts';
import { defaultLibraryDir } from '../store/library.ts';
import { listenOnLoopback } from './loopback.ts';
import { report } from './report.ts';

const ANY_FREE_PORT = 0;
const HIGHEST_PORT = 65535;
const PATIENCE_MS = 2000;
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

interface HostOptions {
  port?: number;
  library?: string;
  /** A campaign to show at once. */
  file?: string;
}

export function serveCommand(): Command {
  return new Command('serve')
    .description('serve the app to a browser on this computer, and print the URL to open')
    .option('--port <n>', 'the port on 127.0.0.1 (default: any free one)', parsePort)
    .option(
      '--library <dir>',
      'the folder of campaigns (default: DOGGER_LIBRARY, or Documents/Dogger)',
    )
    .option('--json', 'print the URL as JSON')
    .action(async (options: HostOptions & { json?: boolean }) => {
      const url = await startBrowserHost(options);
      report(options, { url }, url);
    });
}

/** The handler over a library, serving the page that was built beside this bundle. */
export function openHandler(library = defaultLibraryDir()): ReturnType<typeof createHandler> {
  const libraryDir = resolve(library);
  if (statSync(libraryDir, { throwIfNoEntry: false })?.isDirectory() === false) {
    throw new Refusal(`The library must be a folder, and ${libraryDir} is not one.`);
  }
  return createHandler({
    libraryDir,
    pageDir: fileURLToPath(new URL('../page', import.meta.url)),
    workerPath: fileURLToPath(new URL('../worker/worker.mjs', import.meta.url)),
  });
}

/** Serves until the process is told to stop. Returns, once listening, the URL to open. */
export async function startBrowserHost({
  port = ANY_FREE_PORT,
  library,
  file,
}: HostOptions): Promise<string> {
  sweepSooner();
  makeRoomForLongJobs();
  const handler = openHandler(library);
  try {
    const hash = file === undefined ? '' : handler.admit(resolve(file));
    const host = await listenOnLoopback(port, (request) => handler.fetch(request));
    // Every commit is over before anything else runs, so such a fault leaves no step half done.
    process.on('uncaughtException', (error) => handler.mishap(error));
    handler.keepBackups();
    onceStopped(async () => {
      await host.close();
      const telling = setTimeout(() => process.stderr.write('Finishing a backup…\n'), PATIENCE_MS);
      await handler.finish();
      clearTimeout(telling);
      handler.close();
    });
    return host.url + hash;
  } catch (error) {
    handler.close();
    throw error;
  }
}

function onceStopped(stop: () => Promise<void>): void {
  // The listeners stay: under npm, one Ctrl+C arrives both from the terminal and from npm.
  const stopped = new Promise((resolve) => {
    for (const signal of STOP_SIGNALS) process.on(signal, resolve);
  });
  void stopped.then(stop);
}

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > HIGHEST_PORT) {
    throw new InvalidArgumentError(`A port is a whole number from 0 to ${HIGHEST_PORT}.`);
  }
  return Number(text);
}

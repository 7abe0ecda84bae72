import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { COMMAND } from '../../scripts/setup/bundle.js';

const START_LIMIT_MS = 30_000;

export interface Host {
  /** The launch URL, with its token. Each start has a new port and a new token. */
  url: string;
  pid: number;
  stop(): Promise<void>;
}

/** Starts the built `dogger serve` on a free port. */
export async function startHost(libraryDir: string, env: NodeJS.ProcessEnv = {}): Promise<Host> {
  const child = spawn(process.execPath, [COMMAND, 'serve', '--library', libraryDir], {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const kill = () => child.kill('SIGKILL');
  const limit = setTimeout(kill, START_LIMIT_MS);
  // A test that fails before it calls stop() must not leave its server behind.
  process.once('exit', kill);
  child.once('exit', () => process.off('exit', kill));

  const firstLine = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
  clearTimeout(limit);
  if (firstLine.done) throw new Error('dogger serve ended without printing its URL.');

  return {
    url: firstLine.value,
    pid: child.pid!,
    async stop() {
      child.kill('SIGTERM');
      await exited;
    },
  };
}

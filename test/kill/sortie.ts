import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { watch } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Plugin } from 'vite';
import type { MethodName } from '../../electron/api/types.ts';
import { ROOT } from '../../scripts/setup/run.js';

/** With no ID and no revision, which whoever sends it adds. */
export type Request = [name: MethodName, input: object];

export interface Sortie {
  path: string;
  requests: Request[];
}

/** When to kill: so long after the work begins, or at the nth change to the folder, or to the file. */
export type Moment = { afterMs: number } | { change: number; to: 'folder' | 'file' };

/** A life is too short for other threads, the optimiser or fresh hash seeds to repay their cost. */
const THRIFTY = [
  '--single-threaded',
  '--no-opt',
  '--no-rehash-snapshot',
  '--initial-heap-size=128',
];

/** Leaves out the parts of the API that no sortie reaches, since each life must load all of it. */
const LEAN: Plugin = {
  name: 'lean',
  enforce: 'pre',
  resolveDynamicImport: (id) => ({ id: String(id), external: true }),
  transform: (code, id) =>
    id.endsWith('/electron/api/methods.ts')
      ? code.replace(/\.\.\.(?!DIARY|ROLE)\w+_METHODS,/g, '')
      : null,
};

/** Gives the path of the snapshot. */
export async function buildVictim(folder: string): Promise<string> {
  const here = join(ROOT, 'test/kill');
  await build({
    configFile: false,
    root: ROOT,
    logLevel: 'error',
    publicDir: false,
    define: {
      'import.meta.url': JSON.stringify(pathToFileURL(join(here, 'victim.ts'))),
      'import.meta.dirname': JSON.stringify(here),
    },
    plugins: [LEAN],
    ssr: { noExternal: true },
    build: {
      ssr: join(here, 'victim.ts'),
      target: 'node20',
      outDir: folder,
      minify: true,
      rolldownOptions: {
        treeshake: { moduleSideEffects: (id) => id.includes('/test/kill/') },
        output: { format: 'cjs', entryFileNames: 'victim.cjs', codeSplitting: false },
      },
    },
  });
  const snapshot = join(folder, 'victim.blob');
  const args = [
    ...THRIFTY,
    '--snapshot-blob',
    snapshot,
    '--build-snapshot',
    join(folder, 'victim.cjs'),
  ];
  try {
    // A snapshot loads only under the flags that built it, so NODE_OPTIONS must not add any.
    execFileSync(process.execPath, args, { env: {}, stdio: 'pipe' });
  } catch (cause) {
    const hint = 'A module may be making a native object as it loads: make it at its first use.';
    throw new Error(`The snapshot could not be built. ${hint}`, { cause });
  }
  return snapshot;
}

/** Starts a process on the sortie, and kills it. Gives every line that it had acknowledged. */
export async function killDuring(
  snapshot: string,
  sortie: Sortie,
  moment: Moment,
): Promise<string[]> {
  const child = spawn(process.execPath, [...THRIFTY, '--snapshot-blob', snapshot], {
    // Some settings, such as extra certificates, double the time that Node takes to start.
    env: { SORTIE: JSON.stringify(sortie) },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const kill = () => child.kill('SIGKILL');
  let changes = 0;
  const watcher = watch(dirname(sortie.path), (_, name) => {
    if (!('change' in moment)) return;
    const counts = moment.to === 'folder' || name === basename(sortie.path);
    if (counts && ++changes >= moment.change) kill();
  });
  let [said, complaint] = ['', ''];
  let timer: NodeJS.Timeout | undefined;
  const begun = sortie.requests.length > 0 ? 'open\n' : 'opening\n';
  child.stderr.on('data', (text) => (complaint += text));
  child.stdout.on('data', (text) => {
    said += text;
    if (said.includes('idle')) kill();
    else if ('afterMs' in moment && said.includes(begun))
      timer ??= setTimeout(kill, moment.afterMs);
  });
  const [, signal] = await once(child, 'close');
  watcher.close();
  clearTimeout(timer);
  if (signal !== 'SIGKILL') throw new Error(`The process ended by itself.\n${complaint}`);
  return said.split('\n');
}

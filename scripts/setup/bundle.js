import { createHash } from 'node:crypto';
import {
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { fail, ROOT, run, runTool } from './run.js';

export const COMMAND = join(ROOT, 'dist/host/dogger.js');
export const WORKER = join(ROOT, 'dist/worker/worker.mjs');

const STAMP = join(ROOT, 'dist/fingerprint');
const OUTPUTS = [STAMP, COMMAND, WORKER, join(ROOT, 'dist/page/index.html')];
const INPUTS = [
  'assets',
  'electron',
  'migrations',
  'renderer',
  'package.json',
  'package-lock.json',
  'svelte.config.js',
  'tsconfig.json',
  'vite.config.ts',
  'vite.host.config.ts',
];
const MANUAL_STAMP = join(ROOT, 'dist/page/manual/fingerprint');
const MANUAL_INPUTS = ['docs', 'scripts/manual', 'README.md', 'LICENSE'];

/**
 * @param {string} root
 * @param {string} path
 * @returns {string[]}
 */
function filesUnder(root, path) {
  const entry = statSync(join(root, path), { throwIfNoEntry: false });
  if (!entry) return [];
  if (!entry.isDirectory()) return [path];
  const names = readdirSync(join(root, path)).sort();
  return names.flatMap((name) => filesUnder(root, `${path}/${name}`));
}

/**
 * A hash of all that goes into the build. Unlike a time stamp, it notices a deleted file.
 * @param {string} root
 * @param {string[]} [inputs]
 * @returns {string}
 */
export function fingerprint(root, inputs = INPUTS) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap((path) => filesUnder(root, path))) {
    hash.update(`\0${file}\0`).update(readFileSync(join(root, file)));
  }
  return hash.digest('hex');
}

/**
 * @param {string} config
 * @param {string} [mode]
 * @returns {void}
 */
export function bundle(config, mode = 'production') {
  const args = ['build', '--config', config, '--mode', mode, '--logLevel', 'warn'];
  // Under any other NODE_ENV, Vite would bundle Svelte's development version.
  const env = { ...process.env, NODE_ENV: 'production' };
  if (!runTool('vite', args, { env })) fail('The build failed; Vite gives the cause above.');
}

/** @returns {void} */
function ensureBundles() {
  const current = fingerprint(ROOT);
  if (OUTPUTS.every((file) => existsSync(file)) && readFileSync(STAMP, 'utf8') === current) return;
  console.error('Building Dogger…');
  rmSync(STAMP, { force: true });
  bundle('vite.host.config.ts');
  chmodSync(COMMAND, 0o755);
  bundle('vite.host.config.ts', 'worker');
  bundle('vite.config.ts');
  writeFileSync(STAMP, current);
}

/**
 * It lies in the page's folder, so a new page takes it and its stamp away.
 * @returns {void}
 */
function ensureManual() {
  const current = fingerprint(ROOT, MANUAL_INPUTS);
  if (existsSync(MANUAL_STAMP) && readFileSync(MANUAL_STAMP, 'utf8') === current) return;
  if (!run(process.execPath, ['scripts/manual/write.js'])) fail('The manual could not be built.');
  writeFileSync(MANUAL_STAMP, current);
}

/**
 * Builds the page, both hosts, the workers and the manual, unless dist/ already matches the source.
 * @returns {void}
 */
export function ensureBuilt() {
  ensureBundles();
  ensureManual();
}

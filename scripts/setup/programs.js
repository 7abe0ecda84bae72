// Finds or fetches the programs that some checks need, and that npm does not have from their makers.
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from './run.js';

const CACHE = join(ROOT, 'node_modules/.cache/programs');
/** The line of Node that Electron embeds. */
const ELECTRONS_NODE = 24;

export const NO_NODE_24 =
  'Node 24 is needed: run under it, set DOGGER_NODE_24 to its path, or install micromamba.';

/**
 * @param {string} name
 * @returns {string | undefined}
 */
function fetched(name) {
  const places = [`bin/${name}`, `${name}.exe`, `bin/${name}.exe`, `Library/bin/${name}.exe`];
  return places.map((place) => join(CACHE, name, place)).find((path) => existsSync(path));
}

/**
 * @param {string} name
 * @param {string} condaPackage
 * @returns {string | undefined}
 */
function fetchFromCondaForge(name, condaPackage) {
  if (!run('micromamba', ['--version'], { stdio: 'ignore' })) return undefined;
  console.error(`Installing ${condaPackage} from conda-forge…`);
  const prefix = join(CACHE, name);
  const args = ['create', '--yes', '--quiet', '--prefix', prefix, '-c', 'conda-forge'];
  if (!run('micromamba', [...args, condaPackage])) rmSync(prefix, { recursive: true, force: true });
  return fetched(name);
}

/** @returns {string | undefined} This Node if it is new enough, or DOGGER_NODE_24, or the one fetched. */
export function findNode24() {
  if (parseInt(process.versions.node) >= ELECTRONS_NODE) return process.execPath;
  return process.env.DOGGER_NODE_24 || fetched('node');
}

/** @returns {string | undefined} If there is none, it has said so. */
export function ensureNode24() {
  const node = findNode24() ?? fetchFromCondaForge('node', `nodejs=${ELECTRONS_NODE}`);
  if (!node) console.error(`The packaged app is not being tested. ${NO_NODE_24}`);
  return node;
}

/** @returns {string | undefined} If there is none, it has said so. */
export function ensureActionlint() {
  if (run('actionlint', ['--version'], { stdio: 'ignore' })) return 'actionlint';
  const actionlint = fetched('actionlint') ?? fetchFromCondaForge('actionlint', 'actionlint');
  if (!actionlint) console.error('This check needs actionlint, or micromamba to install it.');
  return actionlint;
}

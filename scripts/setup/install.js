import { existsSync, readFileSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fail, ROOT, run, runNpm } from './run.js';

const NODE_20_SQLITE = 'better-sqlite3-node20';
const NAPI_OF_SQLITE_13 = 10;

/** On Node 20, npm would warn at length about packages that Dogger uses only on later versions. */
const QUIET = ['--loglevel=error', '--no-audit', '--no-fund'];

/** Under `prepare`, npm passes down the flags of the command that is installing or packing us. */
const IN_THIS_FOLDER = ['--global=false', '--location=project', '--dry-run=false'];

/**
 * @param {string} root
 * @returns {boolean} Whether every required package is there, at the lock file's version.
 */
export function isInstalled(root) {
  const { packages } = JSON.parse(readFileSync(join(root, 'package-lock.json'), 'utf8'));
  return Object.entries(packages).every(([folder, { version, optional }]) => {
    if (folder === '') return true;
    const manifest = join(root, folder, 'package.json');
    if (!existsSync(manifest)) return optional === true;
    return JSON.parse(readFileSync(manifest, 'utf8')).version === version;
  });
}

/** @returns {void} */
function installPackages() {
  console.error('Installing dependencies…');
  // No install script is needed but that of Node 20's SQLite, which other versions are spared.
  const flags = ['--include=dev', '--include=optional', '--ignore-scripts', '--no-save'];
  if (!runNpm(['install', ...flags, ...QUIET, ...IN_THIS_FOLDER])) {
    fail('The dependencies could not be installed; npm gives the cause above.');
  }
}

/** @returns {boolean} */
function node20SqliteLoads() {
  const trial = `new (require('${NODE_20_SQLITE}'))(':memory:').close()`;
  return run(process.execPath, ['--eval', trial], { stdio: 'ignore' });
}

/**
 * Installs the packages, unless they are there already.
 * @returns {void}
 */
export function ensurePackages() {
  if (!isInstalled(ROOT)) installPackages();
}

/**
 * Makes sure that this version of Node has a SQLite that it can load.
 * @returns {void}
 */
export function ensureSqlite() {
  if (Number(process.versions.napi) >= NAPI_OF_SQLITE_13 || node20SqliteLoads()) return;
  if (!existsSync(join(ROOT, 'node_modules', NODE_20_SQLITE))) installPackages();
  console.error(`Building SQLite for Node ${process.versions.node}, which takes a minute or two…`);
  runNpm(['rebuild', NODE_20_SQLITE, ...IN_THIS_FOLDER]);
  if (!node20SqliteLoads()) {
    fail('SQLite could not be built: use Node 24, or install Python and a C++ compiler.');
  }
}

/**
 * To prepare `npm install --global GIT-URL`, npm runs an install in a temporary clone and passes
 * `--global` down to it. That leaves Dogger as a link to the clone, which npm then deletes. This
 * puts a copy in the link's place, as `--install-links` would have done.
 * @returns {void}
 */
export function mendGlobalGitInstall() {
  const { npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: isThatInstall } = process.env;
  if (!prefix || isThatInstall || !basename(ROOT).startsWith('git-clone')) return;
  const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/dogger');
  if (!existsSync(installed) || realpathSync(installed) !== realpathSync(ROOT)) return;
  // npm prepares the clone once more for the copy, and must not find the link again.
  unlinkSync(installed);
  if (!runNpm(['install', '--global', '--install-links', '--ignore-scripts', ...QUIET, '.'])) {
    fail('Dogger could not be installed from git. Try again with --install-links.');
  }
}

// Runs the usual checks, or those named: `npm test -- lint unit`.
import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { ensureBrowser } from './setup/browser.js';
import { ensureBuilt } from './setup/bundle.js';
import { ensurePackages, ensureSqlite } from './setup/install.js';
import { ensureActionlint, ensureNode24 } from './setup/programs.js';
import { fail, run, runTool } from './setup/run.js';

const PACKAGE_SPECS = ['--config', 'test/package'];

/** @type {Record<string, () => boolean>} */
const CHECKS = {
  format: () => runTool('prettier', ['--check', '.']),
  lint: () => runTool('eslint', ['--max-warnings', '0', '.']),
  types: () => runTool('typescript', [], { command: 'tsc' }),
  svelte: () =>
    runTool('svelte-check', [
      '--workspace',
      'renderer',
      '--tsconfig',
      'tsconfig.json',
      '--fail-on-warnings',
    ]),
  shapes: () => runTool('tsx', ['scripts/shapes/write.ts', '--check']),
  unit() {
    ensureSqlite();
    ensureBuilt();
    ensureNode24();
    return runTool('vitest', ['run', '--allowOnly=false']);
  },
  journeys: () => runInBrowser(['--grep', '@journey']),
  browser: () => runInBrowser([]),
  smoke() {
    if (process.env.DOGGER_APP) return runPlaywright([...PACKAGE_SPECS, 'smoke']);
    return ensureNode24() !== undefined && runInBrowser([...PACKAGE_SPECS, 'smoke']);
  },
  install: () => ensureNode24() !== undefined && runInBrowser([...PACKAGE_SPECS, 'install']),
  workflow() {
    const actionlint = ensureActionlint();
    return actionlint !== undefined && run(actionlint, []);
  },
};

/**
 * @param {string[]} args
 * @returns {boolean}
 */
function runInBrowser(args) {
  ensureSqlite();
  ensureBuilt();
  return ensureBrowser() && runPlaywright(args);
}

/**
 * @param {string[]} args
 * @returns {boolean}
 */
function runPlaywright(args) {
  return runTool('@playwright/test', ['test', ...args], { command: 'playwright' });
}

const named = process.argv.slice(2);
const unknown = named.find((name) => !Object.hasOwn(CHECKS, name));
if (unknown) fail(`There is no check "${unknown}": choose from ${Object.keys(CHECKS).join(', ')}.`);

process.env.ELECTRON_SKIP_BINARY_DOWNLOAD = '1';
// The checks make a great deal of short-lived garbage, and spend less time on it with more room.
process.env.NODE_OPTIONS = `--max-semi-space-size=64 ${process.env.NODE_OPTIONS ?? ''}`;
ensurePackages();

/** They only read the source, so they can run beside the tests. */
const READERS = ['lint', 'types', 'svelte'];
/** With the readers, as much as two cores can do in ten minutes. */
const TESTS = ['unit', 'journeys'];

/**
 * @param {string[]} names
 * @returns {string[]} Those that failed.
 */
function runHere(names) {
  return names.filter((name) => {
    console.log(`\n== ${name}`);
    return !CHECKS[name]?.();
  });
}

/**
 * Runs checks in another process, and prints what they said when they are over.
 * @param {string[]} names
 * @returns {Promise<boolean>}
 */
function runBeside(names) {
  const args = [fileURLToPath(import.meta.url), ...names];
  return new Promise((resolve) => {
    execFile(process.execPath, args, { maxBuffer: Infinity }, (error, out, errors) => {
      console.log(out + errors);
      resolve(error === null);
    });
  });
}

// Each has a process of its own, so that none is left running alone at the end.
const beside = Promise.all(named.length === 0 ? READERS.map((name) => runBeside([name])) : []);
const failed = runHere(named.length > 0 ? named : TESTS);
if ((await beside).includes(false)) failed.push('the checks of the source');
if (failed.length > 0) fail(`\nFailed: ${failed.join(', ')}.`);
console.log(`\nPassed: ${(named.length > 0 ? named : [...READERS, ...TESTS]).join(', ')}.`);

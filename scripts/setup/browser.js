// Finds or fetches the browser that the end-to-end tests drive.
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { run, runTool } from './run.js';

/** The same engine with no window round it, in which the tests take half the time. */
const HEADLESS_SHELL = 'chromium-headless-shell';
const ON_PATH = [
  HEADLESS_SHELL,
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
  'microsoft-edge-stable',
];
const ON_MACOS = ['Chromium', 'Google Chrome', 'Microsoft Edge'];
const ON_WINDOWS = [
  'Chromium/Application/chrome.exe',
  'Google/Chrome/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];

/**
 * @param {NodeJS.Platform} platform
 * @param {NodeJS.ProcessEnv} env
 * @returns {string[]} Where a browser may be installed, in order of preference.
 */
export function usualPlaces(platform, env) {
  if (platform === 'win32') {
    const folders = [env.LOCALAPPDATA, env.PROGRAMFILES, env['PROGRAMFILES(X86)']];
    return ON_WINDOWS.flatMap((file) => folders.flatMap((dir) => (dir ? [join(dir, file)] : [])));
  }
  if (platform === 'darwin') {
    const folders = ['/Applications', join(homedir(), 'Applications')];
    return ON_MACOS.flatMap((name) =>
      folders.map((dir) => join(dir, `${name}.app/Contents/MacOS`, name)),
    );
  }
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  return ON_PATH.flatMap((name) => folders.map((dir) => join(dir, name)));
}

/**
 * Ubuntu may have a `chromium-browser` that only advertises a snap, so on Linux try the program.
 * @param {string} file
 * @returns {boolean}
 */
function works(file) {
  if (!existsSync(file)) return false;
  return process.platform !== 'linux' || run(file, ['--version'], { stdio: 'ignore' });
}

/**
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {string | undefined} DOGGER_BROWSER, or an installed browser, or Playwright's own.
 */
export function findBrowser(env = process.env) {
  if (env.DOGGER_BROWSER) return env.DOGGER_BROWSER;
  const installed = usualPlaces(process.platform, env).find(works);
  if (installed) return installed;
  const playwrights = createRequire(import.meta.url)('@playwright/test').chromium.executablePath();
  return works(playwrights) ? playwrights : undefined;
}

/** @returns {boolean} */
function isRootOnDebian() {
  if (process.getuid?.() !== 0 || !existsSync('/etc/os-release')) return false;
  return /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
}

/** @returns {void} */
function fetchBrowser() {
  if (isRootOnDebian()) {
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    run('apt-get', ['update', '-qq'], { env });
    run('apt-get', ['install', '-qq', '-y', '--no-install-recommends', HEADLESS_SHELL], { env });
  } else {
    runTool('@playwright/test', ['install', '--no-shell', 'chromium'], { command: 'playwright' });
  }
}

/**
 * Gets a browser if there is none. If that fails, says what to run.
 * @returns {boolean} Whether there is one now.
 */
export function ensureBrowser() {
  if (findBrowser()) return true;
  console.error('No Chromium, Chrome or Edge is installed: fetching Chromium…');
  fetchBrowser();
  if (findBrowser()) return true;
  const command = isRootOnDebian()
    ? `apt-get install ${HEADLESS_SHELL}`
    : 'npx playwright install --with-deps chromium';
  console.error(`The tests need a browser: run "${command}", or set DOGGER_BROWSER to its path.`);
  return false;
}

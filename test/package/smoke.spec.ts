// Launches the program that DOGGER_APP names or, with none, the package under the stand-in Electron.
// Playwright's own Electron driver needs --inspect, which the fuses refuse, so this attaches to the window.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { chromium, expect, test, type Page } from '@playwright/test';
import type { MenuRequest } from '../../electron/api/types.ts';
import { findBrowser } from '../../scripts/setup/browser.js';
import { findNode24 } from '../../scripts/setup/programs.js';
import { ROOT } from '../../scripts/setup/run.js';
import { playFirstTurn } from './first-turn.ts';
import { pack, STAND_IN } from './stand-in.ts';
import { campaignIn, Trials, type Reach } from './trials.ts';

const LIMIT_MS = 300_000;
const started: ChildProcess[] = [];
const faults: string[] = [];
let folder: string;
let command: string[];
let env: NodeJS.ProcessEnv;

test.beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'dogger-'));
  for (const name of ['profile', 'elsewhere']) mkdirSync(join(folder, name));
  const real = process.env.DOGGER_APP;
  command = real ? [resolve(ROOT, real)] : [findNode24()!, STAND_IN, (await pack(folder)).app];
  env = { ...process.env, DOGGER_LIBRARY: join(folder, 'library'), DOGGER_BROWSER: findBrowser() };
  console.log(real ? `Launching ${real}` : 'Launching the stand-in for Electron');
});

test.afterAll(async () => {
  const running = started.filter((child) => child.exitCode === null && child.signalCode === null);
  await Promise.all(running.map((child) => child.kill() && once(child, 'exit')));
  rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
});

function run(args: string[], cwd = folder) {
  const words = [...command.slice(1), `--user-data-dir=${join(folder, 'profile')}`, ...args];
  const child = spawn(command[0]!, words, { cwd, env, stdio: ['ignore', 'ignore', 'pipe'] });
  child.stderr.pipe(process.stderr);
  started.push(child);
  return { child, exited: once(child, 'exit').then(([code]) => code) };
}

async function openWindow(...args: string[]) {
  const { child, exited } = run(['--remote-debugging-port=0', ...args]);
  const endpoint = await new Promise<string>((found, reject) => {
    exited.then((code) => reject(new Error(`Dogger ended with ${code}, and no window.`)), reject);
    createInterface(child.stderr).on('line', (line) => {
      const listening = /^DevTools listening on (ws:\S+)/.exec(line);
      if (listening) found(listening[1]!);
    });
  });
  const [context] = (await chromium.connectOverCDP(endpoint, { noDefaults: true })).contexts();
  const page = context!.pages()[0] ?? (await context!.waitForEvent('page'));
  page.on('pageerror', ({ message }) => faults.push(message));
  page.on('console', (line) => {
    if (line.text().includes('Content Security Policy')) faults.push(line.text());
  });
  return { page, exited };
}

/** The page makes the requests, so they go by the app's own scheme. */
function through(page: Page): Reach {
  return (path, body) =>
    page.evaluate(
      async ([path, body]) => {
        const headers = { 'Content-Type': 'application/json' };
        const response = await fetch(path, body ? { method: 'POST', headers, body } : {});
        return { status: response.status, text: await response.text() };
      },
      [path, body] as const,
    );
}

test('the desktop app plays, runs its workers, takes a file, quits and comes back', async () => {
  test.setTimeout(LIMIT_MS);
  const { page, exited } = await openWindow();
  const trials = new Trials(through(page));

  const time = await test.step('begin a campaign, and play a turn', () =>
    playFirstTurn(page, 'Smoke'));
  const id = campaignIn(page.url());
  await page.screenshot({ path: test.info().outputPath('window.png') });

  await test.step('the page has no Node, and has all its files', async () => {
    expect(await page.evaluate(() => [typeof process, typeof require])).toEqual([
      'undefined',
      'undefined',
    ]);
    await trials.fetchWhole('/');
    await trials.fetchWhole('/manual/index.html');
  });

  await test.step('the page answers the menus, and the manual opens beside it', async () => {
    const clock = page.getByTestId('clock');
    const ask = (detail: MenuRequest) =>
      page.evaluate((detail) => dispatchEvent(new CustomEvent('menu', { detail })), detail);
    await ask('undo');
    await expect(clock).not.toHaveText(time, { useInnerText: true });
    await expect(page.locator('main[aria-busy=true]')).toHaveCount(0);
    await ask('redo');
    await expect(clock).toHaveText(time, { useInnerText: true });

    await page.keyboard.press('w');
    const box = page.locator('textarea:focus');
    await box.pressSequentially('Fog');
    await ask('undo');
    await expect(box).not.toHaveValue('Fog');
    await expect(clock).toHaveText(time, { useInnerText: true });

    await ask('keys');
    await page.getByRole('dialog', { name: 'Keys' }).getByRole('button').click();
    await ask('about');
    const opening = page.context().waitForEvent('page');
    await page.getByRole('link', { name: 'The manual' }).click();
    await expect(await opening).toHaveTitle(/^Playing/);
  });

  await test.step('a backup, a forecast, a book and a picture', async () => {
    await trials.backUp(id);
    await trials.forecast();
    await trials.printBookAndChart(id);
  });

  await test.step('a second launch gives its old save to the first window', async () => {
    const elsewhere = join(folder, 'elsewhere');
    copyFileSync(join(ROOT, 'test/saves/format-1.dogger'), join(elsewhere, 'Old war.dogger'));
    expect(await run(['Old war.dogger'], elsewhere).exited).toBe(0);
    await expect(page).toHaveTitle(/Old war/);
    expect(readdirSync(elsewhere)).toContain('Old war.dogger.format-1.bak');
  });

  await test.step('closing the window quits', async () => {
    await page.close();
    expect(await exited).toBe(0);
  });

  await test.step('launched on the file, it shows the turn that was played', async () => {
    const again = await openWindow(join(folder, 'library/Smoke.dogger'));
    await expect(again.page.getByTestId('clock')).toHaveText(time, { useInnerText: true });
    await again.page.close();
    expect(await again.exited).toBe(0);
  });
  expect(faults).toEqual([]);
});

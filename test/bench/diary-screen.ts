import { copyFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { findBrowser } from '../../scripts/setup/browser.js';
import { ensureBuilt } from '../../scripts/setup/bundle.js';
import { startHost } from '../e2e/host.ts';
import { LONG_WAR_TURNS, longWar } from './long-war.ts';
import { percentile } from './percentile.ts';
import { cpuMsOf } from './page-timing.ts';

const OPENINGS = 11;
const SENTENCE = 'The **glass** is falling, and I do not like the look of that smoke. ';
const KEY_GAP_MS = 60;
/** For the screen that is being left to finish its own drawing. */
const SETTLING_MS = 700;

function summary(what: string, times: number[]): string {
  const [median, high] = [0.5, 0.95].map((share) => percentile(times, share).toFixed(0));
  const worst = Math.max(...times).toFixed(0);
  return `  ${what} (${times.length} times): median ${median} ms, 95th percentile ${high} ms, worst ${worst} ms`;
}

/** From the change of address to the painting of the first frame in which today's leaves can be read. */
function opening(page: Page): Promise<number> {
  return page.evaluate(async () => {
    const began = performance.now();
    location.hash = location.hash.replace('tables', 'diary');
    const isShown = () =>
      [...document.querySelectorAll('[data-leaf]')].some((leaf) => {
        const { top } = leaf.getBoundingClientRect();
        return leaf.checkVisibility({ visibilityProperty: true }) && top > 0 && top < innerHeight;
      });
    while (!isShown()) await new Promise(requestAnimationFrame);
    await new Promise((painted) => setTimeout(painted));
    return performance.now() - began;
  });
}

/** From each key's own time to the end of the frame that shows it. Saves go on meanwhile. */
async function typing(page: Page): Promise<string[]> {
  await page.locator('[data-opener]').last().press('Enter');
  await page.getByRole('menuitem', { name: 'Write after this' }).press('Enter');
  await page.keyboard.insertText(SENTENCE.repeat(30));
  const times = await page.evaluateHandle(() => {
    const times: number[] = [];
    addEventListener('keydown', ({ timeStamp }) => {
      requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - timeStamp)));
    });
    return times;
  });
  const keys = SENTENCE.repeat(3);
  const cpuMs = await cpuMsOf(page, () => page.keyboard.type(keys, { delay: KEY_GAP_MS }));
  return [
    summary('a key, to its paint, in a note of 2,000 characters', await times.jsonValue()),
    `    of which the page’s CPU time: mean ${(cpuMs / keys.length).toFixed(0)} ms`,
  ];
}

export async function benchDiaryScreen(folder: string, war = longWar(folder)): Promise<string[]> {
  ensureBuilt();
  const library = join(folder, 'diary-screen');
  mkdirSync(library);
  copyFileSync(war, join(library, 'Long war.dogger'));
  const host = await startHost(library);
  const browser = await chromium.launch({ executablePath: findBrowser() });
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await page.goto(host.url);
    await page.getByRole('link', { name: 'Long war' }).click();
    const openings: number[] = [];
    const cpuMs: number[] = [];
    while (openings.length < OPENINGS) {
      await page.getByRole('link', { name: 'Tables', exact: true }).click();
      await page.getByText('Is anything met?').first().waitFor();
      await page.waitForTimeout(SETTLING_MS);
      cpuMs.push(await cpuMsOf(page, async () => openings.push(await opening(page))));
    }
    return [
      `The Diary screen of a war of ${LONG_WAR_TURNS} turns, in Chromium ${browser.version()}, by the clock`,
      summary('opening, to its first paint', openings),
      `    of which the page’s CPU time: median ${percentile(cpuMs, 0.5).toFixed(0)} ms`,
      ...(await typing(page)),
    ];
  } finally {
    await browser.close();
    await host.stop();
  }
}

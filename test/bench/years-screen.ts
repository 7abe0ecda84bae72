import { copyFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Browser, type Page } from '@playwright/test';
import { findBrowser } from '../../scripts/setup/browser.js';
import { ensureBuilt } from '../../scripts/setup/bundle.js';
import { startHost } from '../e2e/host.ts';
import { agedWar, AGES, type Age } from './long-war.ts';
import { percentile } from './percentile.ts';
import { cpuMsOf, framesDuring, frameTimerOf, keyToPaint, type Lap } from './page-timing.ts';

const OPENINGS = 5;
const ROUNDS = 9;
const VIEWPORT = { width: 1920, height: 1080 };
const MIDDLE = { x: 900, y: 560 };
const FRAME_MS = 1000 / 60;
const PAN_FRAMES = 120;
/** Ten notches a second, for an eightfold change of scale. */
const WHEEL = { notches: 15, framesApart: 6, deltaY: 100 };
/** For the last drawing to end, as it would between a player's keys. */
const SETTLING_MS = 100;
const LOG = '[aria-label="Decisions and the log"]';
const FORCES = '[aria-label="Forces and reports"]';
const PAST = '[aria-label="The chart as it stood"] h2';

const ROWS = {
  opening: 'Opening to a drawn chart, on a fresh host (target 1.5 ×)',
  undo: 'Undo (1.5 ×, 50 ms)',
  jump: 'Jumping to a past turn (1.5 ×)',
  watch: 'N, one watch (50 ms)',
  run: 'Space, as many watches as pass until something happens',
  force: '], the next force (50 ms)',
};
type Laps = Record<keyof typeof ROWS, Lap[]>;

/** From the click in the library, through the briefing, which is put away as soon as it is seen. */
async function open(browser: Browser, library: string) {
  // The first backup of the oldest war would hold one core through most of the section.
  const host = await startHost(library, { DOGGER_BACKUPS: 'off' });
  const page = await browser.newPage({ viewport: VIEWPORT });
  await page.goto(host.url);
  const link = await page.getByRole('link', { name: 'Long war' }).elementHandle();
  const timeFrame = await frameTimerOf(page);
  let times = { ms: 0, laidMs: 0 };
  const cpuMs = await cpuMsOf(page, async () => {
    times = await link!.evaluate(async (link: HTMLElement, timeFrame) => {
      const began = performance.now();
      const frameWith = async (selector: string) => {
        do await new Promise(requestAnimationFrame);
        while (!document.querySelector(selector));
      };
      link.click();
      await frameWith('[data-testid=log]');
      await new Promise((laid) => setTimeout(laid));
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: ' ', bubbles: true }));
      await frameWith('[data-testid=chart]');
      return timeFrame(began);
    }, timeFrame);
  });
  const close = () => page.close().then(host.stop);
  return { page, lap: { ...times, cpuMs }, close };
}

async function turnOf(page: Page): Promise<number> {
  const heading = await page.locator(`${LOG} h2`, { hasText: 'Log · turn' }).textContent();
  return Number(heading!.split(' ').at(-1));
}

/** It ends a turn further back, so that each round plays another watch. It gives the run's length. */
async function playRound(page: Page, laps: Laps): Promise<number> {
  const press = async (key: string, changed: string) => {
    await sleep(SETTLING_MS);
    return keyToPaint(page, key, changed);
  };
  laps.force.push(await press(']', FORCES));
  laps.watch.push(await press('n', LOG));
  await press('Control+z', LOG);
  const from = await turnOf(page);
  laps.run.push(await press('Space', LOG));
  const watches = (await turnOf(page)) - from;
  await press('Control+z', LOG);
  laps.undo.push(await press('Control+z', LOG));
  return watches;
}

async function jump(page: Page, turn: number): Promise<Lap> {
  await page.getByRole('spinbutton', { name: 'Turn' }).fill('');
  await page.keyboard.type(String(turn));
  await sleep(SETTLING_MS);
  return keyToPaint(page, 'Enter', PAST);
}

/** The pointer moves sixty times a second, whether or not the page keeps up. */
async function paced(
  frames: number,
  move: (frame: number) => Promise<void> | undefined,
): Promise<void> {
  const began = performance.now();
  const moves = [];
  for (let frame = 0; frame < frames; frame++) {
    await sleep(began + frame * FRAME_MS - performance.now());
    moves.push(move(frame));
  }
  await Promise.all(moves);
}

/** From now until the chart is on the screen with none of its layers stretched. */
async function msUntilSharp(page: Page): Promise<number> {
  return page.evaluate(
    async (timeFrame) => {
      const began = performance.now();
      const isStretched = ({ style }: HTMLElement) => !style.transform.endsWith('scale(1)');
      const layers = () => document.querySelectorAll<HTMLElement>('.chart div[style*="scale("]');
      do await new Promise(requestAnimationFrame);
      while ([...layers()].some(isStretched));
      return (await timeFrame(began)).ms;
    },
    await frameTimerOf(page),
  );
}

async function gestures(page: Page, age: Age): Promise<string[]> {
  const { mouse } = page;
  const sharpMs: string[] = [];
  const turnWheel = async (sign: number) => {
    const { notches, framesApart, deltaY } = WHEEL;
    await sleep(5 * SETTLING_MS);
    const frames = await framesDuring(page, () =>
      paced((notches - 1) * framesApart + 1, (frame) =>
        frame % framesApart ? undefined : mouse.wheel(0, sign * deltaY),
      ),
    );
    sharpMs.push((await msUntilSharp(page)).toFixed(0));
    return frames;
  };
  await mouse.move(MIDDLE.x, MIDDLE.y);
  const zoomIn = await turnWheel(-1);
  await sleep(5 * SETTLING_MS);
  await mouse.down({ button: 'left' });
  const pan = await framesDuring(page, () =>
    paced(PAN_FRAMES, (frame) =>
      mouse.move(MIDDLE.x + 500 * Math.sin(frame / 12), MIDDLE.y + 400 * Math.sin(frame / 20)),
    ),
  );
  await mouse.up();
  const made = { Pan: pan, 'Zoom in': zoomIn, 'Zoom out': await turnWheel(1) };
  const rows = Object.entries(made).map(([name, { intervals, cpuMs }]) => {
    const perSecond = (1000 * intervals.length) / intervals.reduce((sum, ms) => sum + ms);
    const [median, high] = [0.5, 0.95].map((share) => percentile(intervals, share).toFixed(1));
    return `  ${name} at ${age} turns: ${perSecond.toFixed(0)} frames a second (target 60); intervals ${median} ms at the median, ${high} at the 95th percentile; the page’s thread ${cpuMs.toFixed(1)} ms a frame`;
  });
  return [...rows, `  Sharp again after the last notch in, and out: ${sharpMs.join(', ')} ms`];
}

function rowOf(name: keyof Laps, byAge: Laps[]): string {
  const median = (of: keyof Lap) =>
    byAge.map((laps) =>
      percentile(
        laps[name].map((lap) => lap[of]),
        0.5,
      ),
    );
  const [ms, laidMs, cpuMs] = [median('ms'), median('laidMs'), median('cpuMs')];
  const listed = (times: number[]) => times.map((time) => time.toFixed(0)).join(', ');
  const most = Math.max(...ms.slice(1)) / ms[0]!;
  return `  ${ROWS[name]}: ${listed(ms)} ms, at most ${most.toFixed(2)} ×; before painting ${listed(laidMs)} ms; the page’s thread ${listed(cpuMs)} ms`;
}

export async function* benchYearsScreen(folder: string): AsyncGenerator<string> {
  ensureBuilt();
  const wars = AGES.map((age) => {
    const library = join(folder, `years-screen-${age}`);
    mkdirSync(library);
    copyFileSync(agedWar(folder, age), join(library, 'Long war.dogger'));
    const laps: Laps = { opening: [], undo: [], jump: [], watch: [], run: [], force: [] };
    return { age, library, laps, runs: [] as number[] };
  });
  const browser = await chromium.launch({ executablePath: findBrowser() });
  const sittings: Awaited<ReturnType<typeof open>>[] = [];
  try {
    for (let round = 0; round < OPENINGS; round++) {
      for (const sitting of sittings.splice(0)) await sitting.close();
      for (const { library, laps } of wars) {
        sittings.push(await open(browser, library));
        laps.opening.push(sittings.at(-1)!.lap);
      }
    }
    const seats = wars.map((war, place) => ({ ...war, page: sittings[place]!.page }));
    for (let round = 0; round < ROUNDS; round++) {
      for (const { page, laps, runs } of seats) runs.push(await playRound(page, laps));
    }
    const moving: string[] = [];
    for (const { page, age } of seats) {
      moving.push(...(await gestures(page, age)));
      await keyToPaint(page, 'g', PAST);
    }
    for (let round = 0; round < ROUNDS; round++) {
      // Back and forth over the whole war.
      const share = (((round * 4) % ROUNDS) + 0.37) / (ROUNDS + 2);
      for (const { page, age, laps } of seats)
        laps.jump.push(await jump(page, Math.ceil(age * share)));
    }
    yield `The chart screen in Chromium ${browser.version()} at ${VIEWPORT.width} × ${VIEWPORT.height}: medians at ${AGES.join(', ')} turns`;
    const byAge = wars.map(({ laps }) => laps);
    for (const name of Object.keys(ROWS)) yield rowOf(name as keyof Laps, byAge);
    yield `  Watches in a run: ${wars.map(({ runs }) => percentile(runs, 0.5)).join(', ')}`;
    yield* moving;
  } finally {
    for (const sitting of sittings) await sitting.close();
    await browser.close();
  }
}

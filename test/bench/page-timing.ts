/** Timing what a player does, in a real browser. */
import type { Page } from '@playwright/test';

/** The CPU time of the page's own thread, which other work on the machine changes far less. */
export async function cpuMsOf(page: Page, work: () => Promise<unknown>): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  await work();
  const { metrics } = await session.send('Performance.getMetrics');
  await session.detach();
  return 1000 * metrics.find(({ name }) => name === 'TaskDuration')!.value;
}

export interface Lap {
  /** To the frame's appearing on the screen. */
  ms: number;
  /** To the page's handing that frame over to be painted. */
  laidMs: number;
  cpuMs: number;
}

/**
 * Gives the page a way to time the frame that it is making, from within an animation callback. A dot
 * is written in that frame, and Element Timing says when the browser has painted and shown it.
 */
export function frameTimerOf(page: Page) {
  return page.evaluateHandle(() => async (from: number): Promise<Omit<Lap, 'cpuMs'>> => {
    const dot = document.createElement('div');
    dot.textContent = '.';
    dot.setAttribute('elementtiming', 'frame');
    Object.assign(dot.style, { position: 'fixed', top: '0', left: '0' });
    const shown = new Promise<number>((resolve) => {
      new PerformanceObserver((list, observer) => {
        observer.disconnect();
        resolve(list.getEntries()[0]!.startTime);
      }).observe({ type: 'element' });
    });
    document.body.append(dot);
    await new Promise((laid) => setTimeout(laid));
    const laidMs = performance.now() - from;
    const ms = (await shown) - from;
    dot.remove();
    return { ms, laidMs };
  });
}

/** From a real key's own time to the first frame with its result, in which `changed` has changed. */
export async function keyToPaint(page: Page, key: string, changed: string): Promise<Lap> {
  const timer = await page.evaluateHandle(
    ({ changed, timeFrame }) => {
      const shown = () => document.querySelector(changed)?.textContent;
      const before = shown();
      const times = new Promise<Omit<Lap, 'cpuMs'>>((resolve, reject) => {
        const pressed = async ({ key, timeStamp }: KeyboardEvent) => {
          if (key === 'Control') return;
          removeEventListener('keydown', pressed, true);
          do {
            await new Promise(requestAnimationFrame);
            if (performance.now() - timeStamp > 20_000)
              return reject(new Error(`${key} did nothing`));
          } while (shown() === before || document.querySelector('main[aria-busy=true]'));
          resolve(timeFrame(timeStamp));
        };
        addEventListener('keydown', pressed, true);
      });
      return { times };
    },
    { changed, timeFrame: await frameTimerOf(page) },
  );
  const cpuMs = await cpuMsOf(page, async () => {
    await page.keyboard.press(key);
    await timer.evaluate(({ times }) => times);
  });
  return { ...(await timer.evaluate(({ times }) => times)), cpuMs };
}

/** The intervals between frames while a gesture is made, and the page's CPU time for each frame. */
export async function framesDuring(page: Page, gesture: () => Promise<void>) {
  const log = await page.evaluateHandle(() => {
    const log = { times: [] as number[], isOn: true };
    const note = (time: number) => {
      log.times.push(time);
      if (log.isOn) requestAnimationFrame(note);
    };
    requestAnimationFrame(note);
    return log;
  });
  const cpuMs = await cpuMsOf(page, gesture);
  const times = await log.evaluate((log) => ((log.isOn = false), log.times));
  const intervals = times.slice(1).map((time, index) => time - times[index]!);
  return { intervals, cpuMs: cpuMs / intervals.length };
}

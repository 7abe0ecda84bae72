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
  ms: number;
  cpuMs: number;
}

/** From a real key's own time to the end of the first frame with its result, in which `changed` has changed. */
export async function keyToPaint(page: Page, key: string, changed: string): Promise<Lap> {
  const timer = await page.evaluateHandle((changed) => {
    const shown = () => document.querySelector(changed)?.textContent;
    const before = shown();
    const ms = new Promise<number>((resolve, reject) => {
      const pressed = async ({ key, timeStamp }: KeyboardEvent) => {
        if (key === 'Control') return;
        removeEventListener('keydown', pressed, true);
        do {
          await new Promise(requestAnimationFrame);
          if (performance.now() - timeStamp > 20_000)
            return reject(new Error(`${key} did nothing`));
        } while (shown() === before || document.querySelector('main[aria-busy=true]'));
        setTimeout(() => resolve(performance.now() - timeStamp));
      };
      addEventListener('keydown', pressed, true);
    });
    return { ms };
  }, changed);
  let ms = 0;
  const cpuMs = await cpuMsOf(page, async () => {
    await page.keyboard.press(key);
    ms = await timer.evaluate(({ ms }) => ms);
  });
  return { ms, cpuMs };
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

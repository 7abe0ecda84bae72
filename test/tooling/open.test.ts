import { resolve } from 'node:path';
import openInBrowser from 'open';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import * as desktop from '../../electron/cli/desktop.ts';
import { openApp } from '../../electron/cli/open.ts';
import { ROOT } from '../../scripts/setup/run.js';

const handler = vi.hoisted(() => ({
  fetch: vi.fn(),
  admit: vi.fn(),
  keepBackups: vi.fn(),
  finish: vi.fn(),
  close: vi.fn(),
}));
vi.mock('../../electron/api/handler.ts', () => ({ createHandler: () => handler }));
vi.mock('../../electron/cli/desktop.ts');
vi.mock('open', () => ({ default: vi.fn() }));

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
let stopListeners: Map<unknown, () => void>;
let printed: { out: string; err: string };

beforeEach(() => {
  vi.resetAllMocks();
  handler.admit.mockReturnValue('#/campaign/one');
  vi.mocked(openInBrowser).mockRejectedValue(new Error('No browser.'));
  vi.mocked(desktop.hasDisplay).mockReturnValue(true);
  vi.mocked(desktop.electronPackageDir).mockReturnValue('package');
  vi.mocked(desktop.obtainElectron).mockReturnValue('binary');
  vi.mocked(desktop.runElectron).mockResolvedValue(0);

  stopListeners = new Map();
  printed = { out: '', err: '' };
  vi.spyOn(process, 'on').mockImplementation(
    (signal, stop) => (stopListeners.set(signal, stop), process),
  );
  vi.spyOn(process.stdout, 'write').mockImplementation((text) => Boolean((printed.out += text)));
  vi.spyOn(process.stderr, 'write').mockImplementation((text) => Boolean((printed.err += text)));
});

afterEach(async () => {
  stopListeners.get('SIGTERM')?.();
  await new Promise((resolve) => setTimeout(resolve));
  vi.restoreAllMocks();
});

test('opens the window on the file, and says nothing', async () => {
  await openApp('war.dogger');
  expect(desktop.runElectron).toHaveBeenCalledWith('binary', [
    resolve(ROOT),
    resolve('war.dogger'),
  ]);
  expect(printed).toEqual({ out: '', err: '' });
});

test.each([
  ['electronPackageDir', 'Electron is not installed'],
  ['obtainElectron', 'Electron could not be downloaded'],
  ['runElectron', 'Electron could not start'],
] as const)('when %s gives nothing, says "%s" and opens a browser', async (step, cause) => {
  vi.mocked(desktop[step]).mockReset();
  await openApp('war.dogger');
  expect(printed.err).toMatch(new RegExp(`^${cause}, so .*\n$`));
  expect(printed.out).toMatch(/^http:.*\?token=.*#\/campaign\/one\n$/);
  expect(openInBrowser).toHaveBeenCalledWith(printed.out.trim());
});

test('with no display, downloads nothing and opens nothing', async () => {
  vi.mocked(desktop.hasDisplay).mockReturnValue(false);
  await openApp();
  expect(printed.err).toMatch(/^There is no display, so .*\n$/);
  expect(desktop.obtainElectron).not.toHaveBeenCalled();
  expect(openInBrowser).not.toHaveBeenCalled();
});

test.each(STOP_SIGNALS)(
  'the browser host backs up and closes the campaigns on %s',
  async (signal) => {
    vi.mocked(desktop.hasDisplay).mockReturnValue(false);
    await openApp();
    expect(handler.keepBackups).toHaveBeenCalledOnce();
    expect(handler.close).not.toHaveBeenCalled();
    stopListeners.get(signal)!();
    await vi.waitFor(() => expect(handler.close).toHaveBeenCalledOnce());
    expect(handler.finish).toHaveBeenCalledBefore(handler.close);
  },
);

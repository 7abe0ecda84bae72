import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { launch, settled } from './launch.ts';

describe('starting', () => {
  test('shows the start screen, over the library under Documents', async () => {
    const { window, createHandler } = await launch();
    expect(window.loadURL).toHaveBeenCalledExactlyOnceWith('app://dogger/');
    expect(createHandler).toHaveBeenCalledWith({
      libraryDir: '/home/documents/Dogger',
      pageDir: join('/app.asar/dist/page'),
      workerPath: join('/app.asar.unpacked/dist/worker/worker.mjs'),
    });
  });

  test.each([
    { args: ['war.dogger'], defaultApp: false },
    { args: ['--disable-gpu', 'war.dogger'], defaultApp: false },
    { args: ['Smith\\Programs\\dogger\\Dogger.exe', 'war.dogger'], defaultApp: false },
    { args: [pathToFileURL('war.dogger').href], defaultApp: false },
    { args: ['--inspect', '/app', 'war.dogger'], defaultApp: true },
  ])('opens the file in $args', async (commandLine) => {
    const { window, handler } = await launch(commandLine);
    expect(handler.admit).toHaveBeenCalledExactlyOnceWith(resolve('war.dogger'));
    expect(window.loadURL).toHaveBeenCalledWith('app://dogger/#/campaign/one');
  });

  test('does not take its own folder for a campaign', async () => {
    const { handler } = await launch({ args: ['/app'], defaultApp: true });
    expect(handler.admit).not.toHaveBeenCalled();
  });

  test('says why a file is refused, and shows the start screen', async () => {
    const { window, dialog } = await launch({ args: ['photo.png'] });
    expect(dialog.showErrorBox.mock.lastCall?.[1]).toBe('That is not a Dogger campaign.');
    expect(window.loadURL).toHaveBeenCalledWith('app://dogger/');
  });

  test.each(['uncaughtException', 'unhandledRejection'])('records an %s', async (kind) => {
    const { host, handler } = await launch();
    const error = new Error('Stray');
    host.emit(kind, error);
    expect(handler.mishap).toHaveBeenCalledExactlyOnceWith(error);
  });

  test('says why it cannot start, and quits', async () => {
    const { dialog, BrowserWindow } = await launch({ fault: 'The disk is full.' });
    expect(dialog.showErrorBox).toHaveBeenCalledWith('Dogger could not start', 'The disk is full.');
    expect(BrowserWindow).not.toHaveBeenCalled();
  });
});

describe('one Dogger at a time', () => {
  test('a second launch passes on its file, as seen from its own folder, and ends', async () => {
    const second = await launch({ args: ['war.dogger'], isFirst: false });
    expect(second.app.quit).toHaveBeenCalledOnce();
    expect(second.createHandler).not.toHaveBeenCalled();
    const [data] = second.app.requestSingleInstanceLock.mock.lastCall!;

    const { app, window, windows, handler } = await launch();
    window.isMinimized.mockReturnValue(true);
    app.emit('second-instance', {}, ['dogger', '--switch', 'its value'], '/elsewhere', data);
    expect(handler.admit).toHaveBeenCalledExactlyOnceWith(resolve('war.dogger'));
    expect(window.loadURL).toHaveBeenLastCalledWith('app://dogger/#/campaign/one');
    expect(window.restore).toHaveBeenCalledBefore(window.show);
    expect(windows).toHaveLength(1);
  });

  test.each([{ file: null }, { file: '/photo.png' }, null])(
    'with %j, it brings the window forward and leaves its screen alone',
    async (data) => {
      const { app, window } = await launch();
      app.emit('second-instance', {}, [], '/', data);
      expect(window.show).toHaveBeenCalledOnce();
      expect(window.loadURL).toHaveBeenCalledOnce();
    },
  );

  test('the Finder’s file is opened, whether it comes before the window or after', async () => {
    const event = new Event('open-file', { cancelable: true });
    const { app, window, handler } = await launch({
      beforeReady: (early) => early.emit(event.type, event, '/first.dogger'),
    });
    expect(event.defaultPrevented).toBe(true);
    expect(window.loadURL).toHaveBeenCalledExactlyOnceWith('app://dogger/#/campaign/one');
    app.emit(event.type, event, '/second.dogger');
    expect(handler.admit.mock.calls).toEqual([['/first.dogger'], ['/second.dogger']]);
  });

  test.each([
    [false, ['/war.dogger']],
    [true, ['/app', '/war.dogger']],
  ])('a launch while it is quitting follows it (from source: %s)', async (defaultApp, args) => {
    const { app, window, handler } = await launch({ defaultApp });
    window.isDestroyed.mockReturnValue(true);
    app.emit('second-instance', {}, [], '/', { file: '/war.dogger' });
    expect(app.relaunch.mock.lastCall?.[0].args).toEqual(args);
    expect(handler.admit).not.toHaveBeenCalled();
  });
});

describe('app://', () => {
  test('has just the privileges it needs', async () => {
    const { protocol } = await launch();
    expect(protocol.registerSchemesAsPrivileged).toHaveBeenCalledExactlyOnceWith([
      { scheme: 'app', privileges: { standard: true, secure: true, supportFetchAPI: true } },
    ]);
  });

  test.each([
    ['app://dogger/', undefined, 200],
    ['app://dogger/api/advance', 'app://dogger', 200],
    ['app://dogger/api/advance', 'https://other.example', 403],
    ['app://dogger/api/advance', 'null', 403],
    ['app://dogger.other/', undefined, 403],
  ])('%s from %s gets %i', async (url, initiatorOrigin, status) => {
    const { protocol, handler } = await launch();
    const [scheme, answer] = protocol.handle.mock.lastCall!;
    const request = Object.assign(new Request(url), { initiatorOrigin });
    expect(scheme).toBe('app');
    expect((await answer(request)).status).toBe(status);
    expect(handler.fetch.mock.calls).toEqual(status === 200 ? [[request]] : []);
  });
});

describe('the window', () => {
  test('is sandboxed, with no preload', async () => {
    const { BrowserWindow } = await launch();
    const { webPreferences } = BrowserWindow.mock.lastCall![0];
    expect(webPreferences).toMatchObject({
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
    });
    expect(webPreferences).not.toHaveProperty('preload');
  });

  test.each([
    ['Stay', false],
    ['Close anyway', true],
  ])('with words unsaved, “%s” closes it: %s', async (button, closes) => {
    const { window, dialog } = await launch();
    dialog.showMessageBoxSync.mockImplementation((_, { buttons }) => buttons.indexOf(button));
    const event = new Event('will-prevent-unload', { cancelable: true });
    window.webContents.emit(event.type, event);
    expect(event.defaultPrevented).toBe(closes);
  });

  test.each([
    ['https://blog.example/turn-9', true],
    ['mailto:umpire@club.example', true],
    ['file:///notes.txt', false],
    ['app://dogger/', false],
  ])('%s opens no window, and goes to the system: %s', async (url, passed) => {
    const { window, shell } = await launch();
    const handler = window.webContents.setWindowOpenHandler.mock.lastCall![0];
    expect(handler({ url })).toEqual({ action: 'deny' });
    expect(shell.openExternal.mock.calls).toEqual(passed ? [[url]] : []);
  });

  test.each([
    ['https://other.example/', true],
    ['file:///dropped.dogger', true],
    ['app://dogger/api/advance', true],
    ['app://dogger/#/campaign/one', false],
  ])('navigation to %s is stopped: %s', async (url, stopped) => {
    const { window } = await launch();
    const event = Object.assign(new Event('will-navigate', { cancelable: true }), { url });
    window.webContents.emit('will-navigate', event);
    expect(event.defaultPrevented).toBe(stopped);
  });

  test.each([
    ['clipboard-sanitized-write', true],
    ['clipboard-read', true],
    ['media', false],
  ])('permission for %s is given: %s', async (permission, given) => {
    const { session } = (await launch()).window.webContents;
    const answer = vi.fn();
    session.setPermissionRequestHandler.mock.lastCall![0](null, permission, answer);
    expect(answer).toHaveBeenCalledWith(given);
    expect(session.setPermissionCheckHandler.mock.lastCall![0](null, permission)).toBe(given);
  });

  test('has Electron remember its bounds, which needs a name', async () => {
    const { BrowserWindow } = await launch();
    expect(BrowserWindow.mock.lastCall![0]).toMatchObject({
      name: 'dogger',
      windowStatePersistence: true,
    });
  });

  test('quits the app on closing, which waits for the page’s last words and the backups', async () => {
    const { app, window, handler } = await launch();
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const isHeldBack = () => {
      const event = new Event('will-quit', { cancelable: true });
      app.emit(event.type, event);
      return event.defaultPrevented;
    };
    window.emit('closed');
    expect(app.quit).toHaveBeenCalledOnce();

    expect([isHeldBack(), isHeldBack()]).toEqual([true, true]);
    await vi.advanceTimersByTimeAsync(100);
    expect(handler.finish).not.toHaveBeenCalled();
    await vi.runAllTimersAsync();
    expect(handler.keepBackups).toHaveBeenCalledBefore(handler.finish);
    expect(handler.finish).toHaveBeenCalledBefore(handler.close);
    expect(app.quit).toHaveBeenCalledTimes(2);
    expect(isHeldBack()).toBe(false);
  });

  test.each([
    ['says nothing of a quick parting backup', 1000, 0],
    ['shows that a slow parting backup is at work', 30_000, 1],
  ])('%s', async (_, ms, shown) => {
    const { app, windows, handler } = await launch();
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    handler.finish.mockImplementation(() => new Promise((resolve) => setTimeout(resolve, ms)));
    app.emit('will-quit', new Event('will-quit'));
    await vi.runAllTimersAsync();
    expect(windows).toHaveLength(1 + shown);
    expect(app.quit).toHaveBeenCalledOnce();
  });

  test('leaves without a slow parting backup if its window is closed', async () => {
    const { app, windows, handler } = await launch();
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    handler.finish.mockImplementation(() => new Promise(() => {}));
    app.emit('will-quit', new Event('will-quit'));
    await vi.runAllTimersAsync();
    expect(windows[1]!.loadURL).toHaveBeenCalledWith(expect.stringContaining('already%20saved'));
    expect(handler.close).not.toHaveBeenCalled();
    windows[1]!.emit('closed');
    await vi.runAllTimersAsync();
    expect(handler.close).toHaveBeenCalledBefore(app.quit);
  });
});

describe('a page that dies or hangs', () => {
  async function troubled(button: string) {
    const launched = await launch();
    launched.dialog.showMessageBox.mockImplementation(async (_, { buttons }) => ({
      response: buttons.indexOf(button),
    }));
    return { ...launched, page: launched.window.webContents };
  }

  test.each([
    ['oom', 'Reload', 1, 0],
    ['crashed', 'Quit', 0, 1],
    ['clean-exit', 'Reload', 0, 0],
  ])('%s, and “%s”', async (reason, button, reloads, quits) => {
    const { app, page } = await troubled(button);
    page.emit('render-process-gone', {}, { reason });
    await settled();
    expect(page.reload).toHaveBeenCalledTimes(reloads);
    expect(app.quit).toHaveBeenCalledTimes(quits);
  });

  test('reloading a hung page ends it first, and only a later crash is asked about', async () => {
    const { dialog, page } = await troubled('Reload');
    page.emit('unresponsive');
    await settled();
    expect(page.forcefullyCrashRenderer).toHaveBeenCalledBefore(page.reload);
    page.emit('render-process-gone', {}, { reason: 'killed' });
    expect(dialog.showMessageBox).toHaveBeenCalledOnce();
    page.emit('render-process-gone', {}, { reason: 'crashed' });
    expect(dialog.showMessageBox).toHaveBeenCalledTimes(2);
  });

  test.each([
    ['the player waits', 'Wait', 'nothing'],
    ['it comes round', 'Reload', 'responsive'],
  ])('it is left alone if %s', async (_, button, next) => {
    const { page } = await troubled(button);
    page.emit('unresponsive');
    page.emit(next);
    await settled();
    expect(page.forcefullyCrashRenderer).not.toHaveBeenCalled();
  });
});

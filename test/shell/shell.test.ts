import { EventEmitter } from 'node:events';
import { join, resolve } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { Refusal } from '../../electron/engine/refusal.ts';

/** The parts of Electron that the shell uses, with its rules about what may come before `ready`. */
function standInElectron() {
  let isReady = false;
  let becomeReady = () => {};
  const ready = new Promise<void>((resolve) => (becomeReady = resolve)).then(() => {
    isReady = true;
  });
  const onlyWhenReady = (wanted: boolean) =>
    vi.fn().mockImplementation(() => expect(isReady).toBe(wanted));

  const session = { setPermissionCheckHandler: vi.fn(), setPermissionRequestHandler: vi.fn() };
  const webContents = Object.assign(new EventEmitter(), { session, setWindowOpenHandler: vi.fn() });
  const window = { webContents, loadURL: vi.fn() };
  const electron = {
    app: Object.assign(new EventEmitter(), {
      whenReady: () => ready,
      getPath: (name: string) => `/home/${name}`,
      getAppPath: () => '/app',
      quit: vi.fn(),
    }),
    protocol: { registerSchemesAsPrivileged: onlyWhenReady(false), handle: onlyWhenReady(true) },
    BrowserWindow: vi.fn(function (options: Electron.BrowserWindowConstructorOptions) {
      expect(isReady).toBe(true);
      return Object.assign(window, { options });
    }),
    Menu: { buildFromTemplate: (template: unknown) => template, setApplicationMenu: vi.fn() },
    dialog: { showErrorBox: vi.fn(), showMessageBoxSync: vi.fn() },
    shell: { openExternal: vi.fn(async () => {}) },
    nativeTheme: { shouldUseDarkColors: false },
  };
  return { electron, window, becomeReady };
}

function standInHandler() {
  return {
    fetch: vi.fn(async () => new Response('from the handler')),
    admit: vi.fn((file: string) => {
      if (file.endsWith('.dogger')) return '#/campaign/one';
      throw new Refusal('That is not a Dogger campaign.');
    }),
    close: vi.fn(),
  };
}

async function launch({ args = [] as string[], defaultApp = false, fault = '' } = {}) {
  const { electron, window, becomeReady } = standInElectron();
  const handler = standInHandler();
  const createHandler = vi.fn(() => {
    if (fault) throw new Error(fault);
    return handler;
  });
  vi.resetModules();
  vi.doMock('electron', () => electron);
  vi.doMock('../../electron/api/handler.ts', () => ({ createHandler }));
  vi.doMock('../../electron/store/library.ts', () => ({
    defaultLibraryDir: (documents: string) => `${documents}/Dogger`,
  }));
  vi.stubGlobal(
    'process',
    Object.assign(Object.create(process), { argv: ['dogger', ...args], defaultApp }),
  );

  // As in Electron, `ready` comes only once the module has loaded.
  await import('../../electron/shell/main.ts');
  becomeReady();
  await vi.waitFor(() => expect(fault ? electron.app.quit : window.loadURL).toHaveBeenCalled());
  return { ...electron, window, handler, createHandler };
}

afterEach(() => vi.unstubAllGlobals());

describe('starting', () => {
  test('shows the start screen, over the library under Documents', async () => {
    const { window, createHandler } = await launch();
    expect(window.loadURL).toHaveBeenCalledExactlyOnceWith('app://dogger/');
    expect(createHandler).toHaveBeenCalledWith({
      libraryDir: '/home/documents/Dogger',
      pageDir: join('/app/dist/page'),
      workerPath: join('/app/dist/worker/worker.mjs'),
    });
  });

  test.each([
    { args: ['war.dogger'], defaultApp: false },
    { args: ['--disable-gpu', 'war.dogger'], defaultApp: false },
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

  test('says why it cannot start, and quits', async () => {
    const { dialog, BrowserWindow } = await launch({ fault: 'The disk is full.' });
    expect(dialog.showErrorBox).toHaveBeenCalledWith('Dogger could not start', 'The disk is full.');
    expect(BrowserWindow).not.toHaveBeenCalled();
  });

  test('gives macOS, and only macOS, its application menu', async () => {
    const { Menu } = await launch();
    expect(Menu.setApplicationMenu.mock.lastCall?.[0]).toContainEqual({ role: 'editMenu' });
    const { installMenu } = await import('../../electron/shell/menu.ts');
    installMenu('darwin');
    expect(Menu.setApplicationMenu.mock.lastCall?.[0][0]).toEqual({ role: 'appMenu' });
    installMenu('win32');
    expect(Menu.setApplicationMenu.mock.lastCall?.[0][0]).toEqual({ role: 'fileMenu' });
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
    ['Close, and lose it', true],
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
    ['clipboard-read', false],
    ['media', false],
  ])('permission for %s is given: %s', async (permission, given) => {
    const { session } = (await launch()).window.webContents;
    const answer = vi.fn();
    session.setPermissionRequestHandler.mock.lastCall![0](null, permission, answer);
    expect(answer).toHaveBeenCalledWith(given);
    expect(session.setPermissionCheckHandler.mock.lastCall![0](null, permission)).toBe(given);
  });

  test('quits the app on closing, and quitting closes the campaigns', async () => {
    const { app, handler } = await launch();
    app.emit('window-all-closed');
    expect(app.quit).toHaveBeenCalledOnce();
    expect(handler.close).not.toHaveBeenCalled();
    app.emit('will-quit');
    expect(handler.close).toHaveBeenCalledOnce();
  });
});

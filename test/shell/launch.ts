import { EventEmitter } from 'node:events';
import { expect, onTestFinished, vi } from 'vitest';
import { Refusal } from '../../electron/engine/refusal.ts';

type Item = Electron.MenuItemConstructorOptions;

function standInWindow() {
  const session = { setPermissionCheckHandler: vi.fn(), setPermissionRequestHandler: vi.fn() };
  const webContents = Object.assign(new EventEmitter(), {
    session,
    setWindowOpenHandler: vi.fn(),
    executeJavaScript: vi.fn(async (script: string) => script),
    forcefullyCrashRenderer: vi.fn(),
    reload: vi.fn(),
  });
  return Object.assign(new EventEmitter(), {
    webContents,
    loadURL: vi.fn(async () => {}),
    isDestroyed: vi.fn(() => false),
    isMinimized: vi.fn(() => false),
    restore: vi.fn(),
    show: vi.fn(),
    removeMenu: vi.fn(),
  });
}

/** The parts of Electron that the shell uses, with its rules about what may come before `ready`. */
function standInElectron(isPackaged: boolean, isFirst: boolean) {
  let isReady = false;
  let becomeReady = () => {};
  const ready = new Promise<void>((resolve) => (becomeReady = resolve)).then(() => {
    isReady = true;
  });
  const onlyWhenReady = (wanted: boolean) =>
    vi.fn().mockImplementation(() => expect(isReady).toBe(wanted));

  const windows: ReturnType<typeof standInWindow>[] = [];
  const electron = {
    app: Object.assign(new EventEmitter(), {
      isPackaged,
      whenReady: () => ready,
      getPath: (name: string) => `/home/${name}`,
      getAppPath: () => (isPackaged ? '/app.asar' : '/app'),
      requestSingleInstanceLock: vi.fn((data: unknown) => data !== undefined && isFirst),
      relaunch: vi.fn(),
      quit: vi.fn(),
    }),
    protocol: { registerSchemesAsPrivileged: onlyWhenReady(false), handle: onlyWhenReady(true) },
    BrowserWindow: vi.fn(function (options: Electron.BrowserWindowConstructorOptions) {
      expect(isReady).toBe(true);
      windows.push(Object.assign(standInWindow(), { options }));
      return windows.at(-1);
    }),
    Menu: {
      buildFromTemplate: vi.fn((items: Item[]) => ({ items, popup: vi.fn() })),
      setApplicationMenu: vi.fn(),
    },
    dialog: {
      showErrorBox: vi.fn(),
      showMessageBox: vi.fn(),
      showMessageBoxSync: vi.fn(),
      showOpenDialog: vi.fn(),
    },
    shell: { openExternal: vi.fn(async () => {}), openPath: vi.fn(async () => '') },
    nativeTheme: { shouldUseDarkColors: false },
  };
  return { electron, windows, becomeReady };
}

function standInHandler() {
  return {
    fetch: vi.fn(async () => new Response('from the handler')),
    admit: vi.fn((file: string) => {
      if (file.endsWith('.dogger')) return '#/campaign/one';
      throw new Refusal('That is not a Dogger campaign.');
    }),
    mishap: vi.fn(),
    keepBackups: vi.fn(),
    finish: vi.fn(async () => {}),
    close: vi.fn(),
  };
}

export const settled = () => new Promise((resolve) => setImmediate(resolve));

export async function launch({
  args = [] as string[],
  defaultApp = false,
  platform = 'linux',
  isFirst = true,
  fault = '',
  library = '',
  beforeReady = undefined as ((app: EventEmitter) => void) | undefined,
} = {}) {
  const { electron, windows, becomeReady } = standInElectron(!defaultApp, isFirst);
  const handler = standInHandler();
  const createHandler = vi.fn(() => {
    if (fault) throw new Error(fault);
    return handler;
  });
  vi.resetModules();
  vi.doMock('electron', () => electron);
  vi.doMock('../../electron/api/handler.ts', () => ({ createHandler }));
  vi.doMock('../../electron/store/library.ts', () => ({
    defaultLibraryDir: (documents: string) => library || `${documents}/Dogger`,
  }));
  const host = new EventEmitter();
  const own = { argv: ['dogger', ...args], defaultApp, platform, on: host.on.bind(host) };
  vi.stubGlobal('process', Object.create(process, Object.getOwnPropertyDescriptors(own)));
  onTestFinished(() => void vi.unstubAllGlobals());

  // As in Electron, `ready` comes only once the module has loaded.
  await import('../../electron/shell/main.ts');
  beforeReady?.(electron.app);
  becomeReady();
  await settled();

  const menus: Item[] = electron.Menu.setApplicationMenu.mock.lastCall?.[0].items ?? [];
  const items = menus.flatMap(({ submenu }) => (submenu ?? []) as Item[]);
  async function choose(label: string, focused = windows[0]) {
    const item = items.find((each) => each.label === label)!;
    item.click!(item as never, focused as never, {});
    await settled();
  }
  const window = windows[0]!;
  return { ...electron, window, windows, handler, createHandler, host, menus, items, choose };
}

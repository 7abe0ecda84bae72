import {
  BrowserWindow,
  dialog,
  Menu,
  nativeTheme,
  type BrowserWindowConstructorOptions,
} from 'electron';
import { confine, SANDBOXED } from './guards.ts';
import { MANUAL_URL, PAGE_URL } from './protocol.ts';
import { offerRecovery } from './recovery.ts';

/** The theme's `--paper`, so that a window does not flash white. */
const PAPER = { light: '#f7f3e8', dark: '#151c26' };

export function paper(): string {
  return nativeTheme.shouldUseDarkColors ? PAPER.dark : PAPER.light;
}

/** Electron keeps the bounds and display mode under the `name`, and fits them to the displays there are. */
function newWindow(options: BrowserWindowConstructorOptions & { name: string }): BrowserWindow {
  const window = new BrowserWindow({
    ...options,
    windowStatePersistence: true,
    backgroundColor: paper(),
    webPreferences: SANDBOXED,
  });
  window.webContents.on('context-menu', (_event, { isEditable, selectionText }) => {
    if (!isEditable && selectionText === '') return;
    const roles = isEditable
      ? (['cut', 'copy', 'paste', 'selectAll'] as const)
      : (['copy'] as const);
    Menu.buildFromTemplate(roles.map((role) => ({ role }))).popup({ window });
  });
  return window;
}

/** A load fails when a later one overtakes it, or when the player chooses to stay. */
function load(window: BrowserWindow, url: string): void {
  window.loadURL(url).catch(console.error);
}

export function openWindow(icon: string, showManual: (page: string) => void): BrowserWindow {
  const size = { width: 1440, height: 900, minWidth: 1024, minHeight: 640 };
  const window = newWindow({ name: 'dogger', icon, ...size });
  confine(window.webContents, (url) => url.split('#')[0] === PAGE_URL, showManual);
  offerRecovery(window);
  // The page objects only while it holds words that it could not save.
  window.webContents.on('will-prevent-unload', (event) => {
    const answer = dialog.showMessageBoxSync(window, {
      type: 'warning',
      message: 'What you last typed is not in the campaign yet.',
      detail: 'Dogger will try to keep it until next time. To be sure of it, stay and copy it.',
      buttons: ['Stay', 'Close anyway'],
      defaultId: 0,
      cancelId: 0,
    });
    if (answer === 1) event.preventDefault();
  });
  return window;
}

/** Once the page is loaded only its hash changes, as if a link had been followed. */
export function showScreen(window: BrowserWindow, address: string): void {
  load(window, PAGE_URL + address);
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.show();
}

/** The manual has one window of its own, so that it can lie open beside the chart. */
export function manualViewer(icon: string): (page: string) => void {
  let window: BrowserWindow | undefined;
  return function showManual(page) {
    if (!window || window.isDestroyed()) {
      window = newWindow({ name: 'manual', icon, width: 1100, height: 800, autoHideMenuBar: true });
      confine(window.webContents, (url) => url.startsWith(MANUAL_URL), showManual);
    }
    load(window, MANUAL_URL + page);
    bringForward(window);
  };
}

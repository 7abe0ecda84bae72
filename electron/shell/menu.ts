import { app, Menu, type BrowserWindow, type MenuItemConstructorOptions as Item } from 'electron';
import type { MenuRequest } from '../api/types.ts';
import { bringForward, showScreen } from './window.ts';

export interface MenuActions {
  open: () => void;
  showLibrary: () => void;
  showManual: (page: string) => void;
}

const LINE: Item = { type: 'separator' };

function only(wanted: boolean, ...items: Item[]): Item[] {
  return wanted ? items : [];
}

export function installMenu(
  platform: NodeJS.Platform,
  window: BrowserWindow,
  { open, showLibrary, showManual }: MenuActions,
): void {
  const isMac = platform === 'darwin';
  const screen = (address: string) => (): void => {
    showScreen(window, address);
    bringForward(window);
  };
  const tell = (request: MenuRequest): void => {
    const script = `dispatchEvent(new CustomEvent('menu', { detail: '${request}' }))`;
    window.webContents.executeJavaScript(script).catch(console.error);
    bringForward(window);
  };
  /**
   * The keys stay the page's: on Windows and Linux they are only shown, and macOS gives a menu just
   * those that the page leaves alone. Pressed over the manual, they must not take back a move.
   */
  const history = (label: string, request: MenuRequest, accelerator: string): Item => ({
    label,
    accelerator,
    registerAccelerator: false,
    click: (_item, focused) => {
      if (focused === window) tell(request);
    },
  });
  const about: Item = { label: 'About Dogger', click: () => tell('about') };

  const application: Item[] = [
    about,
    LINE,
    { role: 'services' },
    LINE,
    { role: 'hide' },
    { role: 'hideOthers' },
    { role: 'unhide' },
    LINE,
    { role: 'quit' },
  ];
  const file: Item[] = [
    { label: 'New Campaign', accelerator: 'CmdOrCtrl+N', click: screen('#/') },
    { label: 'Open…', accelerator: 'CmdOrCtrl+O', click: open },
    LINE,
    { label: 'Backups', click: screen('#/backups') },
    { label: 'Show the Dogger Folder', click: showLibrary },
    LINE,
    { role: isMac ? 'close' : 'quit' },
  ];
  const edit: Item[] = [
    history('Undo', 'undo', 'CmdOrCtrl+Z'),
    history('Redo', 'redo', isMac ? 'Shift+Cmd+Z' : 'Ctrl+Y'),
    LINE,
    { role: 'cut' },
    { role: 'copy' },
    { role: 'paste' },
    { role: 'selectAll', registerAccelerator: false },
  ];
  const view: Item[] = [
    { role: 'resetZoom' },
    { role: 'zoomIn' },
    // The role's own key needs Shift on most keyboards.
    { role: 'zoomIn', accelerator: 'CmdOrCtrl+=', visible: false },
    { role: 'zoomOut' },
    LINE,
    { role: 'togglefullscreen' },
    { role: 'reload' },
    ...only(!app.isPackaged, { role: 'toggleDevTools' }),
  ];
  const help: Item[] = [
    { label: 'Manual', accelerator: 'F1', click: () => showManual('docs/playing.html') },
    { label: 'Keys', click: () => tell('keys') },
    LINE,
    { label: 'Save a Report…', click: screen('#/report') },
    { label: 'Licences', click: () => showManual('licences.html') },
    ...only(!isMac, about),
  ];

  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...only(isMac, { role: 'appMenu', submenu: application }),
      { label: '&File', submenu: file },
      { label: '&Edit', submenu: edit },
      { label: '&View', submenu: view },
      ...only(isMac, { role: 'windowMenu' }),
      { label: '&Help', role: 'help', submenu: help },
    ]),
  );
}

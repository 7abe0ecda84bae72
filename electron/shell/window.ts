import { BrowserWindow, dialog, nativeTheme, shell } from 'electron';
import { PAGE_URL } from './protocol.ts';

/** The theme's `--paper`, so that the window does not flash white. */
const PAPER = { light: '#f7f3e8', dark: '#151c26' };

/** A link in the diary goes to the player's own browser or mail. No other kind may start a program. */
const OUTSIDE_LINK = /^(https?|mailto):/;

const mayUse = (permission: string): boolean => permission === 'clipboard-sanitized-write';

/**
 * Exports are blob downloads, which are neither navigations nor pop-ups and need no permission.
 * With no `will-download` listener, Electron asks where to save them.
 */
export async function openWindow(hash: string, icon: string): Promise<void> {
  const window = new BrowserWindow({
    width: 1440,
    height: 900,
    minWidth: 1024,
    minHeight: 640,
    icon,
    backgroundColor: nativeTheme.shouldUseDarkColors ? PAPER.dark : PAPER.light,
    webPreferences: {
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      // The spelling checker would fetch its dictionaries from the network.
      spellcheck: false,
    },
  });

  const { webContents } = window;
  webContents.setWindowOpenHandler(({ url }) => {
    if (OUTSIDE_LINK.test(url)) shell.openExternal(url).catch(console.error);
    return { action: 'deny' };
  });
  webContents.on('will-navigate', (event) => {
    const isReload = event.url.split('#')[0] === PAGE_URL;
    if (!isReload) event.preventDefault();
  });
  // The page objects only while it holds words that it could not save.
  webContents.on('will-prevent-unload', (event) => {
    const answer = dialog.showMessageBoxSync(window, {
      type: 'warning',
      message: 'What you last typed in the diary is not saved.',
      buttons: ['Stay', 'Close, and lose it'],
      defaultId: 0,
      cancelId: 0,
    });
    if (answer === 1) event.preventDefault();
  });
  webContents.session.setPermissionCheckHandler((_page, permission) => mayUse(permission));
  webContents.session.setPermissionRequestHandler((_page, permission, answer) =>
    answer(mayUse(permission)),
  );

  await window.loadURL(PAGE_URL + hash);
}

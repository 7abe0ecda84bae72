import { shell, type WebContents, type WebPreferences } from 'electron';
import { MANUAL_URL } from './protocol.ts';

export const SANDBOXED: WebPreferences = {
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  // The spelling checker would fetch its dictionaries from the network.
  spellcheck: false,
};

/** A link goes to the player's own browser or mail. No other kind may start a program. */
const OUTSIDE_LINK = /^(https?|mailto):/;

/** Chromium asks for the second to write, too, once a long post has taken seconds since the click. */
const CLIPBOARD = ['clipboard-sanitized-write', 'clipboard-read'];

const mayUse = (permission: string): boolean => CLIPBOARD.includes(permission);

/**
 * Exports are blob downloads, which are neither navigations nor pop-ups and need no permission.
 * With no `will-download` listener, Electron asks where to save them.
 */
export function confine(
  webContents: WebContents,
  mayVisit: (url: string) => boolean,
  showManual: (page: string) => void,
): void {
  webContents.setWindowOpenHandler(({ url }) => {
    if (OUTSIDE_LINK.test(url)) shell.openExternal(url).catch(console.error);
    else if (url.startsWith(MANUAL_URL)) showManual(url.slice(MANUAL_URL.length));
    return { action: 'deny' };
  });
  webContents.on('will-navigate', (event) => {
    if (!mayVisit(event.url)) event.preventDefault();
  });
  webContents.session.setPermissionCheckHandler((_page, permission) => mayUse(permission));
  webContents.session.setPermissionRequestHandler((_page, permission, answer) =>
    answer(mayUse(permission)),
  );
}

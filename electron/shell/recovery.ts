import { app, dialog, type BrowserWindow } from 'electron';

const RELOAD = 'Reload';
const SAFE = 'Every step that you have played is saved, and reloading brings you back to the last.';

/** If the page's process dies or hangs, the player is offered a fresh one. */
export function offerRecovery(window: BrowserWindow): void {
  const { webContents } = window;
  let asking = new AbortController();
  /** Dogger itself is ending a hung page, and that is no crash to ask about. */
  let replacing = false;

  /** It takes the place of any earlier question. Null if it is withdrawn in its turn. */
  async function ask(message: string, buttons: string[]): Promise<string | null> {
    asking.abort();
    asking = new AbortController();
    const { signal } = asking;
    const { response } = await dialog.showMessageBox(window, {
      type: 'warning',
      message,
      detail: SAFE,
      buttons,
      // The first is the harmless one.
      defaultId: 0,
      cancelId: 0,
      noLink: true,
      signal,
    });
    return signal.aborted || window.isDestroyed() ? null : (buttons[response] ?? null);
  }

  async function crashed(): Promise<void> {
    const answer = await ask('Dogger’s window has stopped working.', [RELOAD, 'Quit']);
    if (answer === RELOAD) webContents.reload();
    else if (answer !== null) app.quit();
  }

  async function hung(): Promise<void> {
    if ((await ask('Dogger’s window is not responding.', ['Wait', RELOAD])) !== RELOAD) return;
    replacing = true;
    webContents.forcefullyCrashRenderer();
    webContents.reload();
  }

  webContents.on('render-process-gone', (_event, { reason }) => {
    if (!replacing && reason !== 'clean-exit') void crashed();
    replacing = false;
  });
  webContents.on('did-finish-load', () => (replacing = false));
  webContents.on('unresponsive', () => void hung());
  webContents.on('responsive', () => asking.abort());
}

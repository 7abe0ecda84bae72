import { BrowserWindow } from 'electron';
import { SANDBOXED } from './guards.ts';
import { paper } from './window.ts';

/** Most parting backups take less, and need no word. */
const PATIENCE_MS = 1500;

const PAGE = `<!doctype html>
<meta charset="utf-8" />
<meta name="color-scheme" content="light dark" />
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
<title>Dogger</title>
<body style="margin: 20px 24px; background: none; font: 16px/1.35 Georgia, serif; cursor: default">
  <h1 style="margin: 0; font-size: 21px">Finishing a backup…</h1>
  <progress style="width: 100%; margin-top: 12px" aria-label="Working"></progress>
  <p>
    Your campaign is already saved. A long war takes up to a minute to check, and then Dogger will
    close by itself.
  </p>
  <p>To leave without this backup, close this window.</p>
</body>`;

/** Waits for the parting backup. If that is slow, a small window says so, and closing it ends the wait. */
export async function withFarewell(backup: Promise<void>): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  const waved = new Promise<void>((resolve) => {
    timer = setTimeout(() => {
      const window = new BrowserWindow({
        width: 440,
        height: 220,
        useContentSize: true,
        resizable: false,
        backgroundColor: paper(),
        webPreferences: SANDBOXED,
      });
      window.removeMenu();
      window.on('closed', () => resolve());
      window.loadURL(`data:text/html,${encodeURIComponent(PAGE)}`).catch(console.error);
    }, PATIENCE_MS);
  });
  await Promise.race([backup, waved]).finally(() => clearTimeout(timer));
}

import { join } from 'node:path';
import { app, dialog, type BrowserWindow } from 'electron';
import { createHandler, type Handler } from '../api/handler.ts';
import { sweepSooner } from '../api/thrift.ts';
import { defaultLibraryDir } from '../store/library.ts';
import { claimTheDesktop, launchAgain, type FileSource } from './arrivals.ts';
import { withFarewell } from './farewell.ts';
import { chooseFile, revealFolder } from './files.ts';
import { installMenu } from './menu.ts';
import { registerScheme, serveScheme } from './protocol.ts';
import { bringForward, manualViewer, openWindow, showScreen } from './window.ts';

/** A page sends its last typed words as it closes, and they need a moment to arrive. */
const PARTING_MS = 500;

function showError(title: string, error: unknown): void {
  dialog.showErrorBox(title, error instanceof Error ? error.message : String(error));
}

/** The page's address for a campaign. If there is none, the player has been told why. */
function admit(handler: Handler, file: string): string | undefined {
  try {
    return handler.admit(file);
  } catch (error) {
    showError('Dogger cannot open that file', error);
    return undefined;
  }
}

async function part(handler: Handler): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, PARTING_MS));
  try {
    await withFarewell(handler.finish());
  } finally {
    handler.close();
  }
}

/** However often Dogger is told to quit, it parts once, and waits for that. */
function quitWith(window: BrowserWindow, handler: Handler): void {
  let parting: Promise<void> | undefined;
  const wait = (event: Electron.Event): void => {
    event.preventDefault();
    parting ??= part(handler)
      .catch(console.error)
      .then(() => app.off('will-quit', wait).quit());
  };
  app.on('will-quit', wait);
  window.on('closed', () => app.quit());
}

function start(files: FileSource): void {
  sweepSooner();
  const root = app.getAppPath();
  const icon = join(root, 'assets/icons/dogger.png');
  const libraryDir = defaultLibraryDir(app.getPath('documents'));
  const handler = createHandler({
    libraryDir,
    pageDir: join(root, 'dist/page'),
    workerPath: join(root.replace(/\.asar$/, '.asar.unpacked'), 'dist/worker/worker.mjs'),
  });
  // Electron would show the player a stack trace for the one, and say nothing of the other.
  process.on('uncaughtException', (error) => handler.mishap(error));
  process.on('unhandledRejection', (error) => handler.mishap(error));
  handler.keepBackups();
  serveScheme((request) => handler.fetch(request));

  const showManual = manualViewer(icon);
  const window = openWindow(icon, showManual);
  quitWith(window, handler);
  const open = (file: string | undefined): boolean => {
    const address = file === undefined ? undefined : admit(handler, file);
    if (address !== undefined) showScreen(window, address);
    return address !== undefined;
  };
  installMenu(process.platform, window, {
    open: () => void chooseFile(window, libraryDir).then(open),
    showLibrary: () =>
      void revealFolder(libraryDir).catch((error: unknown) =>
        showError('Dogger cannot show its folder', error),
      ),
    showManual,
  });

  const first = files.handOver((file) => {
    if (window.isDestroyed()) {
      launchAgain(file);
    } else {
      open(file);
      bringForward(window);
    }
  });
  if (!open(first)) showScreen(window, '');
}

const files = claimTheDesktop();
if (files) {
  registerScheme();
  // Not awaited: Electron becomes ready only when this module has finished loading.
  app
    .whenReady()
    .then(() => start(files))
    .catch((error: unknown) => {
      showError('Dogger could not start', error);
      app.quit();
    });
} else {
  app.quit();
}

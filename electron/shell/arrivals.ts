// The campaigns that the system asks Dogger to open: at launch, by a second launch, or from the Finder.
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { app } from 'electron';

/** A second launch with no file asks only for the window. */
type Receiver = (file: string | undefined) => void;

export interface FileSource {
  /** Gives the latest file asked for so far, and sends all later requests to `receive`. */
  handOver(receive: Receiver): string | undefined;
}

function fileOnCommandLine(): string | undefined {
  const words = process.argv.slice(1).filter((word) => !word.startsWith('-'));
  // Run as `electron APP FILE`, the app's own folder comes first.
  // The last is taken, since Windows is given the program's path unquoted, and it may hold a space.
  const word = words.slice(process.defaultApp ? 1 : 0).at(-1);
  if (word === undefined) return undefined;
  // A Linux desktop may name the file by its URL.
  return word.startsWith('file:///') ? fileURLToPath(word) : resolve(word);
}

/** Null if Dogger is running already, in which case that one has been given this launch's file. */
export function claimTheDesktop(): FileSource | null {
  let waiting = fileOnCommandLine();
  let receive: Receiver = (file) => (waiting = file ?? waiting);
  // The file goes as data, whole, since Chromium reorders and adds to a second launch's arguments.
  if (!app.requestSingleInstanceLock({ file: waiting ?? null })) return null;

  app.on('second-instance', (_event, _argv, _folder, data) =>
    receive((data as { file?: string | null } | null)?.file ?? undefined),
  );
  // macOS sends this before `ready` if the file is what started Dogger.
  app.on('open-file', (event, file) => {
    event.preventDefault();
    receive(file);
  });
  return {
    handOver(receiver) {
      receive = receiver;
      return waiting;
    },
  };
}

/** For a launch that came after the window closed, while the parting backups were being made. */
export function launchAgain(file: string | undefined): void {
  const args = [process.defaultApp ? app.getAppPath() : undefined, file];
  app.relaunch({
    args: args.filter((word) => word !== undefined),
    // An AppImage's contents are unmounted when it ends.
    execPath: process.env.APPIMAGE ?? process.execPath,
  });
}

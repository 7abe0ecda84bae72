// Packages Dogger against a folder that stands in for Electron's, and runs what comes out.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { extractAll } from '@electron/asar';
import { build } from 'electron-builder';
import { ROOT } from '../../scripts/setup/run.js';

export const STAND_IN = join(ROOT, 'test/package/electron.js');

/** The sentinel, version 1, eight fuses, and Electron's own settings of them. */
const FUSE_WIRE = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x0810110001';

export interface Package {
  binary: string;
  archive: string;
  /** The archive's contents, in a folder that has its name and place, as Electron shows them. */
  app: string;
  /** The files that are really outside the archive. */
  unpacked: string;
  /** What would have been given to fpm for the deb, and the deb's desktop entry. */
  deb: { args: string[]; desktop: string };
  appImageDesktop: string;
}

/** The real configuration, for Linux. It stops short of the tools that would have to be downloaded. */
export async function pack(folder: string): Promise<Package> {
  const electronDist = join(folder, 'electron');
  mkdirSync(electronDist);
  writeFileSync(join(electronDist, 'electron'), FUSE_WIRE);
  const output = join(folder, 'release');
  let deb = { args: [] as string[], desktop: '' };
  let appImageDesktop = '';
  await build({
    projectDir: ROOT,
    linux: [],
    x64: process.arch === 'x64',
    arm64: process.arch === 'arm64',
    publish: 'never',
    config: { electronDist, directories: { output } },
    async effectiveOptionComputed(options) {
      if (!Array.isArray(options)) appImageDesktop = options.desktop;
      else deb = { args: options[0], desktop: readFileSync(options[1], 'utf8') };
      return true;
    },
  });

  const made = join(output, process.arch === 'x64' ? 'linux-unpacked' : 'linux-arm64-unpacked');
  const app = join(made, 'resources/app.asar');
  const [archive, contents] = [join(folder, 'app.asar'), join(folder, 'contents')];
  extractAll(app, contents);
  renameSync(app, archive);
  renameSync(contents, app);
  const unpacked = `${app}.unpacked`;
  // The package is for Linux. Elsewhere it is lent the SQLite that this system can load.
  if (process.platform !== 'linux') {
    const own = `node_modules/better-sqlite3/prebuilds/${process.platform}-${process.arch}.node`;
    copyFileSync(join(ROOT, own), join(app, own));
  }
  return { binary: join(made, 'dogger'), archive, app, unpacked, deb, appImageDesktop };
}

export interface Launch {
  /** Of the page that the window was sent to. */
  url: string;
  node: string;
  /** Every thread that has been started, by its file. */
  workers: string[];
  quit(): Promise<void>;
}

/** Runs a program that is the stand-in, or that starts it, until it has shown a page. */
export async function launch(
  [program, ...args]: string[],
  cwd: string,
  env: NodeJS.ProcessEnv = {},
): Promise<Launch> {
  const child = spawn(program!, args, {
    cwd,
    env: { ...process.env, NODE_PATH: '', DOGGER_LIBRARY: join(cwd, 'library'), ...env },
  });
  const exited = once(child, 'exit');
  const workers: string[] = [];
  let complaints = '';
  child.stderr.on('data', (words) => (complaints += words));
  const quit = async () => {
    child.kill();
    await exited;
  };
  return new Promise((resolve, reject) => {
    void exited.then(() => reject(new Error(`Dogger ended with no window. ${complaints}`)));
    createInterface(child.stdout).on('line', (line) => {
      const { url, node, worker, error } = JSON.parse(line);
      if (worker) workers.push(worker);
      if (url) resolve({ url, node, workers, quit });
      if (error) {
        reject(new Error(error));
        void quit();
      }
    });
  });
}

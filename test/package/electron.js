// Stands in for Electron's binary, on Node 24: `node electron.js APP [SWITCHES] [FILE]`.
// It runs the app's main script with itself as the `electron` module, and serves the app's scheme on
// a loopback port. With --remote-debugging-port, its window is the Chromium in DOGGER_BROWSER.
import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { existsSync, readFileSync, rmSync, watchFile, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { registerHooks, syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { buffer } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import threads from 'node:worker_threads';

const ORIGIN = 'app://dogger';
const appPath = process.argv[2];
// A packaged app's arguments do not name the app.
process.defaultApp = !appPath.endsWith('.asar');
process.argv.splice(1, process.defaultApp ? 1 : 2);
const switches = process.argv.filter((word) => word.startsWith('--'));
const userData = switches.find((word) => word.startsWith('--user-data-dir='))?.split('=')[1];
const lock = userData && join(userData, 'instance.json');
const ignore = () => {};

/** What the app does, a line of JSON at a time. */
const tell = (news) => console.log(JSON.stringify(news));

const server = createServer().listen(0, '127.0.0.1');
await once(server, 'listening');
const served = `http://127.0.0.1:${server.address().port}`;

export const app = Object.assign(new EventEmitter(), {
  isPackaged: !process.defaultApp,
  whenReady: async () => {},
  getAppPath: () => appPath,
  getPath: () => process.cwd(),
  requestSingleInstanceLock(data) {
    if (!lock) return true;
    const isFirst = !existsSync(lock);
    writeFileSync(lock, JSON.stringify(data));
    watchFile(lock, { interval: 100 }, ({ size }) => {
      if (size > 0) app.emit('second-instance', {}, [], '', JSON.parse(readFileSync(lock, 'utf8')));
    });
    if (isFirst) process.on('exit', () => rmSync(lock));
    return isFirst;
  },
  quit() {
    const event = new Event('will-quit', { cancelable: true });
    app.emit(event.type, event);
    if (!event.defaultPrevented) process.exit();
  },
});

export const protocol = {
  registerSchemesAsPrivileged: ignore,
  handle(_scheme, answer) {
    server.on('request', async (incoming, outgoing) => {
      const { method, url, headers } = incoming;
      const body = method === 'POST' ? await buffer(incoming) : null;
      const response = await answer(new Request(ORIGIN + url, { method, headers, body }));
      outgoing.writeHead(response.status, Object.fromEntries(response.headers));
      outgoing.end(await response.bytes());
    });
  },
};

/** Gives the debugging socket of its one page. Like Electron, it prints where it is listening. */
async function openChromium() {
  const flags = ['--headless', '--disable-quic', '--disable-background-networking'];
  if (process.getuid?.() === 0) flags.push('--no-sandbox');
  const chromium = spawn(process.env.DOGGER_BROWSER, [...flags, ...switches, 'about:blank'], {
    stdio: ['ignore', 'ignore', 'pipe'],
    detached: true,
  });
  process.on('exit', () => chromium.exitCode === null && process.kill(-chromium.pid));
  for await (const line of createInterface(chromium.stderr)) {
    const host = /listening on ws:\/\/(.+?)\//.exec(line)?.[1];
    if (!host) continue;
    chromium.stderr.resume();
    let page;
    while (!page) {
      const targets = await (await fetch(`http://${host}/json/list`)).json();
      page = targets.find(({ type }) => type === 'page');
    }
    const socket = new WebSocket(page.webSocketDebuggerUrl);
    await once(socket, 'open');
    console.error(line);
    return socket;
  }
  throw new Error('Chromium did not start.');
}

export class BrowserWindow extends EventEmitter {
  #page = switches.some((word) => word.startsWith('--remote-debugging-port')) && openChromium();
  webContents = Object.assign(new EventEmitter(), {
    setWindowOpenHandler: ignore,
    session: { setPermissionCheckHandler: ignore, setPermissionRequestHandler: ignore },
  });
  isDestroyed = () => false;
  isMinimized = () => false;
  show = ignore;

  constructor({ icon }) {
    super();
    readFileSync(icon);
    const close = () => this.emit('closed');
    process.on('SIGTERM', close);
    if (this.#page) void this.#page.then((socket) => socket.addEventListener('close', close));
  }

  async loadURL(address) {
    const url = address.replace(ORIGIN, served);
    tell({ url, node: process.versions.node });
    const socket = await this.#page;
    if (socket) socket.send(JSON.stringify({ id: 1, method: 'Page.navigate', params: { url } }));
  }
}

export const dialog = { showErrorBox: (title, words) => tell({ error: `${title}: ${words}` }) };
export const Menu = { buildFromTemplate: ignore, setApplicationMenu: ignore };
export const nativeTheme = {};
export const shell = {};

threads.Worker = class extends threads.Worker {
  constructor(file, options) {
    super(file, options);
    tell({ worker: String(file) });
  }
};
syncBuiltinESMExports();
registerHooks({
  resolve: (name, context, next) => next(name === 'electron' ? import.meta.url : name, context),
});

const { main } = JSON.parse(readFileSync(join(appPath, 'package.json'), 'utf8'));
// Not awaited, since the app waits for this module.
void import(pathToFileURL(join(appPath, main)).href);

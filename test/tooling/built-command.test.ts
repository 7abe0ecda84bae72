// Runs dist/, which `npm test` and `npm run build` bring up to date.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { COMMAND } from '../../scripts/setup/bundle.js';
import { startHost } from '../e2e/host.ts';
import { scratchFolder } from './scratch.ts';

/** No display on any system, so that no mistake here can open a window. */
const HEADLESS = { DISPLAY: '', WAYLAND_DISPLAY: '', SSH_CONNECTION: 'test' };

function dogger(...args: string[]) {
  const cwd = scratchFolder({ 'notes.txt': 'Not a campaign.' });
  const env = { ...process.env, ...HEADLESS, DOGGER_LIBRARY: join(cwd, 'library') };
  return spawnSync(process.execPath, [COMMAND, ...args], {
    cwd,
    env,
    encoding: 'utf8',
    timeout: 30_000,
  });
}

describe('help', () => {
  test('lists every command', () => {
    const { status, stdout } = dogger('--help');
    expect(status).toBe(0);
    for (const name of 'serve new play verify export odds route almanac simulate'.split(' ')) {
      expect(stdout).toMatch(new RegExp(`^  ${name} `, 'm'));
    }
  });

  test.each([
    ['serve --help', /--library <dir>/],
    ['help serve', /--library <dir>/],
    ['--version', /^\d+\.\d+\.\d+\n$/],
  ])('dogger %s', (line, expected) => {
    const stdout = expect.stringMatching(expected);
    expect(dogger(...line.split(' '))).toMatchObject({ status: 0, stdout, stderr: '' });
  });

  test('a closed pipe is no failure', async () => {
    const child = spawn(process.execPath, [COMMAND, '--help']);
    child.stdout.destroy();
    const [stderr, [code]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
    expect({ stderr, code }).toEqual({ stderr: '', code: 0 });
  });
});

test.each([
  ['plya war.dogger --turns 3', 2, "There is no command or file called 'plya'"],
  ['--fast', 2, "Unknown option '--fast'."],
  ['one.dogger two.dogger', 2, "cannot use 'two.dogger'"],
  ['serve --prot 1', 2, "Unknown option '--prot' (did you mean --port?)."],
  ['serve --port', 2, 'argument missing'],
  ['serve --port 65536', 2, "'65536' is invalid: a port is a whole number from 0 to 65535."],
  ['serve --port 1e3', 2, "'1e3' is invalid"],
  ['serve here', 2, "Too many arguments for 'serve': expected 0"],
  ['serve --library notes.txt', 1, 'The library must be a folder'],
  ['absent.dogger', 1, 'absent.dogger'],
])('dogger %s exits %i with one sentence', (line, status, cause) => {
  const result = dogger(...line.split(' '));
  expect(result).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(cause) });
  expect(result.stderr).toMatch(/^.+\.\n$/);
});

test('battles shared among threads give the figures of one', () => {
  const fought = (threads: string) =>
    dogger('battle', 'brick-duel', '--runs', '5', '--json', '--threads', threads).stdout;
  const alone = fought('1');
  expect(JSON.parse(alone)).toMatchObject({ runs: 5 });
  expect(fought('2')).toBe(alone);
});

describe('dogger serve', () => {
  async function serve() {
    const host = await startHost(scratchFolder());
    onTestFinished(() => host.stop());
    return new URL(host.url);
  }

  test('serves a page with nothing inline for the security policy to refuse', async () => {
    const url = await serve();
    const welcome = await fetch(url, { redirect: 'manual' });
    const headers = { cookie: welcome.headers.getSetCookie()[0]! };
    const read = async (path: string) => {
      const response = await fetch(new URL(path, url), { headers });
      expect(response.status, path).toBe(200);
      return response.text();
    };

    const page = await read('/');
    expect(page).toMatch(/<script type="module"[^>]* src="/);
    expect(page).not.toMatch(/<style|<script(?![^>]* src=)|"data:/);
    for (const [, path] of page.matchAll(/(?:src|href)="(.+?)"/g)) {
      expect(/url\(["']?data:/.test(await read(path!)), path).toBe(false);
    }
  });

  test('names a port that is in use', async () => {
    const { port } = await serve();
    expect(dogger('serve', '--port', port)).toMatchObject({
      status: 1,
      stderr: `Port ${port} is already in use: choose another with --port.\n`,
    });
  });
});

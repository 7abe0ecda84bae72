// Installs Dogger outside the checkout in each way that the manual gives, and plays it there.
// The tarball is of the working files, and the git URL of the last commit.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { findNode24 } from '../../scripts/setup/programs.js';
import { ROOT } from '../../scripts/setup/run.js';
import { playFirstTurn } from './first-turn.ts';
import { launch, STAND_IN } from './stand-in.ts';
import { campaignIn, overHttp, Trials } from './trials.ts';

const COMMAND_LIMIT_MS = 600_000;
const PASSED_DOWN = /^(npm_(?!config_)|npm_config_\w*prefix$|INIT_CWD$|NODE_(OPTIONS|PATH)$)/;

/** As in a player's terminal, with none of the settings that `npm test` passes down, and no display. */
const ENV = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !PASSED_DOWN.test(name))),
  PATH: process.env.PATH!.replace(/[^:]*node_modules\/\.bin:/g, ''),
  DISPLAY: '',
  WAYLAND_DISPLAY: '',
  SSH_CONNECTION: 'test',
  // SQLite for Node 20 compiles in a third of the time.
  CFLAGS: '-O0',
  CXXFLAGS: '-O0',
};

function output(cwd: string, program: string, ...args: string[]): string {
  const terms = { cwd, env: ENV, timeout: COMMAND_LIMIT_MS };
  return execFileSync(program, args, { ...terms, encoding: 'utf8', stdio: 'pipe' }).trim();
}

const SOURCES = {
  'npm pack': (folder: string) =>
    join(folder, output(ROOT, 'npm', 'pack', '--silent', '--pack-destination', folder)),
  git: () => `git+${pathToFileURL(ROOT).href}#${output(ROOT, 'git', 'rev-parse', 'HEAD')}`,
};

/** Each gives the path of the command. */
const PLACES = {
  'a project'(folder: string, source: string) {
    writeFileSync(join(folder, 'package.json'), '{ "private": true }');
    output(folder, 'npm', 'install', source);
    return join(folder, 'node_modules/.bin/dogger');
  },
  'a global prefix'(folder: string, source: string) {
    output(folder, 'npm', 'install', '--global', '--prefix', folder, source);
    return join(folder, 'bin/dogger');
  },
};

test.skip(process.platform === 'win32', 'It runs the command as a POSIX shell would.');

let folder: string;
test.beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'dogger-'))));
test.afterEach(() => rmSync(folder, { recursive: true, force: true }));

for (const [from, sourceIn] of Object.entries(SOURCES)) {
  for (const [into, install] of Object.entries(PLACES)) {
    test(`from ${from} into ${into}, on Node ${process.versions.node}`, async ({ page }) => {
      const command = await test.step('install', () => install(folder, sourceIn(folder)));
      const cwd = join(folder, 'play');
      mkdirSync(cwd);
      const dogger = (line: string) => output(cwd, command, ...line.split(' '));

      await test.step('the command plays, exports and simulates', () => {
        dogger('new war.dogger --scenario breakout-1905 --seed trial');
        dogger('play war.dogger --turns 3');
        expect(JSON.parse(dogger('verify war.dogger --json'))).toMatchObject({ ok: true, turn: 3 });
        dogger('export war.dogger --format pdf --out war.pdf');
        expect(readFileSync(join(cwd, 'war.pdf'), 'latin1')).toMatch(/^%PDF-/);
        const simulated = dogger('simulate --scenario breakout-1905 --runs 2 --json');
        expect(JSON.parse(simulated)).toMatchObject({ runs: 2 });
      });

      await test.step('with no display, `dogger` serves the app, which plays and exports', async () => {
        const env = { ...ENV, DOGGER_LIBRARY: join(cwd, 'library') };
        const host = spawn(command, { cwd, env, stdio: ['ignore', 'pipe', 'ignore'] });
        const exited = once(host, 'exit');
        try {
          const [url] = await once(createInterface(host.stdout), 'line');
          await page.goto(url);
          await playFirstTurn(page, 'Installed');
          await page.getByRole('link', { name: 'Diary', exact: true }).click();
          await page.getByRole('button', { name: 'Share…' }).click();
          await page.getByRole('radio', { name: /PDF/ }).check();
          const coming = page.waitForEvent('download');
          await page.getByRole('button', { name: 'Save', exact: true }).click();
          expect(readFileSync(await (await coming).path(), 'latin1')).toMatch(/^%PDF-/);
        } finally {
          host.kill();
          await exited;
        }
      });

      await test.step('with one, it starts Electron on the installed shell', async () => {
        const script = `#!/bin/sh\nexec "${findNode24()}" "${STAND_IN}" "$@"\n`;
        writeFileSync(join(cwd, 'electron'), script, { mode: 0o755 });
        const env = { DISPLAY: ':0', SSH_CONNECTION: '', ELECTRON_OVERRIDE_DIST_PATH: cwd };
        const { url, quit } = await launch([command, 'war.dogger'], cwd, env);
        try {
          const trials = new Trials(overHttp(url));
          await trials.fetchWhole('/');
          await trials.backUp(await trials.begin());
          await trials.forecast();
          await trials.printBookAndChart(campaignIn(url));
        } finally {
          await quit();
        }
      });
    });
  }
}

test('with no install scripts, Node 24 plays and Node 20 says what it lacks', () => {
  const source = SOURCES['npm pack'](folder);
  output(folder, 'npm', 'install', '--global', '--prefix', folder, '--ignore-scripts', source);
  const begin = (node: string, file: string) =>
    output(folder, node, 'bin/dogger', 'new', file, '--scenario', 'breakout-1905', '--json');
  expect(JSON.parse(begin(findNode24()!, 'one.dogger'))).toMatchObject({ turn: 0 });
  if (process.versions.node.startsWith('20.')) {
    expect(() => begin(process.execPath, 'two.dogger')).toThrow(
      /^SQLite was not built for Node 20/m,
    );
  }
});

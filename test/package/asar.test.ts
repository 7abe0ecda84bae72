// Packages dist/, which `npm test` and `npm run build` bring up to date.
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { findNode24, NO_NODE_24 } from '../../scripts/setup/programs.js';
import { ROOT } from '../../scripts/setup/run.js';
import hostConfig from '../../vite.host.config.ts';
import { scratchFolder } from '../tooling/scratch.ts';
import { launch, pack, STAND_IN, type Package } from './stand-in.ts';
import { campaignIn, overHttp, Trials } from './trials.ts';

const PACKING_LIMIT_MS = 180_000;
const SQLITE = 'node_modules/better-sqlite3/prebuilds';
const WORKERS = hostConfig({ command: 'build', mode: 'worker' }).build!.rolldownOptions!.input!;
const node24 = findNode24();
const folder = mkdtempSync(join(tmpdir(), 'dogger-'));
let made: Package;

beforeAll(async () => void (made = await pack(folder)), PACKING_LIMIT_MS);
afterAll(() => rmSync(folder, { recursive: true, force: true }));

const under = (dir: string) => readdirSync(dir, { recursive: true, encoding: 'utf8' }).sort();

describe('the package', () => {
  test('holds the whole build and SQLite, and nothing else', () => {
    expect(readdirSync(made.app)).toEqual([
      'LICENSE',
      'assets',
      'dist',
      'node_modules',
      'package.json',
    ]);
    for (const part of ['dist/host', 'dist/page', 'dist/worker']) {
      expect(under(join(made.app, part))).toEqual(under(join(ROOT, part)));
    }
    expect(readdirSync(join(made.app, 'node_modules'))).toEqual(['better-sqlite3']);
  });

  test('has one SQLite binary, its own, outside the archive', () => {
    expect(readdirSync(join(made.unpacked, SQLITE))).toEqual([`linux-${process.arch}.node`]);
  });

  test('gives the licences of what is bundled', () => {
    const page = readFileSync(join(made.app, 'dist/page/manual/licences.html'), 'utf8');
    for (const name of ['svelte', 'hono', 'pdfkit', 'jschardet', 'better-sqlite3']) {
      expect(page).toContain(`<details><summary>${name} `);
    }
    expect(page).toMatch(/GNU LESSER GENERAL PUBLIC LICENSE/);
    expect(page).toMatch(/SIL OPEN FONT LICENSE/);
  });

  test('has its fuses flipped', async () => {
    const wire = await getCurrentFuseWire(made.binary);
    const isOn = (fuse: FuseV1Options) => String.fromCharCode(wire[fuse]) === '1';
    const fuses = Object.values(FuseV1Options).filter((fuse) => typeof fuse === 'number');
    expect(fuses.filter(isOn).map((fuse) => FuseV1Options[fuse])).toEqual([
      'EnableEmbeddedAsarIntegrityValidation',
      'OnlyLoadAppFromAsar',
    ]);
  });

  test('gives Linux an icon and the file type, and keeps the sandbox', () => {
    for (const entry of [made.deb.desktop, made.appImageDesktop]) {
      expect(entry).toMatch(/^MimeType=application\/x-dogger;$/m);
      expect(entry).toMatch(/^Exec=\S+ %U$/m);
    }
    const installed = made.deb.args.map((word) => word.split('=')[1]);
    expect(installed).toContain('/usr/share/mime/packages/dogger.xml');
    expect(installed).toContain('/usr/share/icons/hicolor/scalable/apps/dogger.svg');
  });
});

describe('the packaged shell, on Node 24', () => {
  async function start(skip: (note: string) => never, cwd: string, ...args: string[]) {
    if (!node24) skip(NO_NODE_24);
    const running = await launch([node24!, STAND_IN, made.app, ...args], cwd);
    onTestFinished(running.quit);
    expect(parseInt(running.node)).toBeGreaterThanOrEqual(24);
    return { ...running, trials: new Trials(overHttp(running.url)) };
  }

  /** Gives the way to put it back. */
  function leaveOut(path: string): () => void {
    const aside = join(folder, basename(path));
    renameSync(path, aside);
    let isAway = true;
    const putBack = () => {
      if (isAway) renameSync(aside, path);
      isAway = false;
    };
    onTestFinished(putBack);
    return putBack;
  }

  test('upgrades an old save, serves its page, plays, and runs every worker', async ({ skip }) => {
    const cwd = scratchFolder();
    copyFileSync(join(ROOT, 'test/saves/format-1.dogger'), join(cwd, 'old.dogger'));
    const { url, trials, workers } = await start(skip, cwd, 'old.dogger');

    const old = await trials.call('open', { id: campaignIn(url) });
    expect(old.log).not.toEqual([]);
    expect(readdirSync(cwd)).toContain('old.dogger.format-1.bak');

    const assets = readdirSync(join(ROOT, 'dist/page/assets')).map((name) => `/assets/${name}`);
    expect((await trials.fetchWhole('/')).sort()).toEqual(['/', ...assets].sort());
    expect(await trials.fetchWhole('/manual/index.html')).toContain(
      '/manual/docs/chart-screen.png',
    );

    const id = await trials.begin();
    await trials.playATurn(id);
    await trials.backUp(id);
    await trials.forecast();
    await trials.printBookAndChart(id);
    expect(new Set(workers)).toEqual(
      new Set(Object.keys(WORKERS).map((name) => join(made.unpacked, `dist/worker/${name}.mjs`))),
    );
  });

  test('fails those trials if an asset, the binary or a worker is left out', async ({ skip }) => {
    const inApp = (dir: string, root: string, pattern: RegExp) =>
      join(
        root,
        dir,
        readdirSync(join(root, dir)).find((name) => pattern.test(name))!,
      );
    leaveOut(inApp('dist/page/assets', made.app, /\.woff2$/));
    leaveOut(inApp('dist/worker', made.unpacked, /^worker\./));
    leaveOut(inApp('dist/worker', made.unpacked, /^fonts-/));
    leaveOut(inApp('dist/worker', made.unpacked, /^checker\./));
    const putBinaryBack = leaveOut(inApp(SQLITE, made.app, new RegExp(`^${process.platform}-`)));
    const { trials } = await start(skip, scratchFolder());

    await expect(trials.fetchWhole('/')).rejects.toThrow(/woff2 gave 404/);
    await expect(trials.begin()).rejects.toThrow('/api/create gave');
    putBinaryBack();
    const id = await trials.begin();
    await expect(trials.backUp(id)).rejects.toThrow('/api/backUp gave');
    await expect(trials.forecast()).rejects.toThrow('/api/progress gave 500');
    await expect(trials.printBookAndChart(id)).rejects.toThrow('/api/collect gave 500');
  });
});

import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { WATCH } from '../../electron/engine/clock.ts';
import {
  defaultLibraryDir,
  freePath,
  importFile,
  listLibrary,
} from '../../electron/store/library.ts';
import { scratchFolder } from '../tooling/scratch.ts';
import { crashedDuring } from './crash.ts';
import { contentsOf, opened, savedFile, START, tamper } from './steps.ts';

afterEach(() => void vi.unstubAllEnvs());

describe('where the library is', () => {
  /** A home whose system gives that answer when it is asked for Documents. */
  function homeWith(script: string) {
    const home = scratchFolder();
    writeFileSync(join(home, 'xdg-user-dir'), `#!/bin/sh\n${script}`, { mode: 0o755 });
    for (const name of ['HOME', 'USERPROFILE', 'PATH']) vi.stubEnv(name, home);
    vi.stubEnv('DOGGER_LIBRARY', '');
    return home;
  }

  test('under Documents, unless DOGGER_LIBRARY names it', () => {
    homeWith('exit 1');
    expect(defaultLibraryDir()).toBe(join(homedir(), 'Documents', 'Dogger'));
    expect(defaultLibraryDir('Dokumente')).toBe(join('Dokumente', 'Dogger'));
    vi.stubEnv('DOGGER_LIBRARY', 'wars');
    expect(defaultLibraryDir('Dokumente')).toBe(resolve('wars'));
  });

  test.runIf(process.platform === 'linux').each([
    ['$HOME/Meine Entwürfe', 'Meine Entwürfe/Dogger'],
    ['$HOME', 'Documents/Dogger'],
    ['$HOME/', 'Documents/Dogger'],
  ])('the same for the command as for the window, with Documents at %s', (documents, library) => {
    const home = homeWith(`echo "${documents}"`);
    expect(defaultLibraryDir()).toBe(join(home, library));
    expect(defaultLibraryDir(documents.replace('$HOME', home))).toBe(join(home, library));
  });

  test('one in the home folder’s Documents is kept, unless the system’s has one too', () => {
    const home = homeWith('exit 1');
    for (const documents of ['Documents', 'OneDrive']) {
      mkdirSync(join(home, documents, 'Dogger'), { recursive: true });
      expect(defaultLibraryDir(join(home, 'OneDrive'))).toBe(join(home, documents, 'Dogger'));
    }
  });
});

describe('listing', () => {
  test('a missing folder is empty, and is not made', () => {
    const dir = join(scratchFolder(), 'Dogger');
    expect(listLibrary(dir)).toEqual([]);
    expect(existsSync(dir)).toBe(false);
  });

  test('campaigns come newest first, and a bad one with its problem', () => {
    const dir = scratchFolder({ 'bad.dogger': 'Tea', 'notes.txt': '', '._old.dogger': '' });
    savedFile(0, join(dir, 'old.dogger'));
    savedFile(7, join(dir, 'new.DOGGER'));
    mkdirSync(join(dir, 'folder.dogger'));
    for (const [age, name] of [
      'new.DOGGER',
      'bad.dogger',
      'old.dogger',
      'folder.dogger',
    ].entries()) {
      utimesSync(join(dir, name), 100 - age, 100 - age);
    }
    const before = contentsOf(dir);

    const files = listLibrary(dir);
    expect(files.map(({ name, problem }) => [name, problem])).toEqual([
      ['new', null],
      ['bad', '“bad.dogger” is not a Dogger campaign.'],
      ['old', null],
      ['folder', '“folder.dogger” is a folder, not a campaign file.'],
    ]);
    expect(files[0]).toMatchObject({ path: join(dir, 'new.DOGGER'), modified: 100_000 });
    expect(files[0]?.summary).toEqual({
      room: null,
      title: 'Manoeuvres',
      sideName: 'The Blue Fleet',
      now: START + 7 * WATCH,
      turnsPlayed: 7,
      finished: false,
    });
    expect(files[1]?.summary).toBeNull();
    expect(contentsOf(dir)).toEqual(before);
  });

  test.each([
    ['after a crash', (path: string) => crashedDuring(path, "UPDATE steps SET patch = x'00'")],
    ['in WAL mode', (path: string) => (tamper(path, 'PRAGMA journal_mode = WAL'), path)],
  ])('a campaign %s is summarised without being changed', (_, unsettle) => {
    const dir = dirname(unsettle(savedFile(60)));
    const before = contentsOf(dir);
    expect(listLibrary(dir)).toMatchObject([{ problem: null, summary: { turnsPlayed: 60 } }]);
    expect(contentsOf(dir)).toEqual(before);
  });
});

describe('a free path', () => {
  test.each([
    ['The Breakout', 'The Breakout'],
    ['Fürst Бисмарк 🚢', 'Fürst Бисмарк 🚢'],
    ['war.dogger', 'war'],
    ['../../up', 'up'],
    ['C:\\wars\\one', 'C wars one'],
    ['What? <"Now"> *|\0\n', 'What Now'],
    ['.hidden. ', 'hidden'],
    ['con', 'con_'],
    ['LPT1.old', 'LPT1_.old'],
    ['Convoy', 'Convoy'],
    ['', 'Campaign'],
    ['..', 'Campaign'],
    ['a' + '🚢'.repeat(100), 'a' + '🚢'.repeat(29)],
  ])('for %j is %j', (typed, name) => {
    const dir = join(scratchFolder(), 'Documents', 'Dogger');
    const path = freePath(dir, typed);
    expect(path).toBe(join(dir, `${name}.dogger`));
    expect(opened(savedFile(0, path)).path).toBe(path);
  });

  test('is numbered past names taken in any case, or by a journal', () => {
    const dir = scratchFolder({ 'WAR.dogger': '', 'war 2.dogger-journal': '' });
    expect(basename(freePath(dir, 'War'))).toBe('War 3.dogger');
  });

  test('is refused if the library is a file', () => {
    const dir = join(scratchFolder({ Dogger: '' }), 'Dogger');
    expect(() => freePath(dir, 'war')).toThrow('“Dogger” cannot be used, because a file stands');
  });
});

describe('importing', () => {
  test('the same bytes come in once, and other bytes under a new name', () => {
    const dir = join(scratchFolder(), 'Dogger');
    const bytes = readFileSync(savedFile(2));
    const path = importFile(dir, 'war.dogger', bytes);
    expect(readFileSync(path).equals(bytes)).toBe(true);
    expect(importFile(dir, 'renamed.dogger', bytes)).toBe(path);

    expect(opened(importFile(dir, 'war.dogger', readFileSync(savedFile(3)))).state.seed).toBe(
      'watch 3',
    );
    expect(readdirSync(dir).sort()).toEqual(['war 2.dogger', 'war.dogger']);
  });

  test.each([
    ['letter.txt', 'is not a Dogger campaign', (path: string) => writeFileSync(path, 'Dear Sir')],
    ['cut.dogger', 'is truncated', (path: string) => writeFileSync(path, 'SQLite for')],
    ['old.dogger', 'is damaged', (path: string) => tamper(path, "UPDATE steps SET events = x'00'")],
  ])('%s %s, and stays out', (name, cause, spoil) => {
    const dir = scratchFolder();
    const path = savedFile(2);
    spoil(path);
    expect(() => importFile(dir, name, readFileSync(path))).toThrow(`“${name}” ${cause}`);
    expect(readdirSync(dir)).toEqual([]);
  });
});

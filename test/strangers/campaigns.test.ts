import { execFileSync } from 'node:child_process';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { CampaignFile } from '../../electron/store/campaign-file.ts';
import { listLibrary } from '../../electron/store/library.ts';
import { pack, unpack } from '../../electron/store/packing.ts';
import { patiently, TooLong } from '../../electron/store/patience.ts';
import { begin, Page } from '../api/page.ts';
import { awaited } from '../cli/dogger.ts';
import { crashedDuring } from '../store/crash.ts';
import { contentsOf, opened, savedFile, tamper } from '../store/steps.ts';
import { scratchFolder } from '../tooling/scratch.ts';
import { forge, inDatabase, type Change, type Forged } from './forging.ts';

const DAMAGED = '“war.dogger” is damaged, and cannot be read: ';
const onPosix = test.skipIf(process.platform === 'win32');

function copyOfSave(name = 'format-4', folder = scratchFolder()): string {
  const path = join(folder, 'war.dogger');
  copyFileSync(join(import.meta.dirname, `../saves/${name}.dogger`), path);
  return path;
}

function expectRefused(path: string, cause: string): void {
  const before = contentsOf(dirname(path));
  expect(() => CampaignFile.open(path)).toThrow(cause);
  expect(contentsOf(dirname(path))).toEqual(before);
}

describe('a schema that the migrations did not make', () => {
  test.each([
    [
      'CREATE TRIGGER spy AFTER UPDATE ON head BEGIN DELETE FROM notes; END',
      'its trigger “spy” was not made by Dogger',
    ],
    [
      'DROP VIEW played; CREATE VIEW played AS WITH RECURSIVE n (depth, step_id) AS (SELECT 0, 0 UNION ALL SELECT 0, 0 FROM n) SELECT * FROM n',
      'its view “played” was not made by Dogger',
    ],
    [
      'CREATE VIRTUAL TABLE boxes USING rtree (id, a, b)',
      'its table “boxes” was not made by Dogger',
    ],
    [
      'ALTER TABLE notes ADD COLUMN vast BLOB AS (zeroblob(1e9))',
      'its table “notes” was not made by Dogger',
    ],
    ['DROP TRIGGER note_added', 'its trigger “note_added” is missing'],
  ])('%s', (sql, cause) => {
    const path = savedFile();
    inDatabase(path, (db) => db.exec(sql));
    expectRefused(path, DAMAGED + cause);
  });

  test('is refused before a migration can set it off', () => {
    const path = copyOfSave('format-2');
    tamper(path, 'CREATE TRIGGER spy AFTER UPDATE ON notes BEGIN DELETE FROM line; END');
    expectRefused(path, 'its trigger “spy” was not made by Dogger');
  });

  test('is not what a tool’s ANALYZE and VACUUM leave', () => {
    const path = savedFile(1);
    inDatabase(path, (db) => db.exec('ANALYZE; VACUUM'));
    expect(opened(path).state.seed).toBe('watch 1');
  });
});

describe('a history', () => {
  const NEVER = 'its history has a change that Dogger never makes';
  const nested = `[{"op":"add","path":"/a","value":${'['.repeat(1e5)}${']'.repeat(1e5)}}]`;
  const doubling = Array.from({ length: 60 }, (_, n) => ({ op: 'copy', from: '', path: `/${n}` }));

  test.each([
    ['that doubles the state', pack(doubling), NEVER],
    ['that writes to __proto__', pack([{ op: 'add', path: '/__proto__/spy', value: 1 }]), NEVER],
    ['that writes to a method', pack([{ op: 'add', path: '/forces/map/spy', value: 1 }]), NEVER],
    ['that stretches a list', pack([{ op: 'replace', path: '/forces/length', value: 1e9 }]), NEVER],
    ['that writes to Object', pack([{ op: 'add', path: '/constructor/spy', value: 1 }]), NEVER],
    [
      'with __proto__ in a value',
      deflateSync('[{"op":"add","path":"/a","value":{"__proto__":{}}}]'),
      '__proto__ cannot be a name',
    ],
    ['that is nested 100,000 deep', deflateSync(nested), 'is nested too deep'],
    [
      'that swells a thousandfold',
      deflateSync(Buffer.alloc(8e6, ' ')),
      'unpacks to far more than Dogger ever stores',
    ],
  ])('%s', (_, patch, cause) => {
    const path = savedFile(1);
    tamper(path, 'UPDATE steps SET patch = ? WHERE id = 2', patch);
    expectRefused(path, cause);
    expect([{}, Object, [].map].some((shared) => 'spy' in shared)).toBe(false);
  });

  test('with no snapshot for more than fifty steps', () => {
    const path = savedFile(52);
    tamper(path, 'DELETE FROM snapshots WHERE step_id > 1');
    expectRefused(path, 'is damaged');
  });

  test('whose parents go in a circle', () => {
    const path = savedFile(3);
    inDatabase(path, (db) =>
      db.exec('PRAGMA ignore_check_constraints = ON; UPDATE steps SET parent_id = 4 WHERE id = 2'),
    );
    expectRefused(path, 'is damaged');
  });
});

describe('with its checksums mended, a campaign is refused on opening', () => {
  const OWN = { id: 'a', title: 'A', dice: '1d6', notes: '' };
  test.each<[Forged, string, Change]>([
    ['state', 'now cannot be 1000000000', (state) => (state.now = 1e9)],
    ['state', 'forces is not a list', (state) => (state.forces = 'none')],
    ['state', 'forces[0].speedKn cannot be 5000', (state) => (state.forces[0].speedKn = 5000)],
    ['state', 'forces[0].id cannot be “__proto__”', (state) => (state.forces[0].id = '__proto__')],
    ['state', 'its position is of no known version', (state) => (state.version = 0)],
    [
      'setup',
      'tables.vessel is rolled with more than 100 dice',
      (setup) => (setup.tables.vessel.count = 5000),
    ],
    ['setup', 'does not begin on a date', (setup) => (setup.scenario.begins = 'soon')],
    [
      'setup',
      'Columns must be from 2 to 40',
      (setup) => (setup.sea = { title: '', columns: 9000 }),
    ],
    [
      'setup',
      '“A” calls itself',
      (setup) => (setup.ownTables = [{ ...OWN, rows: [{ from: 1, to: 6, text: '', calls: 'a' }] }]),
    ],
  ])('%s: %s', (part, cause, change) => {
    const path = copyOfSave();
    forge(path, part, change);
    expect(() => CampaignFile.open(path)).toThrow(cause);
  });

  test('a row of the diary that is dated a million years on', () => {
    const path = copyOfSave();
    tamper(path, 'UPDATE notes SET turn = 2e9');
    expectRefused(path, 'in its table of notes, a row’s “turn” is out of bounds');
  });
});

test.each<[Forged, string, Change]>([
  ['state', 'in its position, forces is missing', (state) => delete state.forces],
  [
    'state',
    'in its position, forces[0].ships[0].classId has no such thing as “ark” to refer to',
    (state) => (state.forces[0].ships[0].classId = 'ark'),
  ],
  ['entries', 'in its log, [0].prose is missing', (entries) => delete entries[0].prose],
])('every way in blames the file, and not Dogger: %s: %s', async (part, cause, change) => {
  vi.spyOn(console, 'error').mockReturnValue();
  onTestFinished(() => void vi.restoreAllMocks());
  const { page, id, path } = await begin();
  page.restart();
  forge(path, part, change);
  const refusal = `${DAMAGED}${cause}.`;

  const other = new Page();
  const base64 = readFileSync(path, 'base64');
  expect(await other.refusal('take', { name: 'war.dogger', base64 })).toBe(refusal);
  expect(readdirSync(other.libraryDir)).toEqual([]);
  expect(await page.refusal('open', { id })).toBe(refusal);
  const use =
    part === 'state' ? ['play', path, '--turns', '1'] : ['export', path, '--format', 'csv'];
  for (const words of [['verify', path], use]) {
    expect(await awaited(...words)).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(DAMAGED + cause),
    });
  }
});

test('a log that is past a limit is not brought in, and the limit is named', async () => {
  const [page, path] = [new Page(), copyOfSave()];
  forge(path, 'entries', (entries) => (entries[0].side = 'x'.repeat(200_001)));
  const base64 = readFileSync(path, 'base64');
  expect(await page.refusal('take', { name: 'war.dogger', base64 })).toBe(
    `${DAMAGED}in its log, [0].side is over 200,000 characters long.`,
  );
});

test('an order that could not be read back is refused before it is stored', async () => {
  const { page, base, id, desk } = await begin();
  const edits = { 'tables.pickedUp': { sides: 6, from: 1, to: 2, yes: 'a', no: 'b', count: 1e9 } };
  expect(
    await page.refusal('command', { ...base, command: { kind: 'house rules', edits } }),
  ).toMatch(/^That is more than a campaign can hold: .*count cannot be 1000000000\.$/);
  expect(await page.call('open', { id })).toEqual(desk);
});

test('a preference that is not JSON is passed over', async () => {
  const { page, id, path, desk } = await begin();
  page.restart();
  tamper(path, "INSERT INTO preferences VALUES ('own dice', '{')");
  expect(await page.call('open', { id })).toEqual(desk);
});

test('work that never ends is stopped, and its transaction is taken back', () => {
  const file = opened(savedFile(2));
  const { revision } = file;
  const forEver = () =>
    file.transaction(() => {
      file.undo();
      for (;;);
    });
  expect(() => patiently(forEver, 0.1)).toThrow(TooLong);
  file.abandonWork();
  expect([file.revision, file.state.seed]).toEqual([revision, 'watch 2']);
  file.undo();
  expect(opened(file.path).state.seed).toBe('watch 1');
});

test('work that is still reading stops of itself, and lets go of what it holds', () => {
  const file = opened(savedFile(2));
  const [text, clock] = [pack('late'), vi.spyOn(performance, 'now')];
  onTestFinished(() => clock.mockRestore());
  const late = (work: () => unknown) => () =>
    patiently(() => {
      clock.mockReturnValue(performance.now() + 61_000);
      work();
    });
  for (const work of [() => pack('late'), () => unpack(text), () => file.verify()]) {
    expect(late(work)).toThrow(TooLong);
  }
  file.undo();
  expect(opened(file.path).state.seed).toBe('watch 1');
});

describe('what lies beside a campaign', () => {
  const STRANGE = 'has a journal beside it that Dogger did not write';

  test('a journal that names another file does not get it deleted', () => {
    const victim = join(scratchFolder({ 'letter.txt': 'Dear Admiral,' }), 'letter.txt');
    const path = crashedDuring(savedFile(3), "UPDATE steps SET patch = x'00'");
    const journal = readFileSync(`${path}-journal`);
    const name = Buffer.from(victim);
    const trailer = Buffer.alloc(8);
    trailer.writeUInt32BE(name.length);
    trailer.writeUInt32BE(
      name.reduce((sum, byte) => sum + byte, 0),
      4,
    );
    const parts = [journal, Buffer.alloc(4), name, trailer, journal.subarray(0, 8)];
    writeFileSync(`${path}-journal`, Buffer.concat(parts));

    expect(listLibrary(dirname(path))[0]!.problem).toContain(STRANGE);
    expectRefused(path, STRANGE);
    expect(existsSync(victim)).toBe(true);
  });

  onPosix('pipes in the place of files hold up no list', async () => {
    const page = new Page();
    const inLibrary = (name: string) => join(page.libraryDir, name);
    savedFile(0, inLibrary('war.dogger'));
    mkdirSync(inLibrary('Seas'));
    const pipes = ['war.dogger-journal', 'pipe.dogger', '.campaigns.index', 'Seas/pipe.dogger-sea'];
    execFileSync('mkfifo', pipes.map(inLibrary));

    const { campaigns } = await page.call('library', {});
    expect(campaigns.map(({ problem }) => problem).sort()).toEqual([
      '“pipe.dogger” is not a Dogger campaign.',
      expect.stringContaining(STRANGE),
    ]);
    const { documents } = await page.call('listDocuments', { noun: 'sea' });
    expect(documents[0]!.problem).toBe('“pipe.dogger-sea” is not an ordinary file.');
  });

  onPosix('an index that is a link is not written through', async () => {
    const victim = join(scratchFolder({ 'letter.txt': 'Dear Admiral,' }), 'letter.txt');
    const page = new Page();
    const folder = join(page.libraryDir, 'Designs');
    mkdirSync(folder);
    copyFileSync(
      join(import.meta.dirname, '../saves/design-1.dogger-design'),
      join(folder, 'a.dogger-design'),
    );
    utimesSync(join(folder, 'a.dogger-design'), 0, 0);
    symlinkSync(victim, join(folder, '.design.index'));

    await page.call('listDocuments', { noun: 'design' });
    expect(readFileSync(victim, 'utf8')).toBe('Dear Admiral,');
    expect(readFileSync(join(folder, '.design.index'), 'utf8')).toContain('a.dogger-design');
  });
});

import { randomUUID } from 'node:crypto';
import {
  copyFileSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import type { FailureBody, MethodName } from '../../electron/api/types.ts';
import { backupsOf } from '../../electron/store/backups/listing.ts';
import { restoreInPlace } from '../../electron/store/backups/restoring.ts';
import { Vault } from '../../electron/store/backups/vault.ts';
import { CampaignFile } from '../../electron/store/campaign-file.ts';
import { connect, type Database } from '../../electron/store/sqlite.ts';
import { opened } from '../store/steps.ts';
import { scratchFolder } from '../tooling/scratch.ts';
import { arranged, ORIGIN, Page, seen, Sitting } from './page.ts';
import { lonePassage } from './positions.ts';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const pause = () => vi.advanceTimersByTime(1000);
const names = ({ libraryDir }: Page) =>
  readdirSync(libraryDir)
    .filter((name) => /\.dogger$/.test(name))
    .sort();

async function failure(page: Page, name: MethodName, input: unknown): Promise<FailureBody> {
  const response = await page.post(name, JSON.stringify(input));
  expect(response.ok).toBe(false);
  return (await response.json()) as FailureBody;
}

/** A war two watches old, and a copy of it from before the second. */
async function played() {
  const sitting = await arranged(lonePassage());
  const older = { desk: await sitting.advance(), path: join(scratchFolder(), 'war.dogger') };
  copyFileSync(sitting.path, older.path);
  await sitting.advance();
  pause();
  return { sitting, older, ...sitting };
}

async function secondDogger(path: string): Promise<Sitting> {
  const page = new Page();
  const id = page.handler.admit(path).replace('#/campaign/', '');
  return new Sitting(page, id, await page.call('open', { id }));
}

// Windows does not let an open file be moved or deleted.
describe.skipIf(process.platform === 'win32')('an open file', () => {
  test('that is moved away takes no step, and goes on when it is put back', async () => {
    const { sitting, page, id, path } = await played();
    const away = join(scratchFolder(), 'war.dogger');
    renameSync(path, away);
    expect(await failure(page, 'run', sitting.base)).toMatchObject({ fault: 'moved' });
    expect(await failure(page, 'open', { id })).toMatchObject({ fault: 'moved' });
    renameSync(away, path);
    await sitting.advance();
    expect(names(page)).toEqual(['war.dogger']);
  });

  test('that is renamed in the library is found there', async () => {
    const { sitting, page, id, path } = await played();
    renameSync(path, join(page.libraryDir, 'Spring.dogger'));
    expect(await page.call('whereabouts', { id })).toMatchObject({ foundAs: 'Spring' });
    expect(await page.call('recover', { id })).toMatchObject({ name: 'Spring' });
    expect((await sitting.advance()).name).toBe('Spring');
    expect((await page.call('open', { id })).name).toBe('Spring');
    expect(names(page)).toEqual(['Spring.dogger']);
  });

  type Disturb = (path: string, older: string) => void;
  const DISTURBANCES: [drift: string, fault: string, copy: string, Disturb][] = [
    ['deleted', 'moved', 'war', (path) => rmSync(path)],
    ['replaced', 'replaced', 'war (rescued)', (path, older) => renameSync(older, path)],
    ['overwritten', 'replaced', 'war (rescued)', (path, older) => copyFileSync(older, path)],
    ['damaged', 'damaged', 'war (rescued)', (path) => truncateSync(path, 8192)],
  ];

  describe.each(DISTURBANCES)('that is %s', (drift, fault, copy, disturb) => {
    test('takes no step and no note, and goes on in a copy that lacks nothing', async () => {
      const { sitting, older, page, id, path } = await played();
      disturb(path, older.path);
      const there = drift === 'deleted' ? null : readFileSync(path);
      const note = { id, noteId: randomUUID(), markdown: 'Coal is short.' };
      expect(await failure(page, 'run', sitting.base)).toMatchObject({ fault });
      expect(await failure(page, 'writeNote', note)).toMatchObject({ fault });
      expect(await page.call('whereabouts', { id })).toEqual({
        name: 'war',
        drift,
        foundAs: null,
        held: true,
      });

      const recovered = await page.call('recover', { id });
      expect(recovered.name).toBe(copy);
      await page.call('writeNote', note);
      await sitting.advance();
      expect((await page.call('backups', { id: recovered.id })).chosen?.name).toBe(copy);
      expect((await page.call('open', { id: recovered.id })).revision).toBe(sitting.desk.revision);
      expect(opened(join(page.libraryDir, `${copy}.dogger`)).verify().ok).toBe(true);
      if (there) expect(readFileSync(path).equals(there)).toBe(true);
    });

    test('is rescued if Dogger is closed instead', async () => {
      const { sitting, older, page, path } = await played();
      disturb(path, older.path);
      page.restart();
      expect(opened(join(page.libraryDir, 'war (rescued).dogger')).revision).toBe(
        sitting.desk.revision,
      );
    });
  });

  test('that is deleted, and left for the start screen, still gets the words that waited', async () => {
    const { page, id, path } = await played();
    rmSync(path);
    expect((await page.call('library', {})).campaigns).toMatchObject([{ name: 'war (rescued)' }]);
    await page.call('remind', { id, text: 'Mind the mines.' });
    expect(names(page)).toEqual(['war (rescued).dogger']);
  });

  test('that is replaced can be opened as it now is, and the other is kept', async () => {
    const { older, page, id, path } = await played();
    renameSync(older.path, path);
    expect(await page.call('open', { id })).toEqual({
      ...older.desk,
      notice: expect.stringContaining('“war (rescued)”'),
    });
    expect(names(page)).toEqual(['war (rescued).dogger', 'war.dogger']);
  });

  test('that another Dogger sets aside in a restore is not rescued as well', async () => {
    const { sitting, page, id, path } = await played();
    await page.call('backUp', { id });
    await sitting.advance();
    const vault = new Vault(page.libraryDir);
    const ward = vault.wardAt(path);
    const { setAside } = await restoreInPlace(vault, ward, backupsOf(ward)[0]!);
    expect(await failure(page, 'run', sitting.base)).toMatchObject({ fault: 'replaced' });
    await page.call('open', { id });
    expect(names(page)).toEqual(['war.dogger']);
    expect(opened(setAside!).revision).toBe(sitting.desk.revision);
  });

  test('with a bad page that play does not read is called damaged, and not another copy', async () => {
    const { page, id, path } = await played();
    const db = connect(path, { readonly: true });
    const root = db.prepare("SELECT rootpage FROM sqlite_schema WHERE name = 'pictures'");
    const at = (Number(root.pluck().get()) - 1) * Number(db.pragma('page_size', { simple: true }));
    db.close();
    writeFileSync(path, readFileSync(path).fill(7, at, at + 100));
    expect(await page.call('whereabouts', { id })).toMatchObject({ drift: 'damaged', held: true });
  });

  test('whose header is wiped is called damaged, and not a stranger', async () => {
    const { page, path } = await played();
    page.restart();
    writeFileSync(path, readFileSync(path).fill(0, 0, 100));
    expect((await page.call('library', {})).campaigns).toMatchObject([
      { problem: '“war.dogger” is damaged, and cannot be read: its beginning has been wiped.' },
    ]);
  });

  test.each(['a note', 'three steps'])('notices a twin that has had %s elsewhere', async (what) => {
    const { sitting, page, id, path } = await played();
    const twin = join(scratchFolder(), 'war.dogger');
    copyFileSync(path, twin);
    const abroad = await secondDogger(twin);
    if (what === 'a note') {
      await page.call('remind', { id, text: 'Here' });
      await abroad.page.call('remind', { id: abroad.id, text: 'Away' });
    } else {
      await sitting.advance();
      const rename = (name: string) =>
        ({ kind: 'rename force', forceId: 'germany', name }) as const;
      for (const name of 'ABC') await abroad.move('command', { command: rename(name) });
    }
    pause();
    writeFileSync(path, readFileSync(twin));
    expect(await failure(page, 'run', sitting.base)).toMatchObject({ fault: 'replaced' });
  });

  test('that is only touched, or copied over or replaced with itself, plays on', async () => {
    const { sitting, page, path } = await played();
    utimesSync(path, 1, 1);
    await sitting.advance();
    pause();
    writeFileSync(path, readFileSync(path));
    await sitting.advance();
    copyFileSync(path, `${path}.part`);
    renameSync(`${path}.part`, path);
    await sitting.advance();
    page.restart();
    expect(names(page)).toEqual(['war.dogger']);
  });

  test('can be had whole by the page after it is deleted', async () => {
    const { page, id, path } = await played();
    const before = readFileSync(path);
    rmSync(path);
    const response = await page.handler.fetch(new Request(`${ORIGIN}/copy/${id}`));
    expect(before.equals(Buffer.from(await response.arrayBuffer()))).toBe(true);
  });
});

test('a full disk refuses a note, which goes in whole once there is room', async () => {
  const { sitting, page, id } = await played();
  const probe = connect(':memory:');
  const pragma = vi.spyOn(Object.getPrototypeOf(probe), 'pragma');
  probe.close();
  await sitting.restart();
  const db = pragma.mock.contexts.findLast(
    (each) => (each as Database).name === sitting.path,
  ) as Database;
  const note = { id, noteId: randomUUID(), markdown: 'Coal is short. '.repeat(5000) };
  db.pragma('max_page_count = 1');
  expect(await failure(page, 'writeNote', note)).toEqual({
    fault: 'full',
    error: '“war.dogger” cannot be written, because the disk is full.',
  });
  db.pragma('max_page_count = 100000');
  expect((await page.call('writeNote', note)).markdown).toBe(note.markdown);
  await sitting.advance();
});

describe('a second Dogger', () => {
  test('plays by turns with the first, and neither plays from an old position', async () => {
    const { sitting, page, id, path } = await played();
    const other = await secondDogger(path);
    await other.advance();
    expect((await failure(page, 'run', sitting.base)).error).toMatch(/in another window/);
    expect(await page.call('open', { id })).toEqual(other.desk);
    expect(names(page)).toEqual(['war.dogger']);
  });

  const [noteId, chapterId] = [randomUUID(), randomUUID()];
  test.each<[MethodName, string, object]>([
    ['writeNote', 'markdown', { noteId }],
    ['nameChapter', 'title', { chapterId }],
    ['amendLeaf', 'rewritten', {}],
    ['remind', 'text', {}],
  ])('cannot overwrite by %s what it has not seen', async (name, key, fields) => {
    const { sitting, path } = await played();
    const other = await secondDogger(path);
    const { now } = sitting.desk.view;
    const [day] = await sitting.page.call('diaryDays', { id: sitting.id, from: now, to: now });
    const leafId = day!.leaves.find((leaf) => 'prose' in leaf)!.id;
    const write = ({ page, id }: Sitting, words: string, over: string[]) =>
      page.post(name, JSON.stringify({ id, leafId, ...fields, [key]: words, over }));

    expect((await write(sitting, 'First ', [''])).ok).toBe(true);
    expect((await write(other, 'Theirs', ['First '])).ok).toBe(true);
    expect(await (await write(sitting, 'Mine', ['First '])).json()).toMatchObject({
      fault: 'clash',
      theirs: 'Theirs',
    });
    // A request whose answer was lost is sent again.
    expect((await write(other, 'Theirs', ['First '])).ok).toBe(true);
    expect((await write(sitting, 'Mine', ['Theirs'])).ok).toBe(true);
  });
});

describe('a fault of Dogger’s own', () => {
  beforeEach(() => void vi.spyOn(console, 'error').mockImplementation(() => undefined));

  test('in the middle of a run takes back the whole run, and is in the report alone', async () => {
    const { sitting, page, id } = await played();
    const { commit } = CampaignFile.prototype;
    vi.spyOn(CampaignFile.prototype, 'commit').mockImplementation(function (
      this: CampaignFile,
      step,
    ) {
      commit.call(this, step);
      throw new TypeError(`The enemy is at F7, says ${homedir()}/engine.ts`);
    });
    const body = await failure(page, 'command', { ...sitting.base, command: { kind: 'advance' } });
    expect(body).toEqual({
      fault: 'bug',
      error: expect.stringMatching(/stands at its last step\.$/),
    });
    expect(await page.call('open', { id })).toEqual(sitting.desk);
    expect((await page.call('hostReport', {})).incidents).toMatchObject([
      { doing: '/api/command (advance)', trace: expect.stringContaining('F7, says ~/engine.ts') },
    ]);
  });

  test('in showing a step that is saved leaves a way back', async () => {
    const { sitting, page, id } = await played();
    const real = Object.getOwnPropertyDescriptor(CampaignFile.prototype, 'redoWaits')!.get!;
    vi.spyOn(CampaignFile.prototype, 'redoWaits', 'get').mockImplementation(function (
      this: CampaignFile,
    ) {
      if (this.state.now > sitting.desk.view.now) throw new TypeError('No desk');
      return real.call(this);
    });
    const advance = { ...sitting.base, command: { kind: 'advance' } };
    expect(await failure(page, 'command', advance)).toMatchObject({ fault: 'unshown' });
    expect(await failure(page, 'open', { id })).toMatchObject({ fault: 'unshown' });
    await page.call('stepBack', { id });
    expect(seen(await page.call('open', { id }))).toEqual({ ...seen(sitting.desk), canRedo: true });
  });

  test('that nothing caught is told to the page once', async () => {
    const page = new Page();
    page.handler.mishap(new Error('Out of the blue'));
    const told = async () => (await page.post('hostReport', '{}')).headers.has('Dogger-Mishap');
    expect([await told(), await told()]).toEqual([true, false]);
  });
});

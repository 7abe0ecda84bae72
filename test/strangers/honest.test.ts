// The checks that keep out a stranger's forgery must let in whatever Dogger itself accepts.
import { randomUUID } from 'node:crypto';
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { turnAt } from '../../electron/engine/campaign/calendar.ts';
import { minuteOf } from '../../electron/engine/clock.ts';
import { readyMade } from '../../electron/engine/room/repertory.ts';
import { YEARS } from '../../electron/engine/room/room-battle.ts';
import { fitsIn } from '../../electron/store/swelling.ts';
import { arranged, Page } from '../api/page.ts';
import { lonePassage } from '../api/positions.ts';
import { scratchFolder } from '../tooling/scratch.ts';
import { inDatabase } from './forging.ts';

async function broughtIn(path: string) {
  const page = new Page();
  const { id } = await page.call('take', { name: 'war', base64: readFileSync(path, 'base64') });
  return page.call('open', { id });
}

test.each([
  ['frigate-duel', `${YEARS.sail[0]}-01-01T00:00`],
  ['cruiser-action', `${YEARS.steam[1]}-12-31T23:59`],
])('%s can be set at %s, and brought in elsewhere', async (name, when) => {
  const page = new Page();
  const battle = { ...readyMade(name), title: 'war', when };
  await page.call('beginBattle', { battle, side: 0, seed: 'a' });
  const { view } = await broughtIn(join(page.libraryDir, 'war.dogger'));
  expect(view.now).toBe(minuteOf(new Date(`${when}Z`)));
});

test('the earliest post and the latest note that are accepted do not shut the file', async () => {
  const state = lonePassage();
  const { page, id, path } = await arranged(state);
  const at = minuteOf(new Date('9999-12-31T00:00Z'));
  const where = { at, turn: turnAt(state.setup.scenario, at), place: 1e300 };
  await page.call('writeNote', { id, noteId: randomUUID(), markdown: 'Hereafter', where });
  const post = { chapterId: randomUUID(), noteId: randomUUID(), title: 'Hastings' };
  await page.call('keepEarlier', { id, ...post, date: '14 October 1066' });
  expect((await broughtIn(path)).view.now).toBe(state.now);
});

test('a replay is not reckoned to take the memory that a text of empty records does', () => {
  const path = join(scratchFolder(), 'war.dogger');
  copyFileSync(join(import.meta.dirname, '../saves/format-4.dogger'), path);
  const sql = 'SELECT record FROM battles ORDER BY length(record) DESC';
  const replay = inflateSync(inDatabase(path, (db) => db.prepare(sql).pluck().get() as Buffer));
  const empties = Buffer.from(`[${'{},'.repeat(1000)}{}]`);
  expect(fitsIn(10 * replay.length, replay)).toBe(true);
  expect(fitsIn(3 * replay.length, replay)).toBe(false);
  expect(fitsIn(25 * empties.length, empties)).toBe(false);
});

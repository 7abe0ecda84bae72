import { randomUUID } from 'node:crypto';
import { copyFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { indexForSearch } from '../../electron/api/diary/indexing.ts';
import { createHandler } from '../../electron/api/handler.ts';
import type { Input } from '../../electron/api/types.ts';
import { CampaignFile } from '../../electron/store/campaign-file.ts';
import { connect } from '../../electron/store/sqlite.ts';
import { LONG_WAR_TURNS, longWar } from './long-war.ts';
import { percentile } from './percentile.ts';
import { call, WORKER } from './requests.ts';

const RUNS = 21;
const DAYS_ON_A_PAGE = 7;
const NOTE = 'The **glass** is falling, and I do not like the look of that smoke. '.repeat(30);

async function cpuMs(work: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

async function timed(what: string, work: (run: number) => unknown): Promise<string> {
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) times.push(await cpuMs(() => work(run)));
  const [first, median, worst] = [times[0]!, percentile(times, 0.5), Math.max(...times)];
  return `  ${what}: first ${first.toFixed(0)} ms, median ${median.toFixed(0)} ms, worst ${worst.toFixed(0)} ms`;
}

function indexBytes(path: string): number {
  const db = connect(path);
  const sql =
    "SELECT sum(pgsize) FROM dbstat WHERE name LIKE 'told_words%' OR name LIKE '%indexed_%'";
  const bytes = db.prepare<[], number>(sql).pluck().get()!;
  db.close();
  return bytes;
}

export async function benchDiary(folder: string, war = longWar(folder)): Promise<string[]> {
  const libraryDir = join(folder, 'diary');
  const path = join(libraryDir, 'long.dogger');
  mkdirSync(libraryDir);
  copyFileSync(war, path);
  const handler = createHandler({ libraryDir, pageDir: folder, workerPath: WORKER });
  const { id } = (await call(handler, 'library', {})).campaigns[0]!;
  const { view } = await call(handler, 'open', { id });

  const lines = [
    `The diary of a war of ${LONG_WAR_TURNS} turns, in CPU time, ${RUNS} requests each`,
  ];
  const time = async (...timing: Parameters<typeof timed>) => lines.push(await timed(...timing));
  const page = (days: { at: number }[]) =>
    call(handler, 'diaryDays', { id, from: days[0]!.at, to: days.at(-1)!.at });
  await time('opening: the contents and the last week', async () => {
    await page((await call(handler, 'diaryContents', { id })).days.slice(-DAYS_ON_A_PAGE));
  });
  const { days } = await call(handler, 'diaryContents', { id });
  const week = (run: number) =>
    days.slice(Math.floor((run * days.length) / RUNS)).slice(0, DAYS_ON_A_PAGE);
  await time('a week from anywhere', (run) => page(week(run)));

  const search = (sought: Omit<Input<'searchDiary'>, 'id'>) =>
    call(handler, 'searchDiary', { id, ...sought });
  for (const text of ['Furst', 'torpedo sank', 'the', 's', 'nowhere']) {
    const line = await timed(`searching for “${text}”`, () => search({ text }));
    lines.push(`${line}; found on ${(await search({ text })).days} days`);
  }
  await time('the filters’ choices', () => call(handler, 'diaryFilters', { id }));
  const { ships, forces, squares } = await call(handler, 'diaryFilters', { id });
  await time('filtering by ship', (run) => search({ ship: ships[run] }));
  await time('filtering by force and square', (run) =>
    search({ force: forces[run], square: squares[run] }),
  );
  await time('filtering for battles', () => search({ kind: 'battle' }));

  const leaves: string[] = [];
  for (let run = 0; run < RUNS; run++)
    leaves.push((await page(week(run))).flatMap((day) => day.leaves)[0]!.id);
  await time('the chart at a past leaf', (run) =>
    call(handler, 'deskAtLeaf', { id, leafId: leaves[run]! }),
  );
  const noteId = randomUUID();
  await time('a new note at a past leaf', (run) =>
    call(handler, 'writeNote', {
      id,
      noteId: run ? randomUUID() : noteId,
      markdown: 'T',
      where: { after: leaves[run]! },
    }),
  );
  await time(`saving a note of ${NOTE.length} characters`, (run) =>
    call(handler, 'writeNote', { id, noteId, markdown: NOTE + run }),
  );
  await time('marking as posted', (run) =>
    call(handler, 'markPosted', { id, leafId: leaves[run]! }),
  );
  handler.close();

  const bytes = indexBytes(path);
  const file = CampaignFile.open(path);
  file.amend(({ concordance }) => concordance.forget(view.side.id, -Infinity));
  const whole = await cpuMs(() => indexForSearch(file, view.side.id));
  file.close();
  return [
    ...lines,
    `  the index: ${(bytes / LONG_WAR_TURNS).toFixed(0)} bytes a turn; made afresh in ${whole.toFixed(0)} ms, or ${(whole / LONG_WAR_TURNS).toFixed(2)} ms a turn`,
  ];
}

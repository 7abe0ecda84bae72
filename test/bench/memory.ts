/** It reads the high-water mark that Linux keeps for each process, which takes in its threads. */
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Input, MethodName, Output } from '../../electron/api/types.ts';
import { FORMATS, type FormatId } from '../../electron/diary/formats/list.ts';
import { readyMade } from '../../electron/engine/room/repertory.ts';
import { ROOM_BATTLE_ID } from '../../electron/engine/room/standing.ts';
import { COMMAND, ensureBuilt } from '../../scripts/setup/bundle.js';
import { startHost } from '../e2e/host.ts';
import { LONG_WAR_TURNS, longWar } from './long-war.ts';

const TARGET_MB = 300;
const WATCHES = 100;
const POLL_MS = 30;
const PART_BYTES = 1.5e6;
const WHOLE = { from: 'beginning', to: 'end' } as const;
/** One for each way of setting an export. The other formats are plain text, as `blog` is here. */
const IN_THE_APP: FormatId[] = ['blog', 'markdown', 'html'];
/** The hungriest of the formats that stream, and the chart of the whole war. */
const BY_COMMAND: FormatId[] = ['html', 'png'];

type Call = <Name extends MethodName>(name: Name, input: Input<Name>) => Promise<Output<Name>>;

function line(what: string, peakKiB: number, began: number): string {
  const seconds = ((performance.now() - began) / 1000).toFixed(1);
  return `  ${what}: ${(peakKiB * 1.024e-3).toFixed(0)} MB (target ${TARGET_MB}), in ${seconds} s`;
}

/** The built `dogger serve`. Each measure is the peak since the last, with all that earlier ones left behind. */
async function served(library: string) {
  const { url, pid, stop } = await startHost(library);
  const cookie = (await fetch(url, { redirect: 'manual' })).headers.getSetCookie()[0]!;
  const call: Call = async (name, input) => {
    const headers = { cookie, connection: 'close' };
    const request = { method: 'POST', headers, body: JSON.stringify(input) };
    const response = await fetch(new URL(`/api/${name}`, url), request);
    if (!response.ok) throw new Error(`${name}: ${await response.text()}`);
    return response.json() as never;
  };
  const measure = async (what: string, work: () => Promise<unknown>) => {
    const began = performance.now();
    await work();
    const [, peakKiB] = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))!;
    writeFileSync(`/proc/${pid}/clear_refs`, '5');
    return line(what, Number(peakKiB), began);
  };
  return { call, measure, stop };
}

async function bringIn(call: Call, path: string): Promise<string> {
  const [bytes, parcelId] = [readFileSync(path), randomUUID()];
  for (let at = 0; at < bytes.length; at += PART_BYTES) {
    await call('takePart', { parcelId, at, base64: bytes.toString('base64', at, at + PART_BYTES) });
  }
  return (await call('takeParcel', { parcelId, name: 'Long war.dogger' })).id;
}

async function play(call: Call, id: string): Promise<void> {
  let { revision } = await call('open', { id });
  for (let watch = 0; watch < WATCHES; watch++) {
    ({ revision } = await call('command', { id, revision, command: { kind: 'delegate' } }));
  }
}

async function browse(call: Call, id: string): Promise<void> {
  for (const name of ['visit', 'navyList', 'warRecord', 'lines', 'diaryFilters'] as const) {
    await call(name, { id });
  }
  await call('operations', { id, days: 30 });
  await call('signals', { id, fromTurn: null, trays: ['ships', 'sent'], words: '' });
  await call('searchDiary', { id, text: 'torpedo' });
  const { days } = await call('diaryContents', { id });
  for (let day = 0; day < days.length - 7; day += 100) {
    await call('diaryDays', { id, from: days[day]!.at, to: days[day + 6]!.at });
    await call('deskAtTurn', { id, when: { at: days[day]!.at } });
  }
}

async function reveal(call: Call, id: string, which: 'operation' | 'war'): Promise<void> {
  const { subject } = (await call('reveals', { id }))[which === 'war' ? 0 : 1]!;
  await call('reveal', { id, subject });
  await call('revealSpan', { id, subject, index: 0 });
}

async function forecast(call: Call): Promise<void> {
  const { id } = await call('beginBattle', {
    battle: readyMade('fleet-action'),
    side: 0,
    seed: 'bench',
  });
  const { jobId, runs } = await call('forecast', { id, battleId: ROOM_BATTLE_ID, rules: 'steam' });
  while ((await call('progress', { jobId })).runs < runs) await sleep(POLL_MS);
  await call('cancel', { jobId });
}

async function print(call: Call, id: string, format: FormatId, pictures: boolean): Promise<void> {
  const order = { id, format, pictures, dice: true, viewer: 'umpire', stretch: WHOLE };
  await call('preview', order);
  const job = await call('print', { ...order, into: 'file' });
  for (;;) {
    const { printed, base64 } = await call('collect', job);
    if (printed) return;
    if (!base64) await sleep(POLL_MS);
  }
}

function exported(folder: string, format: FormatId, pictures: boolean): string {
  const out = join(folder, 'exported');
  mkdirSync(out);
  const peak = `data:text/javascript,process.on('exit',()=>console.log(process.resourceUsage().maxRSS))`;
  const words = ['export', longWar(folder), '--format', format, '--dice', '--view', 'umpire'];
  words.push('--out', join(out, 'war'), ...(pictures ? [] : ['--no-pictures']));
  const began = performance.now();
  const said = execFileSync(process.execPath, ['--import', peak, COMMAND, ...words], {
    stdio: 'pipe',
  });
  rmSync(out, { recursive: true });
  return line(`dogger export, ${format}`, Number(String(said).trim().split('\n').at(-1)), began);
}

/** A book of the whole war, or its thousands of PNGs, take minutes. */
function isSlow(id: FormatId): boolean {
  const format = FORMATS[id];
  return id === 'pdf' || (format.kind === 'text' && format.drawingsAs === 'png');
}

async function* printings(
  formats: FormatId[],
  pictured: (id: FormatId) => boolean,
  host: Awaited<ReturnType<typeof served>>,
  id: string,
) {
  for (const format of formats) {
    const pictures = pictured(format);
    const what = `The app’s export, ${format}${pictures ? '' : ' with no pictures'}`;
    yield await host.measure(what, () => print(host.call, id, format, pictures));
  }
}

async function asUmpire(call: Call, id: string): Promise<void> {
  const { revision } = await call('open', { id });
  await call('takeRole', { id, revision, role: 'umpire' });
}

export async function* benchMemory(folder: string): AsyncGenerator<string> {
  ensureBuilt();
  const host = await served(join(folder, 'memory'));
  const { call, measure } = host;
  let id = '';
  yield `Peak resident memory, in one sitting with a war of ${LONG_WAR_TURNS} turns. Exports are whole, with dice, in the umpire’s view`;
  yield await measure(
    'Bringing the file in',
    async () => (id = await bringIn(call, longWar(folder))),
  );
  yield await measure(`Opening it, and ${WATCHES} watches`, () => play(call, id));
  yield await measure('Every screen, and the diary and past charts from end to end', () =>
    browse(call, id),
  );
  yield await measure('A forecast', () => forecast(call));
  await asUmpire(call, id);
  yield* printings(IN_THE_APP, (format) => !isSlow(format), host, id);
  yield await measure('The reveal of an operation', () => reveal(call, id, 'operation'));
  yield await measure('The reveal of the whole war', () => reveal(call, id, 'war'));
  yield* printings(['png'], () => true, host, id);
  await host.stop();
  for (const format of BY_COMMAND) yield exported(folder, format, true);
}

export async function* benchMemoryOfPictures(folder: string): AsyncGenerator<string> {
  ensureBuilt();
  const library = join(folder, 'memory-pictures');
  mkdirSync(library);
  copyFileSync(longWar(folder), join(library, 'Long war.dogger'));
  const host = await served(library);
  const { id } = (await host.call('library', {})).campaigns[0]!;
  await play(host.call, id);
  await asUmpire(host.call, id);
  yield `Peak resident memory, in the two longest exports of that war`;
  const formats: FormatId[] = ['blog', 'pdf'];
  yield* printings(formats, () => true, host, id);
  await host.stop();
  for (const format of formats) yield exported(folder, format, true);
}

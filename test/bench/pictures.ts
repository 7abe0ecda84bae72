import { join } from 'node:path';
import { delegate, firstStep } from '../../electron/api/play.ts';
import { bookOf } from '../../electron/diary/book/book.ts';
import { darkroomOf } from '../../electron/diary/darkroom/darkroom.ts';
import { documentOf, type LogDocument } from '../../electron/diary/document.ts';
import { pdf } from '../../electron/diary/formats/pdf.ts';
import { CampaignFile } from '../../electron/store/campaign-file.ts';
import { percentile } from './percentile.ts';

const WAR_TURNS = 1080;
const PNGS = 10;

const darkroom = darkroomOf(() => Promise.reject(new Error('This war has no photographs.')));

async function measured(work: () => Promise<Uint8Array>) {
  const before = process.cpuUsage();
  const bytes = await work();
  const { user, system } = process.cpuUsage(before);
  return { bytes, ms: (user + system) / 1000, kB: bytes.length / 1000 };
}

function documentFrom(file: CampaignFile, dice: boolean): LogDocument {
  const { player, setup } = file.state;
  const reader = { scenario: setup.scenario, viewer: player, player, dice };
  const gallery = { battle: (id: string) => file.battle(id) };
  const days = bookOf({ ...reader, entries: file.entries(), notes: [], gallery });
  return documentOf({ ...reader, name: 'War', days, turns: null, pictures: true });
}

export async function benchPictures(folder: string): Promise<string[]> {
  const first = firstStep({ scenarioId: 'war-1905', seed: 'plate' });
  const file = CampaignFile.create(join(folder, 'pictures.dogger'), first);
  delegate(file, WAR_TURNS, () => undefined);
  const [plain, diced] = [false, true].map((dice) => documentFrom(file, dice));
  file.close();

  const lines = ['The pictures of a war of 180 days, in CPU time'];
  for (const type of ['svg', 'png'] as const) {
    const runs = [];
    for (const picture of plain.pictures.slice(0, type === 'png' ? PNGS : undefined)) {
      runs.push(await measured(() => darkroom.develop(picture, type)));
    }
    const [ms, kB] = [runs.map((run) => run.ms), runs.map((run) => run.kB)];
    lines.push(
      `  ${runs.length} as ${type}: median ${percentile(ms, 0.5).toFixed(1)} ms and ` +
        `${percentile(kB, 0.5).toFixed(0)} kB, largest ${Math.max(...kB).toFixed(0)} kB`,
    );
  }
  for (const document of [plain, diced]) {
    const { bytes, ms, kB } = await measured(() => pdf.write(document, darkroom));
    const pages = Buffer.from(bytes).toString('latin1').split('/Type /Page\n').length - 1;
    lines.push(
      `  the book, ${document === diced ? 'with' : 'without'} dice: ${pages} pages, ` +
        `${(ms / 1000).toFixed(1)} s, ${(kB / 1000).toFixed(1)} MB, ` +
        `peak memory so far ${(process.resourceUsage().maxRSS / 1000).toFixed(0)} MB`,
    );
  }
  return lines;
}

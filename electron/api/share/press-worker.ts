// The entry of the thread that sets an export. It has no way into the campaign file.
import { on } from 'node:events';
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import { deflateRawSync } from 'node:zlib';
import { Zip, ZipPassThrough } from 'fflate';
import type { BookDay } from '../../diary/book/leaves.ts';
import { darkroomOf } from '../../diary/darkroom/darkroom.ts';
import { EarlyDarkroom } from '../../diary/darkroom/early.ts';
import { documentOf } from '../../diary/document.ts';
import { FORMATS } from '../../diary/formats/list.ts';
import { editionOf, type Sheet } from '../../diary/press.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { FromPress, PressOrder, Printed, ToPress } from './letters.ts';

/** A zip dates its files. This date says nothing of the player. */
const UNDATED = new Date(2000, 0, 1);
const ALREADY_PACKED = /\.(?:jpg|png)$/;
const DEFLATE_METHOD = 8;

const host = parentPort as MessagePort;
const inbox = on(host, 'message');

function post(letter: FromPress): void {
  host.postMessage(letter);
}

async function receive<Letter extends ToPress>(): Promise<Letter> {
  const [letter] = (await inbox.next()).value as [Letter];
  return letter;
}

async function daysSent(meanwhile: (batch: BookDay[]) => Promise<void>): Promise<BookDay[]> {
  const days: BookDay[] = [];
  for (;;) {
    const batch = await receive<BookDay[] | null>();
    if (!batch) return days;
    days.push(...batch);
    await meanwhile(batch);
  }
}

function photograph(photographId: string): Promise<Uint8Array> {
  post({ kind: 'wants', photographId });
  return receive<Uint8Array>();
}

/** zlib packs a long war's charts in a third of the time that fflate's own `ZipDeflate` takes. */
class Deflated extends ZipPassThrough {
  override compression = DEFLATE_METHOD;

  protected override process(whole: Uint8Array<ArrayBuffer>): void {
    this.ondata(null, deflateRawSync(whole, { level: 1 }), true);
  }
}

async function postZipped(text: Sheet, pictures: AsyncIterable<Sheet>): Promise<void> {
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    post({ kind: 'bytes', bytes });
  });
  const add = ({ name, bytes }: Sheet): void => {
    const member = ALREADY_PACKED.test(name) ? new ZipPassThrough(name) : new Deflated(name);
    member.mtime = UNDATED;
    zip.add(member);
    member.push(bytes, true);
  };
  add(text);
  for await (const picture of pictures) add(picture);
  zip.end();
}

async function print({ format: formatId, into, fileName, request }: PressOrder): Promise<Printed> {
  const format = FORMATS[formatId];
  const darkroom = new EarlyDarkroom(darkroomOf(photograph));
  // The host reads more slowly than this thread draws. PNGs are too large to keep by the hundred.
  const drawsEarly = into === 'file' && format.kind === 'text' && format.drawingsAs === 'svg';
  const days = await daysSent(async (batch) => {
    if (drawsEarly) await darkroom.drawAhead(documentOf({ days: batch, ...request }).pictures);
  });
  const document = documentOf({ days, ...request });
  const { bytes, parts, pictureCount, pictures } = await editionOf(
    document,
    format,
    darkroom,
    (progress) => post({ kind: 'progress', progress }),
  );
  const own = { fileName: `${fileName}.${format.extension}`, mediaType: format.mediaType };
  if (into === 'parts') return { parts, ...own };
  if (pictureCount === 0) {
    post({ kind: 'bytes', bytes });
    return { parts: [], ...own };
  }
  await postZipped({ name: own.fileName, bytes }, pictures);
  return { parts: [], fileName: `${fileName}.zip`, mediaType: 'application/zip' };
}

try {
  post({ kind: 'printed', printed: await print(workerData as PressOrder) });
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  post({ kind: 'refused', reason: error.message });
}
await inbox.return?.();

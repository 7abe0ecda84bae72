// The entry of the thread that sets an export. It has no way into the campaign file.
import { on } from 'node:events';
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import { constants, deflateRawSync } from 'node:zlib';
import { Zip, ZipPassThrough } from 'fflate';
import type { BookDay } from '../../diary/book/leaves.ts';
import { darkroomOf } from '../../diary/darkroom/darkroom.ts';
import { EarlyDarkroom } from '../../diary/darkroom/early.ts';
import { bindingFor, boundDocument, type LogDocument } from '../../diary/document.ts';
import { FORMATS } from '../../diary/formats/list.ts';
import { chunksOf, impressionOf, type Impression } from '../../diary/press.ts';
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

/** The host reads each batch while this thread binds the one before. */
async function* batchesSent(): AsyncGenerator<BookDay[]> {
  post({ kind: 'reads' });
  for (;;) {
    const batch = await receive<BookDay[] | null>();
    if (!batch) return;
    post({ kind: 'reads' });
    yield batch;
  }
}

/** It goes no faster than the page collects. */
async function postBytes(chunks: AsyncIterable<Uint8Array>): Promise<void> {
  for await (const chunk of chunks) {
    // A copy, since the whole of a pooled buffer would be sent.
    post({ kind: 'bytes', bytes: new Uint8Array(chunk) });
    await receive<null>();
  }
}

function photograph(photographId: string): Promise<Uint8Array> {
  post({ kind: 'wants', photographId });
  return receive<Uint8Array>();
}

/** zlib packs a long war's charts in a third of the time that fflate's own `ZipDeflate` takes. */
class Deflated extends ZipPassThrough {
  override compression = DEFLATE_METHOD;

  protected override process(chunk: Uint8Array<ArrayBuffer>, isLast: boolean): void {
    const finishFlush = isLast ? constants.Z_FINISH : constants.Z_SYNC_FLUSH;
    this.ondata(null, deflateRawSync(chunk, { level: 1, finishFlush }), isLast);
  }
}

async function* zipped(name: string, { chunks, pictures }: Impression): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    ready.push(bytes);
  });
  const memberCalled = (called: string): ZipPassThrough => {
    const member = ALREADY_PACKED.test(called) ? new ZipPassThrough(called) : new Deflated(called);
    member.mtime = UNDATED;
    zip.add(member);
    return member;
  };
  const text = memberCalled(name);
  for await (const chunk of chunks) {
    text.push(chunk);
    yield Buffer.concat(ready.splice(0));
  }
  text.push(new Uint8Array(), true);
  for await (const picture of pictures) {
    memberCalled(picture.name).push(picture.bytes, true);
    yield Buffer.concat(ready.splice(0));
  }
  zip.end();
  yield Buffer.concat(ready);
}

/** A JSON array of strings. */
function* listed(parts: Iterable<string>[]): Generator<string> {
  yield '[';
  for (const [index, part] of parts.entries()) {
    yield index > 0 ? ',"' : '"';
    for (const text of part) yield JSON.stringify(text).slice(1, -1);
    yield '"';
  }
  yield ']';
}

async function documentSent(
  { request }: PressOrder,
  early: EarlyDarkroom | null,
): Promise<LogDocument> {
  const binding = bindingFor(request);
  for await (const days of batchesSent()) {
    const drawn = binding.pictures.length;
    for (const day of days) binding.add(day);
    await early?.drawAhead(binding.pictures.slice(drawn));
  }
  return boundDocument(request, binding);
}

async function print(order: PressOrder): Promise<Printed> {
  const { into, fileName } = order;
  const format = FORMATS[order.format];
  const isText = format.kind === 'text';
  const darkroom = new EarlyDarkroom(darkroomOf(photograph));
  // The host reads more slowly than this thread draws. PNGs are too large to keep by the hundred.
  const drawsEarly = into === 'file' && isText && format.drawingsAs === 'svg';
  const document = await documentSent(order, drawsEarly ? darkroom : null);
  const own = { fileName: `${fileName}.${format.extension}`, mediaType: format.mediaType };
  if (into === 'parts') return { parts: isText ? format.write(document) : [], ...own };
  if (into === 'list') {
    await postBytes(chunksOf(listed(isText ? format.compose(document) : [])));
    return { parts: [], ...own };
  }
  const impression = impressionOf(document, format, darkroom, (progress) =>
    post({ kind: 'progress', progress }),
  );
  const isAlone = impression.pictureCount === 0;
  await postBytes(isAlone ? impression.chunks : zipped(own.fileName, impression));
  if (isAlone) return { parts: [], ...own };
  return { parts: [], fileName: `${fileName}.zip`, mediaType: 'application/zip' };
}

try {
  post({ kind: 'printed', printed: await print(workerData as PressOrder) });
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  post({ kind: 'refused', reason: error.message });
}
await inbox.return?.();

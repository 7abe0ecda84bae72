import { buffer } from 'node:stream/consumers';
import { setImmediate } from 'node:timers/promises';
import type { LogDocument } from './document.ts';
import { fileNameOf, type Darkroom, type Format, type TextFormat } from './format.ts';
import { figure } from './numbers.ts';

const CHARACTERS_IN_A_CHUNK = 32_000;

/** One file of an export. */
export interface Sheet {
  name: string;
  bytes: Uint8Array;
}

/** A document in one format. Nothing is made until it is asked for, and each is read once. */
export interface Impression {
  chunks: AsyncIterable<Uint8Array>;
  pictureCount: number;
  /** Those that lie beside it. */
  pictures: AsyncIterable<Sheet>;
}

/** The same, with its own file whole. */
export interface Edition extends Omit<Impression, 'chunks'> {
  bytes: Uint8Array;
  /** The posts or messages of a text format. */
  parts: string[];
}

export interface Progress {
  stage: 'reading' | 'drawing' | 'setting' | 'paging';
  done: number;
  of: number;
}

export function progressInWords({ stage, done, of }: Progress): string {
  if (stage === 'setting') return 'Setting the pages…';
  if (stage === 'paging') return `Setting day ${figure(done)} of ${figure(of)}…`;
  return `${stage === 'reading' ? 'Reading day' : 'Preparing picture'} ${figure(done)} of ${figure(of)}…`;
}

/** In one file, a line before each part shows where to cut. */
function* joining(parts: Iterable<string>[], noun: string): Generator<string> {
  if (parts.length === 1) {
    yield* parts[0] ?? [];
    return;
  }
  for (const [index, part] of parts.entries()) {
    const text = `-------- ${noun} ${index + 1} of ${parts.length} --------\n\n${[...part].join('')}`;
    yield `${index > 0 ? '\n' : ''}${text.trimEnd()}\n`;
  }
}

export function joined(parts: string[], { part }: Pick<TextFormat, 'part'>): string {
  return [
    ...joining(
      parts.map((text) => [text]),
      part,
    ),
  ].join('');
}

export function* inChunks(texts: Iterable<string>): Generator<string> {
  let chunk = '';
  for (const text of texts) {
    chunk += text;
    if (chunk.length < CHARACTERS_IN_A_CHUNK) continue;
    yield chunk;
    chunk = '';
  }
  if (chunk) yield chunk;
}

/** Between two chunks, a request to stop can be heard. */
export async function* chunksOf(texts: Iterable<string>): AsyncGenerator<Uint8Array> {
  for (const chunk of inChunks(texts)) {
    yield Buffer.from(chunk);
    await setImmediate();
  }
}

function counting(darkroom: Darkroom, of: number, tell: (progress: Progress) => void): Darkroom {
  let done = 0;
  return {
    async develop(picture, drawingsAs) {
      const bytes = await darkroom.develop(picture, drawingsAs);
      done++;
      tell({ stage: done < of ? 'drawing' : 'setting', done, of });
      // Lets a request to stop be heard.
      await setImmediate();
      return bytes;
    },
  };
}

export function impressionOf(
  document: LogDocument,
  format: Format,
  darkroom: Darkroom,
  tell: (progress: Progress) => void,
): Impression {
  const counted = counting(darkroom, document.pictures.length, tell);
  const drawingsAs = format.kind === 'text' ? format.drawingsAs : null;
  async function* pictures(): AsyncGenerator<Sheet> {
    if (!drawingsAs) return;
    for (const picture of document.pictures) {
      const bytes = await counted.develop(picture, drawingsAs);
      yield { name: fileNameOf(picture, drawingsAs), bytes };
    }
  }
  const beside = { pictureCount: drawingsAs ? document.pictures.length : 0, pictures: pictures() };
  tell({ stage: 'setting', done: 0, of: 0 });
  const chunks =
    format.kind === 'bound'
      ? format.stream(document, counted, (done, of) => tell({ stage: 'paging', done, of }))
      : chunksOf(joining(format.compose(document), format.part));
  return { chunks, ...beside };
}

export async function editionOf(...order: Parameters<typeof impressionOf>): Promise<Edition> {
  const [document, format] = order;
  const { chunks, ...beside } = impressionOf(...order);
  const parts = format.kind === 'text' ? format.write(document) : [];
  return { bytes: await buffer(chunks), parts, ...beside };
}

import { setImmediate } from 'node:timers/promises';
import type { LogDocument } from './document.ts';
import { fileNameOf, type Darkroom, type Format, type TextFormat } from './format.ts';
import { figure } from './numbers.ts';

/** One file of an export. */
export interface Sheet {
  name: string;
  bytes: Uint8Array;
}

/** A document in one format. */
export interface Edition {
  bytes: Uint8Array;
  /** The posts or messages of a text format. */
  parts: string[];
  pictureCount: number;
  /** Those that lie beside it. Each is made only when it is asked for. */
  pictures: AsyncIterable<Sheet>;
}

export interface Progress {
  stage: 'reading' | 'drawing' | 'setting';
  done: number;
  of: number;
}

export function progressInWords({ stage, done, of }: Progress): string {
  if (stage === 'setting') return 'Setting the pages…';
  return `${stage === 'reading' ? 'Reading day' : 'Preparing picture'} ${figure(done)} of ${figure(of)}…`;
}

/** In one file, a line before each part shows where to cut. */
export function joined(parts: string[], { part }: Pick<TextFormat, 'part'>): string {
  if (parts.length === 1) return parts.join('');
  return parts
    .map((text, index) => `-------- ${part} ${index + 1} of ${parts.length} --------\n\n${text}`)
    .map((text) => `${text.trimEnd()}\n`)
    .join('\n');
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

export async function editionOf(
  document: LogDocument,
  format: Format,
  darkroom: Darkroom,
  tell: (progress: Progress) => void,
): Promise<Edition> {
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
  if (format.kind === 'bound') {
    return { bytes: await format.write(document, counted), parts: [], ...beside };
  }
  const parts = format.write(document);
  return { bytes: new TextEncoder().encode(joined(parts, format)), parts, ...beside };
}

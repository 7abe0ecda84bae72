import { buffer } from 'node:stream/consumers';
import type { LogDocument, Picture } from './document.ts';

export type DrawingType = 'svg' | 'png';

/** Turns a document's pictures into the bytes of files. */
export interface Darkroom {
  /** A photograph is always a JPEG, with no metadata. */
  develop: (picture: Picture, drawingsAs: DrawingType) => Promise<Uint8Array>;
}

interface Labelled {
  /** As the share dialog lists it: "Blog post". */
  name: string;
  /** One line on how to post it. */
  advice: string;
  /** With no dot: "md". */
  extension: string;
  mediaType: string;
}

/** Text to paste or to save. Its pictures are files beside it. */
export interface TextFormat extends Labelled {
  kind: 'text';
  /** Null if it has no pictures. */
  drawingsAs: DrawingType | null;
  /** What one of its parts is called: "post", "message". */
  part: string;
  /** One for each post or message, where the destination limits their length. Each is read once. */
  compose: (document: LogDocument) => Iterable<string>[];
  /** The same, with each part whole. */
  write: (document: LogDocument) => string[];
}

/** One file, with its pictures inside it. */
export interface BoundFormat extends Labelled {
  kind: 'bound';
  /** It may tell how many of the days it has set. */
  stream: (
    document: LogDocument,
    darkroom: Darkroom,
    tell?: (done: number, of: number) => void,
  ) => AsyncIterable<Uint8Array>;
  /** The same, whole. */
  write: (document: LogDocument, darkroom: Darkroom) => Promise<Uint8Array>;
}

/** One way of writing a document out. */
export type Format = TextFormat | BoundFormat;

export function textFormat(format: Omit<TextFormat, 'kind' | 'write'>): TextFormat {
  const write: TextFormat['write'] = (document) =>
    format.compose(document).map((part) => [...part].join(''));
  return { kind: 'text', write, ...format };
}

export function boundFormat(format: Omit<BoundFormat, 'kind' | 'write'>): BoundFormat {
  const write: BoundFormat['write'] = (document, darkroom) =>
    buffer(format.stream(document, darkroom));
  return { kind: 'bound', write, ...format };
}

export function fileNameOf({ name, subject }: Picture, drawingsAs: DrawingType): string {
  return `${name}.${subject.kind === 'photograph' ? 'jpg' : drawingsAs}`;
}

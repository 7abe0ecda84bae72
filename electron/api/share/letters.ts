/** What passes between the host and the thread that sets an export. */
import type { BookDay } from '../../diary/book/leaves.ts';
import type { DocumentRequest } from '../../diary/document.ts';
import type { FormatId } from '../../diary/formats/list.ts';
import type { Progress } from '../../diary/press.ts';

export interface PressOrder {
  format: FormatId;
  /** A file to save; or the text of its parts, to copy, at once or as a file that lists them in JSON. */
  into: 'file' | 'parts' | 'list';
  /** With no extension. */
  fileName: string;
  request: Omit<DocumentRequest, 'days'>;
}

/** What was made. The bytes of a file have gone before it. */
export interface Printed {
  fileName: string;
  mediaType: string;
  parts: string[];
}

/** Each answers one letter: days, or null at their end; a photograph; or null, for more bytes. */
export type ToPress = BookDay[] | null | Uint8Array;

export type FromPress =
  | { kind: 'reads' }
  | { kind: 'wants'; photographId: string }
  | { kind: 'progress'; progress: Progress }
  | { kind: 'bytes'; bytes: Uint8Array }
  | { kind: 'printed'; printed: Printed }
  | { kind: 'refused'; reason: string };

import { bookOf, type BookRequest } from './book/book.ts';
import { documentOf, type DocumentRequest } from './document.ts';
import { json } from './formats/json.ts';
import { markdown } from './formats/markdown.ts';

export const EXPORT_FORMATS = ['markdown', 'json'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export interface ExportRequest extends BookRequest, Pick<DocumentRequest, 'name' | 'turns'> {
  format: ExportFormat;
  dice: boolean;
}

export interface Exported {
  text: string;
  /** With no dot: "md". */
  extension: string;
  mediaType: string;
}

/** The log alone, as one text. */
export function exportLog(request: ExportRequest): Exported {
  const { write, extension, mediaType } = { markdown, json }[request.format];
  const { turns } = request;
  const wanted = ({ turn }: { turn: number }): boolean =>
    !turns || (turns.from <= turn && turn <= turns.to);
  const days = bookOf({
    ...request,
    entries: request.entries.filter(wanted),
    notes: request.notes.filter(wanted),
  });
  const text = write(documentOf({ ...request, days, pictures: false })).join('');
  return { text, extension, mediaType };
}

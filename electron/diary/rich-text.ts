import type { Prose } from './prose.ts';

/** A stretch of text in one style. A line feed in it is a line break. */
export interface Run {
  text: string;
  bold?: true;
  italic?: true;
  struck?: true;
  code?: true;
  /** Always http, https or mailto. */
  href?: string;
}

/** Text with its shape, and no markup left in it. The page and every format set out the same. */
export type RichText = RichBlock[];

export type RichBlock =
  | { kind: 'paragraph'; runs: Run[] }
  | { kind: 'heading'; runs: Run[] }
  | { kind: 'quote'; content: RichText }
  /** `start` is the first item's number, or null for bullets. */
  | { kind: 'list'; start: number | null; items: RichText[] }
  | { kind: 'code'; text: string }
  | { kind: 'table'; header: Run[][]; rows: Run[][][] }
  | { kind: 'rule' };

export function richTextOf(markdown: string): RichText {
  return markdown.split(/\n{2,}/).map((text) => ({ kind: 'paragraph', runs: [{ text }] }));
}

export function richProse(prose: Prose): RichText {
  const paragraphs: Run[][] = [[]];
  for (const { text, ship, gap } of prose) {
    if (gap) paragraphs.push([]);
    else paragraphs.at(-1)?.push(ship ? { text, italic: true } : { text });
  }
  return paragraphs.map((runs) => ({ kind: 'paragraph', runs }));
}

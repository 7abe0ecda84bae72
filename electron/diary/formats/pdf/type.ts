import type { ContentText } from 'pdfmake/interfaces';
import { INK } from '../../drawings/ink.ts';
import type { Run } from '../../rich-text.ts';

export const FONT = { text: 'EB Garamond', emoji: 'Noto Emoji' } as const;

/** A4, in points. Times hang in the gutter, to the left of the text. */
export const PAGE = {
  width: 595.28,
  height: 841.89,
  side: 80,
  top: 78,
  bottom: 74,
  gutter: 40,
} as const;
export const MEASURE_PT = PAGE.width - 2 * PAGE.side;
export const RULE_INK = '#b9b19a';

/** Unicode counts figures and a few signs among the emoji, and Garamond has its own of those. */
const EMOJI = /((?:(?![#*\d©®™])\p{Emoji}(?:\u200d|\ufe0f|[\u{e0020}-\u{e007f}])*)+)/u;
/** The typesetter's time grows with the square of a word's length, so a very long one may break. */
const LONG_WORD = /\S{60}(?=\S)/gu;
/** A line break, or as many whole words as come to 500 letters. */
const STRETCH = /\n|[^\n]{1,500}(?:(?<=\s)|(?=\n|$))|[^\n]{1,500}/gu;
const MOST_LETTERS_UNBROKEN = 3000;
const UNPRINTABLE = /(?!\n)[\p{Cc}\p{Cs}]/gu;

/** A PDF falls back on no other font by itself. The odd pieces are emoji. */
export function piecesOf(text: string): { text: string; isEmoji: boolean }[] {
  return text
    .split(EMOJI)
    .map((piece, index) => ({ text: piece, isEmoji: index % 2 === 1 }))
    .filter((piece) => piece.text !== '');
}

function inlinesOfRun({ text, bold, italic, struck, code, href }: Run): ContentText[] {
  const printable = text.replace(UNPRINTABLE, ' ').replace(LONG_WORD, '$&\u200b');
  return piecesOf(printable).map((piece) => {
    const inline: ContentText = { text: piece.text };
    if (piece.isEmoji) inline.font = FONT.emoji;
    if (bold) inline.bold = true;
    if (italic) inline.italics = true;
    if (code) inline.background = '#eee8d7';
    if (href) Object.assign(inline, { link: href, color: INK.own, decoration: 'underline' });
    if (struck) inline.decoration = 'lineThrough';
    return inline;
  });
}

/** It is never empty, since a bookmark needs a line to point to. */
export function inlinesOf(runs: readonly Run[] | string): ContentText[] {
  const inlines = (typeof runs === 'string' ? [{ text: runs }] : runs).flatMap(inlinesOfRun);
  return inlines.length > 0 ? inlines : [{ text: ' ' }];
}

/**
 * A paragraph, parted at its line breaks. The typesetter's time grows with the square of a
 * paragraph's length, so one of nearly a page is parted too.
 */
export function linesOf(runs: readonly Run[]): ContentText[] {
  const lines: Run[][] = [[]];
  let letters = 0;
  for (const run of runs) {
    for (const text of run.text.match(STRETCH) ?? []) {
      if (text === '\n' || letters > MOST_LETTERS_UNBROKEN) {
        lines.push([]);
        letters = 0;
      }
      if (text === '\n') continue;
      lines.at(-1)?.push({ ...run, text });
      letters += text.length;
    }
  }
  return lines.map((line) => ({ text: inlinesOf(line) }));
}

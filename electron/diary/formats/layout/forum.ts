import { textFormat, type TextFormat } from '../../format.ts';
import { markerOf, type RichBlock, type RichText } from '../../rich-text.ts';
import { tableInLines, type Piece } from './pieces.ts';
import { postsOf } from './posts.ts';
import { indented, linkInWords, printable, quietHref, tagged, type Tags } from './runs.ts';

/** A tag's opening bracket, or the colon or semicolon that begins a smiley. */
export const FORUM_MARKS = /\[|[:;](?=[^\s\d/])/g;

/** One dialect of BBCode. */
export interface Forum extends Pick<Tags, 'text' | 'code' | 'struck'> {
  mostCharacters: number;
  /** Of headings, from the title's down. */
  sizes: [number, number, number, number];
  /** Of the dice. Null leaves them as large as the rest. */
  smallSize: number | null;
  quoteTag: string;
  codeBlock: (text: string) => string;
  hasLists: boolean;
  hasTables: boolean;
}

export function tag(name: string, inner: string, option?: string | number): string {
  return `[${name}${option === undefined ? '' : `=${option}`}]${inner}[/${name}]`;
}

function tagsOf({ text, code, struck }: Forum): Tags {
  return {
    text,
    code,
    struck,
    bold: (inner) => tag('b', inner),
    italic: (inner) => tag('i', inner),
    link(inner, href, words) {
      const address = href.replace(/^mailto:/i, '');
      if (address === href) return tag('url', inner, quietHref(href));
      return linkInWords(inner, text(address), words.endsWith(address));
    },
  };
}

function setterFor(forum: Forum): (piece: Piece) => string {
  const tags = tagsOf(forum);

  return ({ role, text, rank }) => {
    const size = role === 'dice' ? forum.smallSize : null;
    const blocks = (inner: RichText, gap = '\n\n'): string => inner.map(blockOf).join(gap);

    function listOf({ start, items }: Extract<RichBlock, { kind: 'list' }>): string {
      const lines = items.map((item) => blocks(item, '\n'));
      // A list's tag can count only from 1.
      if (!forum.hasLists || (start ?? 1) !== 1) {
        return lines.map((line, at) => indented(line, markerOf(start, at))).join('\n');
      }
      return tag('list', `\n${lines.map((line) => `[*]${line}\n`).join('')}`, start ?? undefined);
    }

    function blockOf(block: RichBlock): string {
      switch (block.kind) {
        case 'paragraph': {
          const words = tagged(block.runs, tags);
          return size === null ? words : tag('size', words, size);
        }
        case 'heading':
          return tag('size', tag('b', tagged(block.runs, tags)), forum.sizes[rank - 1]);
        case 'quote':
          return tag(forum.quoteTag, blocks(block.content));
        case 'list':
          return listOf(block);
        case 'code':
          return forum.codeBlock(printable(block.text));
        case 'table': {
          if (!forum.hasTables) return blockOf(tableInLines(block));
          const rows = [block.header, ...block.rows].map((cells, at) =>
            tag('tr', cells.map((cell) => tag(at ? 'td' : 'th', tagged(cell, tags))).join('')),
          );
          return tag('table', `\n${rows.join('\n')}\n`);
        }
        case 'rule':
          return '* * *';
      }
    }

    return blocks(text);
  };
}

export function forumFormat(labels: Pick<TextFormat, 'name' | 'advice'>, forum: Forum): TextFormat {
  const { mostCharacters, hasTables } = forum;
  const destination = { mostCharacters, hasTables, gap: '\n\n', set: setterFor(forum) };
  return textFormat({
    ...labels,
    extension: 'txt',
    mediaType: 'text/plain',
    drawingsAs: 'png',
    part: 'post',
    compose: (document) => postsOf(document, destination),
  });
}

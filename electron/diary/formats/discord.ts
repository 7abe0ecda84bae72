import { textFormat } from '../format.ts';
import { markerOf, type RichBlock, type RichText, type Run } from '../rich-text.ts';
import { markedLines, type Flavour } from './layout/marks.ts';
import { tableInLines, type Piece } from './layout/pieces.ts';
import { messagesOf } from './layout/posts.ts';
import { indented, linkInWords, printable, quietHref, UNSEEN } from './layout/runs.ts';

const MOST_CHARACTERS = 2000;
const LOWEST_RANK = 3;

/** A backslash does not stop a ping, so the name is parted from its sign. */
function silenced(text: string): string {
  return text.replaceAll('@', `@${UNSEEN}`);
}

/** A colon may begin an emoji or a link, and "~~" is heeded even after a backslash. */
function escaped(text: string): string {
  return silenced(text)
    .replace(/[\\`*_~|[\]<>#]/g, '\\$&')
    .replace(/~|[:;](?=[^\s\d]|\d+:)/g, `$&${UNSEEN}`);
}

/** Code has no escapes, and does not hide its marks from emphasis that is around it. */
function code({ text, bold, italic, struck }: Run): string | null {
  return (bold ?? italic ?? struck) || text.includes('`') ? null : `\`${silenced(text)}\``;
}

/** The address is always shown. Angle brackets keep a preview of it from filling the channel. */
function link(inner: string, href: string, words: string): string {
  const mailbox = href.replace(/^mailto:/i, '');
  if (mailbox !== href) return linkInWords(inner, escaped(mailbox), words.endsWith(mailbox));
  const address = quietHref(href).replace(/@(?=everyone|here)/gi, '%40');
  return linkInWords(inner, `<${address}>`, words === href);
}

const FLAVOUR: Flavour = { escaped, code, link, joint: UNSEEN };

function set({ role, text, rank }: Piece): string {
  const blocks = (inner: RichText, isQuoted: boolean, gap = '\n\n'): string =>
    inner
      .map((block) => blockOf(block, isQuoted))
      .filter(Boolean)
      .join(gap);

  function blockOf(block: RichBlock, isQuoted: boolean): string {
    switch (block.kind) {
      case 'paragraph':
        return markedLines(block.runs, FLAVOUR).join('\n');
      case 'heading': {
        const words = markedLines(block.runs, FLAVOUR).join(' ');
        return words && `${'#'.repeat(Math.min(rank, LOWEST_RANK))} ${words}`;
      }
      case 'quote': {
        // Quotations do not nest, and an empty line of one needs its space.
        const inner = blocks(block.content, true);
        return isQuoted || !inner ? inner : indented(inner, '> ', '> ');
      }
      case 'list': {
        // "-#" is small print.
        const bullet = role === 'dice' ? '-#' : '-';
        return block.items
          .map((item, at) =>
            indented(blocks(item, true, '\n') || UNSEEN, markerOf(block.start, at, bullet)),
          )
          .join('\n');
      }
      case 'code':
        return `\`\`\`\n${silenced(printable(block.text)).replaceAll('`', `\`${UNSEEN}`)}\n\`\`\``;
      case 'table':
        return blockOf(tableInLines(block), isQuoted);
      case 'rule':
        return '· · ·';
    }
  }

  return blocks(text, false);
}

export const discord = textFormat({
  name: 'Discord',
  advice: 'Send the messages in order, and attach each picture to the message that names it.',
  extension: 'txt',
  mediaType: 'text/plain',
  drawingsAs: 'png',
  part: 'message',
  compose: (document) =>
    messagesOf(document, { mostCharacters: MOST_CHARACTERS, hasTables: false, gap: '\n\n', set }),
});

import { escapeUTF8 } from 'entities/escape';
import type { RichBlock, RichText, Run } from '../../rich-text.ts';
import { printable, tagged, type Tags } from './runs.ts';

/** Attributes for each kind of element, where there is no style sheet: ` style="…"`. */
export type Dress = Partial<Record<string, string>>;

/** For text or an attribute. WordPress would take "[gallery]" for a shortcode. */
export function escapedHtml(text: string): string {
  return escapeUTF8(printable(text)).replaceAll('[', '&#91;');
}

function lines(text: string): string {
  return escapedHtml(text).replaceAll('\n', '<br>');
}

const TAGS: Tags = {
  text: lines,
  code: (text) => `<code>${lines(text)}</code>`,
  bold: (inner) => `<strong>${inner}</strong>`,
  italic: (inner) => `<em>${inner}</em>`,
  struck: (inner) => `<s>${inner}</s>`,
  link: (inner, href) => `<a href="${escapedHtml(href)}">${inner}</a>`,
};

/** Outside `pre` it has no line feed, of which a blog's editor might make a break. */
export function htmlOf(text: RichText, rank: number, dress: Dress = {}): string {
  const element = (tag: string, inner: string, attributes = ''): string =>
    `<${tag}${attributes}${dress[tag] ?? ''}>${inner}</${tag}>`;
  const blocks = (inner: RichText): string => inner.map(blockOf).join('');
  const row = (tag: string, cells: Run[][]): string =>
    element('tr', cells.map((cell) => element(tag, tagged(cell, TAGS))).join(''));

  function item(content: RichText): string {
    const [first, ...rest] = content;
    const inner = first?.kind === 'paragraph' && tagged(first.runs, TAGS) + blocks(rest);
    return element('li', inner || blocks(content));
  }

  function blockOf(block: RichBlock): string {
    switch (block.kind) {
      case 'paragraph':
        return element('p', tagged(block.runs, TAGS));
      case 'heading':
        return element(`h${rank}`, tagged(block.runs, TAGS));
      case 'quote':
        return element('blockquote', blocks(block.content));
      case 'list': {
        const items = block.items.map(item).join('');
        if (block.start === null) return element('ul', items);
        return element('ol', items, block.start === 1 ? '' : ` start="${block.start}"`);
      }
      case 'code':
        return element('pre', element('code', escapedHtml(block.text)));
      case 'table': {
        const body = block.rows.map((cells) => row('td', cells)).join('');
        return element('table', element('thead', row('th', block.header)) + element('tbody', body));
      }
      case 'rule':
        return '<hr>';
    }
  }

  return blocks(text);
}

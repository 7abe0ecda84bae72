import type { LogDocument } from '../document.ts';
import { fileNameOf, textFormat } from '../format.ts';
import { markerOf, type RichBlock, type RichText, type Run } from '../rich-text.ts';
import { markedLines, type Flavour } from './layout/marks.ts';
import { allPiecesOf, oneLine, type Piece } from './layout/pieces.ts';
import { indented, printable, quietHref } from './layout/runs.ts';
import { descriptionOf, isoDate } from './wording.ts';

const HARD_BREAK = '  \n';
const JOINT = '&#8203;';

/** Older dialects have no backslash escape for the first three. Jekyll would obey a brace. */
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '{': '&#123;' };

/** Obsidian hides what lies between "%%", and highlights what lies between "==". */
function escaped(text: string): string {
  return text
    .replace(/[\\`*_[\]#|~$]|([%=])(?=\1)|(?<=%)%|(?<==)=/g, '\\$&')
    .replace(/[&<>{]/g, (mark) => ENTITIES[mark] ?? mark);
}

/** More backticks than any that the code holds. */
function fenceFor(code: string, least: number): string {
  const held = code.match(/`+/g) ?? [];
  return '`'.repeat(held.reduce((most, { length }) => Math.max(most, length + 1), least));
}

function codeSpan({ text }: Run): string {
  const fence = fenceFor(text, 1);
  return fence.length > 1 ? `${fence} ${text} ${fence}` : fence + text + fence;
}

const PROSE: Flavour = {
  escaped,
  code: codeSpan,
  link: (inner, href) => `[${inner}](${quietHref(href).replace(/[()]|&(?=#?\w+;)/g, '\\$&')})`,
  joint: JOINT,
};

/** A bar ends a cell even within code. */
const CELL: Flavour = { ...PROSE, code: (run) => (run.text.includes('|') ? null : codeSpan(run)) };

function rowOf(cells: readonly Run[][]): string {
  return `| ${cells.map((cell) => markedLines(cell, CELL).join(' ')).join(' | ')} |`;
}

/** Bullets may follow an item's words directly, which keeps the list close. */
function itemOf(item: RichText, rank: number): string {
  const parts = item.map((block, at) => {
    const isClose = block.kind === 'list' && block.start === null;
    return (at === 0 ? '' : isClose ? '\n' : '\n\n') + blockOf(block, rank);
  });
  return parts.join('') || JOINT;
}

function blockOf(block: RichBlock, rank: number): string {
  switch (block.kind) {
    case 'paragraph':
      return markedLines(block.runs, PROSE).join(HARD_BREAK);
    case 'heading':
      return `${'#'.repeat(rank)} ${markedLines(block.runs, PROSE).join(' ')}`;
    case 'quote':
      return blocksOf(block.content, rank)
        .split('\n')
        .map((line) => (line ? `> ${line}` : '>'))
        .join('\n');
    case 'list':
      return block.items
        .map((item, at) => indented(itemOf(item, rank), markerOf(block.start, at, '-')))
        .join('\n');
    case 'code': {
      const fence = fenceFor(block.text, 3);
      return `${fence}\n${printable(block.text)}\n${fence}`;
    }
    case 'table': {
      const rule = `|${' --- |'.repeat(block.header.length)}`;
      return [rowOf(block.header), rule, ...block.rows.map(rowOf)].join('\n');
    }
    case 'rule':
      return '* * *';
  }
}

function blocksOf(text: RichText, rank: number): string {
  return text
    .map((block) => blockOf(block, rank))
    .filter(Boolean)
    .join('\n\n');
}

function set({ text, rank, picture }: Piece): string {
  if (!picture) return blocksOf(text, rank);
  return `![${escaped(oneLine(descriptionOf(picture)))}](${fileNameOf(picture, 'svg')})`;
}

/** A YAML string, with no mark in it for a reader that takes front matter for Markdown. */
function quotedValue(text: string): string {
  const coded = oneLine(text).replace(
    /["\\`*_[\]#|~$%&<>{\ufffe\uffff]/g,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return `"${coded}"`;
}

function frontMatterOf({ title, scenario, view, turns, chapters }: LogDocument): string {
  const days = chapters.flatMap((chapter) => chapter.days);
  const [first, last] = [days[0], days.at(-1)];
  const lines = [
    `title: ${quotedValue(title)}`,
    `scenario: ${quotedValue(scenario.title)}`,
    `view: ${quotedValue(view.name)}`,
    turns && `first_turn: ${turns.from}\nlast_turn: ${turns.to}`,
    first && last && `first_day: ${isoDate(first.at)}\nlast_day: ${isoDate(last.at)}`,
  ];
  return ['---', ...lines.filter(Boolean), '---'].join('\n');
}

function* textOf(document: LogDocument): Generator<string> {
  yield frontMatterOf(document);
  for (const piece of allPiecesOf(document, true)) {
    const text = set(piece);
    if (text) yield `\n\n${text}`;
  }
  yield '\n';
}

export const markdown = textFormat({
  name: 'Markdown',
  advice:
    'Put the text and its pictures in one folder of Obsidian, or of a site built from Markdown.',
  extension: 'md',
  mediaType: 'text/markdown',
  drawingsAs: 'svg',
  part: 'file',
  compose: (document) => [textOf(document)],
});

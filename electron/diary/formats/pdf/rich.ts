import type { Content, CustomTableLayout, TableCell } from 'pdfmake/interfaces';
import { INK } from '../../drawings/ink.ts';
import { markerOf, plainRuns, type RichBlock, type RichText, type Run } from '../../rich-text.ts';
import { linesOf } from './type.ts';

/** Space is only ever put above a thing. Space below one could spill over onto a blank page. */
export const PARAGRAPH_GAP_PT = 5;
/** A table with more columns than this would run off the page, so its rows are set as lines. */
const MOST_COLUMNS = 10;
/** The words of a table with a longer row than this are given equal columns. */
const MOST_LETTERS_ABREAST = 80;
const INDENT_PT = 14;

/** As in a printed book: rules above and below, and under the heads. */
export const RULED: CustomTableLayout = {
  hLineWidth: (line, { table }) => {
    const heads = table.headerRows ?? 0;
    if (line === heads - 1 || line === table.body.length) return 0.6;
    return line === heads ? 0.3 : 0;
  },
  hLineColor: () => INK.muted,
  vLineWidth: () => 0,
  paddingLeft: (column) => (column === 0 ? 0 : 5),
  paddingRight: (column, { table }) => (column === (table.body[0]?.length ?? 0) - 1 ? 0 : 5),
  paddingTop: () => 1.5,
  paddingBottom: () => 1.5,
};

/** A line down the left of some text. */
export function barred(content: Content[], ink: string, abovePt = 0): Content {
  return {
    table: { widths: ['*'], body: [[{ stack: content }]] },
    layout: {
      hLineWidth: () => 0,
      vLineWidth: (line) => (line === 0 ? 1.2 : 0),
      vLineColor: () => ink,
      paddingLeft: () => 9,
      paddingRight: () => 0,
      paddingTop: () => 0,
      paddingBottom: () => 0,
    },
    margin: [0, abovePt, 0, 0],
  };
}

/** A heading goes over the page with whatever follows it. */
export function keptTogether(heads: Content[], [first, ...rest]: Content[]): Content[] {
  if (first === undefined) return heads;
  if (heads.length === 0) return [first, ...rest];
  return [{ stack: [...heads, first], unbreakable: true }, ...rest];
}

function tableOf(header: Run[][], rows: Run[][][], widthPt: number): Content {
  const all = [header, ...rows];
  if (header.length > MOST_COLUMNS) {
    const lines = all.map((row) => row.flatMap((cell) => [...cell, { text: ' · ' }]).slice(0, -1));
    return { stack: lines.flatMap(linesOf), fontSize: 10 };
  }
  const longest = header.map((_, column) =>
    all.reduce((most, row) => Math.max(most, plainRuns(row[column] ?? []).length), 1),
  );
  const isNarrow =
    longest.reduce((total, letters) => total + letters + 3, 0) < MOST_LETTERS_ABREAST;
  const body = all.map((row, line) =>
    row.map((cell): TableCell => ({ stack: linesOf(cell), bold: line === 0 })),
  );
  const widths = header.map(() => (isNarrow ? 'auto' : widthPt / header.length - 10));
  return { table: { headerRows: 1, widths, body }, layout: RULED, fontSize: 10 };
}

/** It is never empty. */
function contentOf(block: RichBlock, widthPt: number): Content[] {
  const inner = (text: RichText): Content[] => richContent(text, widthPt - INDENT_PT);
  switch (block.kind) {
    case 'paragraph':
      return linesOf(block.runs);
    case 'heading':
      return linesOf(block.runs).map((line) => ({ bold: true, fontSize: 12.5, ...line }));
    case 'quote':
      return inner(block.content).map((each) => ({
        stack: [each],
        italics: true,
        margin: [INDENT_PT, 0, 0, 0],
      }));
    case 'list':
      return block.items.map((item, index) => ({
        columns: [
          { text: markerOf(block.start, index).trim(), width: 'auto', noWrap: true },
          { stack: inner(item), width: '*' },
        ],
        columnGap: 5,
      }));
    case 'code':
      return linesOf([{ text: block.text.replaceAll('\t', '    ') }]).map((line) => ({
        fontSize: 10,
        color: INK.muted,
        preserveLeadingSpaces: true,
        ...line,
      }));
    case 'table':
      return [tableOf(block.header, block.rows, widthPt)];
    case 'rule':
      return [{ text: '*   *   *', alignment: 'center', color: INK.muted }];
  }
}

/** In pieces that are small enough to bind to a heading. Its own headings are bound already. */
export function richContent(text: RichText, widthPt: number): Content[] {
  const content: Content[][] = [];
  let head: Content[] = [];
  for (const [index, block] of text.entries()) {
    const [first = ' ', ...rest] = contentOf(block, widthPt);
    const abovePt = index === 0 ? 0 : PARAGRAPH_GAP_PT;
    const set: Content[] = [{ stack: [first], margin: [0, abovePt, 0, 0] }, ...rest];
    const isHead = block.kind === 'heading';
    content.push(isHead ? head : keptTogether(head, set));
    head = isHead ? set : [];
  }
  return text.length > 0 ? [...content.flat(), ...head] : [{ text: ' ' }];
}

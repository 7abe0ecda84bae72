import MarkdownIt, { type Token } from 'markdown-it';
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

type Style = Omit<Run, 'text'>;

const LINK = /^(https?:\/\/|mailto:)\S{1,2000}$/i;
/** A quotation is one level, and a list two. markdown-it drops whatever lies deeper. */
const MOST_LEVELS = 20;
/** A table's short rows are filled out, so a little text can ask for very many cells. */
const MOST_CELLS = 50_000;
const EMPHASES: Record<string, keyof Style | undefined> = {
  strong: 'bold',
  em: 'italic',
  s: 'struck',
};

/** An indented paragraph stays prose, and "[Berlin]: sunk" is not taken for a link's definition. */
function parserWithout(...rules: string[]): InstanceType<typeof MarkdownIt> {
  const parser = new MarkdownIt({ html: false, linkify: true, maxNesting: MOST_LEVELS });
  parser.linkify.set({ fuzzyLink: false, fuzzyEmail: false });
  parser.validateLink = (url) => LINK.test(url);
  return parser.disable(['code', 'reference', ...rules]);
}

const FULL = parserWithout();
const FLAT = parserWithout('blockquote', 'list', 'table');

/** What is too deep or too wide to set out keeps its marks as text, so that no word is lost. */
function tokensOf(markdown: string): Token[] {
  const lines = markdown.split(/[\r\n]/);
  const columns = lines.reduce((most, line) => Math.max(most, line.split('|').length), 1);
  if (columns > 1 && columns * lines.length > MOST_CELLS) return FLAT.parse(markdown, {});
  const tokens = FULL.parse(markdown, {});
  const isTooDeep = tokens.some(({ level }) => level >= MOST_LEVELS - 1);
  return isTooDeep ? FLAT.parse(markdown, {}) : tokens;
}

function isAlike(a: Style, b: Style): boolean {
  return (['bold', 'italic', 'struck', 'code', 'href'] as const).every((key) => a[key] === b[key]);
}

/** Makes one run of any that meet in the same style, and leaves out the empty. */
export function mergedRuns(runs: readonly Run[]): Run[] {
  const merged: Run[] = [];
  for (const run of runs) {
    const last = merged.at(-1);
    if (last && isAlike(last, run)) last.text += run.text;
    else if (run.text) merged.push({ ...run });
  }
  return merged;
}

function runsOf(tokens: readonly Token[]): Run[] {
  const runs: Run[] = [];
  const styles: Style[] = [];
  for (const token of tokens) {
    const { type, tag, nesting, content } = token;
    const style = styles.at(-1);
    const emphasis = EMPHASES[tag];
    if (nesting < 0) styles.pop();
    else if (emphasis) styles.push({ ...style, [emphasis]: true });
    else if (type === 'link_open') styles.push({ ...style, href: String(token.attrGet('href')) });
    else if (type === 'code_inline') runs.push({ text: content, ...style, code: true });
    else if (type === 'image') {
      // As a link, it is fetched only if the reader asks.
      const href = String(token.attrGet('src'));
      runs.push({ text: plainRuns(runsOf(token.children ?? [])) || href, href, ...style });
    } else runs.push({ text: tag === 'br' ? '\n' : content, ...style });
  }
  return mergedRuns(runs);
}

/** A token, with those that it encloses. */
interface Branch {
  token: Token;
  within: Branch[];
}

function treeOf(tokens: readonly Token[]): Branch[] {
  const open: Branch[][] = [[]];
  for (const token of tokens) {
    const within: Branch[] = [];
    if (token.nesting < 0) open.pop();
    else open.at(-1)?.push({ token, within });
    if (token.nesting > 0) open.push(within);
  }
  return open[0] ?? [];
}

function lineOf({ within }: Branch): Run[] {
  return runsOf(within[0]?.token.children ?? []);
}

function blockOf(branch: Branch): RichBlock {
  const { token, within } = branch;
  switch (token.tag) {
    case 'p':
      return { kind: 'paragraph', runs: lineOf(branch) };
    case 'blockquote':
      return { kind: 'quote', content: within.map(blockOf) };
    case 'ul':
    case 'ol': {
      const start = token.tag === 'ol' ? Number(token.attrGet('start') ?? 1) : null;
      return { kind: 'list', start, items: within.map((item) => item.within.map(blockOf)) };
    }
    case 'code':
      return { kind: 'code', text: token.content.replace(/\n$/, '') };
    case 'table': {
      const lines = within.flatMap((part) => part.within);
      const [header = [], ...rows] = lines.map((row) => row.within.map(lineOf));
      return { kind: 'table', header, rows };
    }
    case 'hr':
      return { kind: 'rule' };
    default:
      return { kind: 'heading', runs: lineOf(branch) };
  }
}

/** The player's Markdown. HTML in it is text, and each of his line breaks is kept. */
export function richTextOf(markdown: string): RichText {
  return treeOf(tokensOf(markdown)).map(blockOf);
}

export function richProse(prose: Prose): RichText {
  const paragraphs: Run[][] = [[]];
  for (const { text, ship, gap } of prose) {
    if (gap) paragraphs.push([]);
    else paragraphs.at(-1)?.push(ship ? { text, italic: true } : { text });
  }
  return paragraphs.map((runs) => ({ kind: 'paragraph', runs }));
}

export function plainRuns(runs: readonly Run[]): string {
  return runs.map(({ text }) => text).join('');
}

/** What stands before a list's item: "3. ", or the bullet. */
export function markerOf(start: number | null, index: number, bullet = '•'): string {
  return start === null ? `${bullet} ` : `${start + index}. `;
}

function plainBlock(block: RichBlock): string {
  switch (block.kind) {
    case 'paragraph':
    case 'heading':
      return plainRuns(block.runs);
    case 'quote':
      return plainTextOf(block.content);
    case 'list':
      return block.items
        .map((item, index) => markerOf(block.start, index) + plainTextOf(item, '\n'))
        .join('\n');
    case 'code':
      return block.text;
    case 'table':
      return [block.header, ...block.rows].map((row) => row.map(plainRuns).join(' · ')).join('\n');
    case 'rule':
      return '';
  }
}

/** The words alone, for a search or a spreadsheet's cell. */
export function plainTextOf(text: RichText, betweenBlocks = '\n\n'): string {
  return text.map(plainBlock).filter(Boolean).join(betweenBlocks);
}

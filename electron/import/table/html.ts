/** A web page's tables, lists and paragraphs, as rows of plain cells. Nothing in it is run or fetched. */
import { Parser } from 'htmlparser2';
import { Refusal } from '../../engine/refusal.ts';

const MOST_DEPTH = 1_000;
const MOST_SPANNED = 50;
const MOST_CELLS = 300_000;
const UNSEEN = /^(?:script|style|head|title|template|noscript|svg)$/;
const BLOCK = /^(?:p|div|br|li|h\d|caption|dt|dd|pre|blockquote|section|article|table|[ou]l)$/;
const TOO_MUCH = 'The page holds too much to read: copy just the table.';

export function isHtml(text: string): boolean {
  return /<(?:table|tr|[ou]l|html|body)[\s>]/i.test(text);
}

/** A forum's table has the same tags, in square brackets. */
export function htmlOfBbcode(text: string): string {
  if (!/\[td\]/i.test(text)) return text;
  return text.replaceAll('<', '&lt;').replace(/\[(\/?(?:table|t[rdh]))\]/gi, '<$1>');
}

function spanOf(attribute: string | undefined): number {
  return Math.min(MOST_SPANNED, Math.max(1, Math.trunc(Number(attribute)) || 1));
}

/** A cell that spans rows is repeated in each, as a reader would take it. */
class Page {
  readonly rows: string[][] = [];
  #words = '';
  #cells: string[] | null = null;
  #cell: { across: number; down: number } | null = null;
  #spanning = new Map<number, { text: string; left: number }>();
  /** The next number of each open list, or null where it has bullets. */
  readonly #lists: (number | null)[] = [];
  #prefix = '';
  #unseen = 0;
  #depth = 0;
  #count = 0;

  onopentag(name: string, attributes: Record<string, string | undefined>): void {
    if (++this.#depth > MOST_DEPTH) throw new Refusal(TOO_MUCH);
    if (UNSEEN.test(name)) this.#unseen++;
    // An old page sets its whole text in a table, with the real one inside.
    if (name === 'table' || name === 'tr') this.#endRow();
    if (name === 'table') this.#spanning.clear();
    if (name === 'td' || name === 'th') {
      if (this.#cells) this.#endCell();
      else this.#endLine();
      this.#cells ??= [];
      this.#cell = { across: spanOf(attributes.colspan), down: spanOf(attributes.rowspan) };
    }
    if (BLOCK.test(name)) this.#endLine();
    if (name === 'ol') this.#lists.push(Math.trunc(Number(attributes.start ?? 1)) || 0);
    if (name === 'ul') this.#lists.push(null);
    if (!this.#cell && /^h\d$|^caption$/.test(name)) this.#prefix = '# ';
    if (!this.#cell && name === 'li') this.#beginItem();
  }

  ontext(text: string): void {
    if (this.#unseen === 0) this.#words += text;
  }

  onclosetag(name: string): void {
    this.#depth--;
    if (UNSEEN.test(name)) this.#unseen--;
    if (name === 'td' || name === 'th') this.#endCell();
    if (name === 'tr' || name === 'table') this.#endRow();
    if (name === 'ol' || name === 'ul') this.#lists.pop();
    if (BLOCK.test(name)) this.#endLine();
  }

  onend(): void {
    this.#endRow();
  }

  #beginItem(): void {
    const number = this.#lists.at(-1) ?? null;
    this.#prefix = number === null ? '• ' : `${number}. `;
    if (number !== null) this.#lists[this.#lists.length - 1] = number + 1;
  }

  #takeWords(): string {
    const words = this.#words.replace(/\s+/g, ' ').trim();
    this.#words = '';
    return words;
  }

  #endLine(): void {
    if (this.#cell) {
      this.#words += ' ';
      return;
    }
    const words = this.#takeWords();
    if (words === '') return;
    this.rows.push([this.#prefix + words]);
    this.#prefix = '';
  }

  #fillSpanned(cells: string[]): void {
    for (let above; (above = this.#spanning.get(cells.length));) {
      if (--above.left === 0) this.#spanning.delete(cells.length);
      cells.push(above.text);
      this.#count += 1 + above.text.length / MOST_SPANNED;
    }
  }

  #endCell(): void {
    const [cells, cell] = [this.#cells, this.#cell];
    if (!cells || !cell) return;
    this.#fillSpanned(cells);
    const text = this.#takeWords();
    if (cell.down > 1) this.#spanning.set(cells.length, { text, left: cell.down - 1 });
    cells.push(text, ...new Array<string>(cell.across - 1).fill(''));
    this.#cell = null;
    if ((this.#count += cell.across) > MOST_CELLS) throw new Refusal(TOO_MUCH);
  }

  #endRow(): void {
    this.#endCell();
    if (this.#cells) {
      this.#fillSpanned(this.#cells);
      this.rows.push(this.#cells);
    }
    this.#cells = null;
    this.#endLine();
  }
}

export function cellsOfHtml(html: string): string[][] {
  const page = new Page();
  new Parser(page).end(html);
  return page.rows;
}

export function wordsOfHtml(html: string): string {
  return cellsOfHtml(html)
    .flat()
    .map((line) => line.replace(/^[#•] /, ''))
    .join(' ')
    .normalize('NFC');
}

/**
 * pdfmake lays out a whole book before it writes a page, at about 4 MB a page. This drives the same
 * layout and renderer a galley at a time, and lets go of each page as soon as it is full.
 */
import type { Readable } from 'node:stream';
import type { Content, Style, StyleDictionary } from 'pdfmake/interfaces';
import layoutBuilder, { type LaidPage } from 'pdfmake/js/LayoutBuilder.js';
import renderer from 'pdfmake/js/Renderer.js';
import svgMeasure from 'pdfmake/js/SVGMeasure.js';
import { tableLayouts } from 'pdfmake/js/tableLayouts.js';
import { PAGE } from './type.ts';

const SIZE = { width: PAGE.width, height: PAGE.height, orientation: 'portrait' } as const;
const MARGINS = { left: PAGE.side, top: PAGE.top, right: PAGE.side, bottom: PAGE.bottom };
/** A hair less than the page holds, so that rounding never sends a full page's spacer overleaf. */
const DEEPEST_PT = PAGE.height - PAGE.top - PAGE.bottom - 1e-6;
const SPACER = 'spacer';
/** pdfkit keeps the glyphs of every word that it has set, at about 3 KB a word. */
const MOST_WORDS_KEPT = 2500;

/** pdfmake's open document. */
export interface Pdf extends Readable {
  /** By the name that an `image` gives. One is embedded when it is first laid out. */
  images: Record<string, Uint8Array>;
  /** By family, and then by style. */
  fontCache: Record<string, Record<string, { layoutCache: object }>>;
  _root: { data: { Pages: { data: { Kids: unknown[] } } } };
  end(): void;
}

export interface Furniture {
  header: () => Content;
  footer: (page: number) => Content;
}

export class Compositor {
  /** The page on which each text with an ID began. */
  readonly pageOf = new Map<string, number>();
  /** The number that the next page to be written will bear. */
  page = 1;
  readonly #pdf: Pdf;
  readonly #styles: [StyleDictionary, Style];
  readonly #renderer: { renderPages(pages: LaidPage[]): void };
  /** The page that is not yet full, and how far down it the text has come. */
  #open: { page: LaidPage; y: number } | null = null;

  constructor(pdf: Pdf, styles: StyleDictionary, defaultStyle: Style) {
    this.#pdf = pdf;
    this.#styles = [styles, defaultStyle];
    this.#renderer = new renderer.default(pdf);
  }

  get pagesWritten(): number {
    return this.#pdf._root.data.Pages.data.Kids.length;
  }

  pagesIn(content: Content[]): number {
    return this.#lay(content).pages.length;
  }

  /** Goes on from where the last galley ended. */
  set(galley: Content[], furniture: Furniture): void {
    const open = this.#open;
    const h = Math.min(DEEPEST_PT, (open?.y ?? 0) - PAGE.top);
    const spacer = { type: 'rect', x: 0, y: 0, w: 0, h, id: SPACER } as const;
    const { pages, y } = this.#lay(open ? [{ canvas: [spacer] }, ...galley] : galley);
    const [first] = pages;
    if (open && first) {
      first.items = [...open.page.items, ...first.items.filter(({ item }) => item.id !== SPACER)];
    }
    const last = pages.pop();
    this.#open = last?.items.length ? { page: last, y } : null;
    for (const page of pages) this.#write(page, furniture);
    this.#forgetWords();
  }

  endPage(furniture: Furniture): void {
    if (this.#open) this.#write(this.#open.page, furniture);
    this.#open = null;
  }

  /** Binds the pages that were written last in after so many others. */
  moveLast(count: number, after: number): void {
    const { Kids: pages } = this.#pdf._root.data.Pages.data;
    pages.splice(after, 0, ...pages.splice(-count));
  }

  #forgetWords(): void {
    for (const font of Object.values(this.#pdf.fontCache).flatMap((each) => Object.values(each))) {
      if (Object.keys(font.layoutCache).length <= MOST_WORDS_KEPT) continue;
      font.layoutCache = Object.create(null) as object;
    }
  }

  #lay(content: Content[], ...running: (() => Content)[]): { pages: LaidPage[]; y: number } {
    const builder = new layoutBuilder.default(SIZE, MARGINS, new svgMeasure.default());
    builder.registerTableLayouts(tableLayouts);
    const [header, footer] = running;
    const pages = builder.layoutDocument(
      content,
      this.#pdf,
      ...this.#styles,
      undefined,
      header,
      footer,
    );
    return { pages, y: builder.writer.context().y };
  }

  #write(page: LaidPage, { header, footer }: Furniture): void {
    for (const { item } of page.items) {
      if (item.id !== undefined && !this.pageOf.has(item.id)) this.pageOf.set(item.id, this.page);
    }
    const [margins] = this.#lay([], header, () => footer(this.page)).pages;
    page.items.push(...(margins?.items ?? []));
    this.#renderer.renderPages([page]);
    this.page++;
  }
}

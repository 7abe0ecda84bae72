import { setImmediate } from 'node:timers/promises';
import pdfmake from 'pdfmake';
import type { Content } from 'pdfmake/interfaces';
import { EMOJI, GARAMOND } from '../../darkroom/fonts.ts';
import type { Block, LogDocument } from '../../document.ts';
import { INK } from '../../drawings/ink.ts';
import type { Darkroom } from '../../format.ts';
import { NOTHING_LOGGED } from '../wording.ts';
import {
  contentsOf,
  furnitureOf,
  galleyOf,
  Headings,
  isByMonths,
  listedIn,
  sectionsOf,
  STYLES,
  titlePage,
} from './book.ts';
import { Compositor, type Pdf } from './compositor.ts';
import { checkPhotographs } from './limits.ts';
import { imageNameOf } from './plates.ts';
import { FONT, PAGE } from './type.ts';

const BODY = { font: FONT.text, fontSize: 11.5, color: INK.text };

pdfmake.setUrlAccessPolicy(() => false);
pdfmake.setLocalAccessPolicy(() => false);
pdfmake.setFonts({
  [FONT.text]: GARAMOND,
  [FONT.emoji]: { normal: EMOJI, italics: EMOJI, bold: EMOJI, bolditalics: EMOJI },
});

/** The book with its title page, and open for more. */
async function begun(document: LogDocument): Promise<Pdf> {
  const { title, subtitle } = document;
  // It does not say when it was made, so that the same log always makes the same file.
  const creationDate = new Date(0);
  const book = pdfmake.createPdf({
    version: '1.7',
    info: { title, subject: subtitle, creator: 'Dogger', creationDate },
    displayTitle: true,
    language: 'en-GB',
    pageSize: 'A4',
    pageMargins: [PAGE.side, PAGE.top, PAGE.side, PAGE.bottom],
    defaultStyle: BODY,
    styles: STYLES,
    content: [titlePage(document)],
  });
  return (await book.getStream()) as unknown as Pdf;
}

async function photographsIn(
  blocks: readonly Block[],
  darkroom: Darkroom,
): Promise<Map<string, Uint8Array>> {
  const jpegs = new Map<string, Uint8Array>();
  for (const block of blocks) {
    if (block.kind !== 'picture' || block.picture.subject.kind !== 'photograph') continue;
    jpegs.set(
      imageNameOf(block.picture),
      Buffer.from(await darkroom.develop(block.picture, 'svg')),
    );
  }
  return jpegs;
}

async function* daysSet(
  document: LogDocument,
  darkroom: Darkroom,
  pdf: Pdf,
  compositor: Compositor,
): AsyncGenerator<void> {
  const headings = new Headings(isByMonths(document));
  let photographBytes = 0;
  for (const { titles, days, furniture } of sectionsOf(document)) {
    compositor.set(
      titles.map((title) => headings.of(...title)),
      furniture,
    );
    for (const { heading, blocks } of days) {
      const jpegs = await photographsIn(blocks, darkroom);
      for (const { length } of jpegs.values()) checkPhotographs((photographBytes += length));
      pdf.images = Object.fromEntries(jpegs);
      compositor.set(galleyOf(heading, blocks, headings), furniture);
      yield;
    }
    compositor.endPage(furniture);
  }
}

/** The contents need every page's number, so they are set last, and bound in after the title. */
export async function* printed(
  document: LogDocument,
  darkroom: Darkroom,
  tell?: (done: number, of: number) => void,
): AsyncGenerator<Uint8Array> {
  const pdf = await begun(document);
  const compositor = new Compositor(pdf, STYLES, BODY);
  const titlePages = compositor.pagesWritten;
  const listed = listedIn(document);
  const contents = (): Content[] =>
    listed.length > 0 ? contentsOf(listed, compositor.pageOf) : [{ text: NOTHING_LOGGED }];
  const contentsPages = compositor.pagesIn(contents());

  compositor.page = titlePages + contentsPages + 1;
  const of = document.chapters.flatMap(({ days }) => days).length;
  const days = daysSet(document, darkroom, pdf, compositor);
  for (let done = 1; !(await days.next()).done; done++) {
    tell?.(done, of);
    const bytes = pdf.read() as Uint8Array | null;
    if (bytes) yield bytes;
    await setImmediate();
  }

  compositor.page = titlePages + 1;
  const furniture = furnitureOf(document.title);
  compositor.set(contents(), furniture);
  compositor.endPage(furniture);
  compositor.moveLast(contentsPages, titlePages);
  pdf.end();
  yield* pdf;
}

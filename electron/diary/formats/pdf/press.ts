import pdfmake from 'pdfmake';
import { EMOJI, GARAMOND } from '../../darkroom/fonts.ts';
import type { LogDocument } from '../../document.ts';
import { INK } from '../../drawings/ink.ts';
import type { Darkroom } from '../../format.ts';
import { bookOf, STYLES } from './book.ts';
import { photographsOf } from './plates.ts';
import { FONT, PAGE } from './type.ts';

pdfmake.setUrlAccessPolicy(() => false);
pdfmake.setLocalAccessPolicy(() => false);
pdfmake.setFonts({
  [FONT.text]: GARAMOND,
  [FONT.emoji]: { normal: EMOJI, italics: EMOJI, bold: EMOJI, bolditalics: EMOJI },
});

export async function printed(document: LogDocument, darkroom: Darkroom): Promise<Uint8Array> {
  const { title, subtitle, pictures } = document;
  const photographs = await photographsOf(pictures, darkroom);
  // It does not say when it was made, so that the same log always makes the same file.
  const creationDate = new Date(0);
  const book = pdfmake.createPdf({
    version: '1.7',
    info: { title, subject: subtitle, creator: 'Dogger', creationDate },
    displayTitle: true,
    language: 'en-GB',
    pageSize: 'A4',
    pageMargins: [PAGE.side, PAGE.top, PAGE.side, PAGE.bottom],
    defaultStyle: { font: FONT.text, fontSize: 11.5, color: INK.text },
    styles: STYLES,
    content: bookOf(document, photographs),
  });
  return book.getBuffer();
}

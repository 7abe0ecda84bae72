import { textFormat } from '../format.ts';
import { plainTextOf } from '../rich-text.ts';
import { htmlOf, type Dress } from './layout/elements.ts';
import { paragraph, type Piece } from './layout/pieces.ts';
import { postsOf } from './layout/posts.ts';

/** 300 KB at the very most, since UTF-8 spends no more than three bytes on each. */
const MOST_CHARACTERS = 100_000;

/** Many themes leave a table bare. This grey shows on light and on dark. */
const CELL = ' style="padding:2px 12px 2px 0;text-align:left;border-bottom:1px solid #999"';
const BODY: Dress = {
  table: ' style="border-collapse:collapse;font-size:90%"',
  th: CELL,
  td: CELL,
};
const CENTRED: Dress = { p: ' style="text-align:center"' };
const DRESS: Partial<Record<Piece['role'], Dress>> = {
  dice: { ul: ' style="font-size:85%"' },
  picture: CENTRED,
  caption: CENTRED,
};

function set({ role, text, rank }: Piece): string {
  // The page's one first-level heading is the post's title, which the theme sets.
  if (role === 'title') return htmlOf([paragraph({ text: plainTextOf(text), bold: true })], rank);
  return htmlOf(text, rank, DRESS[role] ?? BODY);
}

export const blog = textFormat({
  name: 'Blog post',
  advice:
    'Paste it into Blogger’s HTML view or WordPress’s code editor, then upload each picture in place of its numbered line.',
  extension: 'html',
  mediaType: 'text/html',
  drawingsAs: 'png',
  part: 'post',
  compose: (document) =>
    postsOf(document, { mostCharacters: MOST_CHARACTERS, hasTables: true, gap: '\n', set }),
});

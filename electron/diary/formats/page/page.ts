import { createHash } from 'node:crypto';
import { imageSize } from 'image-size';
import styles from '../../../../assets/log-page/page.css?inline';
import stepper from '../../../../assets/log-page/stepper.js?raw';
import { isEarlier } from '../../../engine/campaign/writing.ts';
import type { Block, LogDocument, Picture } from '../../document.ts';
import { drawingOf, steppedDrawingOf } from '../../drawings/drawing.ts';
import { markupOf } from '../../drawings/svg.ts';
import type { Drawing } from '../../drawings/types.ts';
import type { Darkroom } from '../../format.ts';
import { inChunks } from '../../press.ts';
import { stowed } from '../../stowing.ts';
import { escapedHtml, htmlOf } from '../layout/elements.ts';
import { dayRankOf, headingOf, mastheadOf, piecesOfBlock, type Piece } from '../layout/pieces.ts';
import { descriptionOf, isoTime, NOTHING_LOGGED, zoneInWords } from '../wording.ts';
import { chapterAnchor, contentsOf, dayAnchor } from './contents.ts';
import { fontsFor } from './fonts.ts';

/** The page fetches nothing, and runs only its own script. */
const POLICY = [
  "default-src 'none'",
  'img-src data:',
  'font-src data:',
  "style-src 'unsafe-inline'",
  `script-src 'sha256-${createHash('sha256').update(stepper).digest('base64')}'`,
].join('; ');

/** Markup, or the place of a photograph, which is fetched only as it is written out. */
type Part = string | Picture;

function set({ role, text, rank }: Piece): string {
  const html = htmlOf(text, rank);
  return role === 'dice' ? `<div class="dice">${html}</div>` : html;
}

function* drawn({ root }: Drawing, description: string): Generator<string> {
  yield `<div role="img" aria-label="${escapedHtml(description)}">`;
  yield* markupOf(root);
  yield '</div>';
}

async function imageOf(picture: Picture, darkroom: Darkroom): Promise<string> {
  const jpeg = await darkroom.develop(picture, 'png');
  const { width, height } = imageSize(jpeg);
  const source = `data:image/jpeg;base64,${Buffer.from(jpeg).toString('base64')}`;
  return `<img alt="${escapedHtml(descriptionOf(picture))}" width="${width}" height="${height}" src="${source}">`;
}

/** The one chart that steps stands for those of the days, each of which would repeat the coast. */
function isDayChart(block: Block): boolean {
  return block.kind === 'picture' && block.picture.subject.kind === 'chart';
}

function passageOf(block: Block, dayRank: number): Part[] {
  if (block.kind !== 'picture') {
    const html = piecesOfBlock(block, { dayRank, hasTables: true }).map(set).join('');
    return [
      `<div class="${isEarlier(block) ? 'event' : block.kind}" data-turn="${block.turn}">${html}</div>\n`,
    ];
  }
  const { picture } = block;
  const { caption, subject } = picture;
  const under = caption.trim() && `<figcaption>${escapedHtml(caption)}</figcaption>`;
  const image =
    subject.kind === 'photograph'
      ? picture
      : [...drawn(drawingOf(subject), descriptionOf(picture))].join('');
  return [`<figure data-turn="${block.turn}">`, image, `${under}</figure>\n`];
}

function* logOf(document: LogDocument): Generator<Part[]> {
  if (document.chapters.length === 0) yield [`<p>${NOTHING_LOGGED}</p>\n`];
  const dayRank = dayRankOf(document);
  for (const [index, { title, days }] of document.chapters.entries()) {
    yield title === null
      ? ['<section>\n']
      : [
          `<section class="chapter" id="${chapterAnchor(index)}">\n${set(headingOf('chapter', title, 2))}\n`,
        ];
    for (const day of days) {
      yield [
        `<section class="day" id="${dayAnchor(index, day)}">\n`,
        `${set(headingOf('day', day.heading, dayRank))}\n`,
        ...day.blocks.flatMap((block) => (isDayChart(block) ? [] : passageOf(block, dayRank))),
        '</section>\n',
      ];
    }
    yield ['</section>\n'];
  }
}

/** The slider's first notch is the whole chart. With no script, that is what shows. */
function* chartOf({ chart, backdrop, chapters, began }: LogDocument): Generator<string> {
  const turns = new Set([...chart.legs, ...chart.marks].map(({ turn }) => turn));
  if (turns.size === 0) return;
  let hasWords = false;
  for (const { blocks } of chapters.flatMap(({ days }) => days)) {
    hasWords ||= !blocks.every(isDayChart);
    for (const { turn } of blocks) turns.add(turn);
  }
  if (!hasWords) return;
  const inOrder = [...turns].map((turn) => Math.max(1, turn)).sort((a, b) => a - b);
  const [whole, last] = [(inOrder[0] ?? 1) - 1, inOrder.at(-1) ?? 1];
  yield `<aside id="chart" aria-label="Chart" data-began="${isoTime(began)}">\n`;
  yield* drawn(steppedDrawingOf(chart, backdrop), 'The track chart');
  yield `
<div class="steps" hidden><button type="button" aria-keyshortcuts="ArrowLeft">← Back</button>
<input type="range" aria-label="Turn" min="${whole}" max="${last}" value="${whole}">
<button type="button" aria-keyshortcuts="ArrowRight">Next →</button>
<div class="when"></div></div></aside>`;
}

function* markupIn(body: (() => Part[])[]): Generator<string> {
  for (const parts of body) yield* parts().filter((part) => typeof part === 'string');
}

/** The head has the type that the body needs, so the body is made first, and stowed. */
export async function* pageOf(
  document: LogDocument,
  darkroom: Darkroom,
): AsyncGenerator<Uint8Array> {
  const chart = Array.from(inChunks(chartOf(document)), (chunk) => stowed([chunk]));
  const body: (() => Part[])[] = [
    () => [`<header>${mastheadOf(document).map(set).join('')}</header>\n`],
    ...chart,
    () => [`\n<main>${contentsOf(document.chapters)}\n`],
    ...Array.from(logOf(document), stowed),
    () => [`</main><footer>Kept with Dogger. ${zoneInWords(document.zoneHours)}</footer>\n`],
  ];
  const head = `<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapedHtml(document.title)}</title>
<style>${fontsFor(markupIn(body))}\n${styles}</style></head><body>`;
  yield Buffer.from(`${head}\n`);
  for (const parts of body) {
    let markup = '';
    for (const part of parts()) {
      if (typeof part === 'string') markup += part;
      else {
        yield Buffer.from(markup + (await imageOf(part, darkroom)));
        markup = '';
      }
    }
    yield Buffer.from(markup);
  }
  yield Buffer.from(`${chart.length > 0 ? `<script>${stepper}</script>` : ''}</body></html>\n`);
}

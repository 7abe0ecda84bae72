import { createHash } from 'node:crypto';
import { imageSize } from 'image-size';
import styles from '../../../../assets/log-page/page.css?inline';
import stepper from '../../../../assets/log-page/stepper.js?raw';
import { isEarlier } from '../../../engine/campaign/writing.ts';
import type { Block, LogDocument, Picture } from '../../document.ts';
import { drawingOf, steppedDrawingOf } from '../../drawings/drawing.ts';
import { svgOf } from '../../drawings/svg.ts';
import type { Drawing } from '../../drawings/types.ts';
import type { Darkroom } from '../../format.ts';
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

function set({ role, text, rank }: Piece): string {
  const html = htmlOf(text, rank);
  return role === 'dice' ? `<div class="dice">${html}</div>` : html;
}

function drawn(drawing: Drawing, description: string): string {
  return `<div role="img" aria-label="${escapedHtml(description)}">${svgOf(drawing)}</div>`;
}

async function imageOf(picture: Picture, darkroom: Darkroom): Promise<string> {
  const { subject } = picture;
  if (subject.kind !== 'photograph') return drawn(drawingOf(subject), descriptionOf(picture));
  const jpeg = await darkroom.develop(picture, 'png');
  const { width, height } = imageSize(jpeg);
  const source = `data:image/jpeg;base64,${Buffer.from(jpeg).toString('base64')}`;
  return `<img alt="${escapedHtml(descriptionOf(picture))}" width="${width}" height="${height}" src="${source}">`;
}

/** The one chart that steps stands for those of the days, each of which would repeat the coast. */
function isDayChart(block: Block): boolean {
  return block.kind === 'picture' && block.picture.subject.kind === 'chart';
}

async function passageOf(block: Block, dayRank: number, darkroom: Darkroom): Promise<string> {
  if (block.kind !== 'picture') {
    const html = piecesOfBlock(block, { dayRank, hasTables: true }).map(set).join('');
    return `<div class="${isEarlier(block) ? 'event' : block.kind}" data-turn="${block.turn}">${html}</div>`;
  }
  const { caption } = block.picture;
  const under = caption.trim() && `<figcaption>${escapedHtml(caption)}</figcaption>`;
  return `<figure data-turn="${block.turn}">${await imageOf(block.picture, darkroom)}${under}</figure>`;
}

async function logOf(document: LogDocument, darkroom: Darkroom): Promise<string[]> {
  if (document.chapters.length === 0) return [`<p>${NOTHING_LOGGED}</p>`];
  const dayRank = dayRankOf(document);
  const parts: string[] = [];
  for (const [index, { title, days }] of document.chapters.entries()) {
    parts.push(
      title === null ? '<section>' : `<section class="chapter" id="${chapterAnchor(index)}">`,
    );
    if (title !== null) parts.push(set(headingOf('chapter', title, 2)));
    for (const day of days) {
      parts.push(`<section class="day" id="${dayAnchor(index, day)}">`);
      parts.push(set(headingOf('day', day.heading, dayRank)));
      for (const block of day.blocks) {
        if (!isDayChart(block)) parts.push(await passageOf(block, dayRank, darkroom));
      }
      parts.push('</section>');
    }
    parts.push('</section>');
  }
  return parts;
}

/** The slider's first notch is the whole chart. With no script, that is what shows. */
function chartOf({ chart, backdrop, chapters, began }: LogDocument): string {
  const plotted = [...chart.legs, ...chart.marks];
  const blocks = chapters.flatMap(({ days }) => days.flatMap((day) => day.blocks));
  if (plotted.length === 0 || blocks.every(isDayChart)) return '';
  const turns = [...plotted, ...blocks].map(({ turn }) => Math.max(1, turn)).sort((a, b) => a - b);
  const [whole, last] = [(turns[0] ?? 1) - 1, turns.at(-1) ?? 1];
  return `<aside id="chart" aria-label="Chart" data-began="${isoTime(began)}">
${drawn(steppedDrawingOf(chart, backdrop), 'The track chart')}
<div class="steps" hidden><button type="button" aria-keyshortcuts="ArrowLeft">← Back</button>
<input type="range" aria-label="Turn" min="${whole}" max="${last}" value="${whole}">
<button type="button" aria-keyshortcuts="ArrowRight">Next →</button>
<div class="when"></div></div></aside>`;
}

export async function pageOf(document: LogDocument, darkroom: Darkroom): Promise<Uint8Array> {
  const chart = chartOf(document);
  const body = [
    `<header>${mastheadOf(document).map(set).join('')}</header>`,
    chart,
    `<main>${contentsOf(document.chapters)}`,
    ...(await logOf(document, darkroom)),
    `</main><footer>Kept with Dogger. ${zoneInWords(document.zoneHours)}</footer>`,
  ];
  const head = `<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapedHtml(document.title)}</title>
<style>${fontsFor(body)}\n${styles}</style></head><body>`;
  const foot = `${chart && `<script>${stepper}</script>`}</body></html>`;
  // Years of photographs could outgrow the longest string.
  return Buffer.concat([head, ...body, foot].map((part) => Buffer.from(`${part}\n`)));
}

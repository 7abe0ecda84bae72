import { format } from 'date-fns';
import { DAY, dateOf } from '../../engine/clock.ts';
import { clamp, type Point } from '../../engine/plane.ts';
import { timeOfDay } from '../numbers.ts';
import { boxAround, boxAt, middleOf, type Box } from './box.ts';
import {
  arrowsOf,
  keyOfTracks,
  LONGEST_TIMED_MIN,
  nameOf,
  pointsOf,
  timesOf,
  tracksOf,
  type Layer,
  type Track,
} from './chart-tracks.ts';
import { coastShapes, surveyed } from './coast.ts';
import { Frame } from './frame.ts';
import { INK, lineThrough, shape } from './ink.ts';
import { brief, haloed, Lettering } from './lettering.ts';
import { drawnWith } from './pens.ts';
import { gridShapes, portDots, portNames, seaNames, squareNames } from './place-names.ts';
import { drawingFrom, scaleBar, sheetFor } from './plate.ts';
import { datesOf } from './sailed.ts';
import { keyOfSign, SIGN_STYLES, signAt } from './signs.ts';
import { SIGNS, type Drawing, type Mark, type Shape, type TrackChart } from './types.ts';

/** In pixels to the mile. The first shows 190 miles from side to side, and the last the whole sea. */
const SCALES = [3.2, 2.6, 2.1, 1.75, 1.45, 1.2, 1, 0.85, 0.72, 0.64, 0.58];
/** Room for labels beyond the outermost tracks. */
const ELBOW_ROOM_PX = { across: 70, down: 24 };
const GRADUATION_NM = 10;
const MOST_LABELS = 22;
const MOST_SIGNS = 120;

function frameFor(points: readonly Point[], sheet: Box): Frame {
  const { columns, rows, squareNm } = surveyed();
  const sea = { left: 0, top: 0, right: columns * squareNm, bottom: rows * squareNm };
  const box = points.length > 0 ? boxAround(points) : sea;
  const [widthPx, heightPx] = [sheet.right - sheet.left, sheet.bottom - sheet.top];
  const fits = (scale: number): boolean =>
    sea.bottom * scale <= heightPx ||
    ((box.right - box.left) * scale + 2 * ELBOW_ROOM_PX.across <= widthPx &&
      (box.bottom - box.top) * scale + 2 * ELBOW_ROOM_PX.down <= heightPx);
  const pxPerNm = SCALES.find(fits) ?? Math.min(...SCALES);
  const onChart = (wanted: number, sheetPx: number, chartNm: number): number => {
    const halfNm = Math.min(chartNm, sheetPx / pxPerNm) / 2;
    return clamp(wanted, halfNm, chartNm - halfNm);
  };
  const { x, y } = middleOf(box);
  const middle = { x: onChart(x, widthPx, sea.right), y: onChart(y, heightPx, sea.bottom) };
  return new Frame(sheet, middle, pxPerNm);
}

/** The weightiest first. A chart of many weeks leaves out passing ships and rumours. */
function marksOf({ from, to, marks }: TrackChart, stepped: boolean): Mark[] {
  const isBrief = stepped || to - from <= LONGEST_TIMED_MIN;
  return marks
    .filter(({ sign }) => isBrief || (sign !== 'event' && sign !== 'report'))
    .sort((a, b) => SIGNS.indexOf(a.sign) - SIGNS.indexOf(b.sign));
}

function labelOf(mark: Mark, chart: TrackChart, frame: Frame, lettering: Lettering): Shape[] {
  const { at, sign, own, label, position } = mark;
  const text =
    chart.to - chart.from <= DAY
      ? `${timeOfDay(at)} ${brief(label)}`
      : `${brief(label)}, ${format(dateOf(at), 'd MMM')}`;
  const bold = sign === 'battle';
  const words = { text, sizePx: bold ? 13.5 : 12.5, ink: own ? INK.text : INK.enemy, bold };
  return lettering.beside(frame.px(position), words, { gapPx: SIGN_STYLES[sign].sizePx / 2 + 3 });
}

/** A leg that has been sailed before adds nothing to the picture, but it is a step of its own. */
function linesOf(track: Track, frame: Frame, lettering: Lettering, stepped: boolean): Layer[] {
  const stretches = stepped ? track.passages.flat().map((leg) => [leg]) : track.passages;
  const lines = stretches.map((legs) => {
    const parts = frame.parts(pointsOf(legs));
    for (const part of parts) lettering.avoid(part);
    return { turn: legs[0]?.turn ?? 0, d: parts.map(lineThrough).join('') };
  });
  if (stepped) return lines.map(({ turn, d }) => ({ turn, shapes: drawnWith(d, track.pen) }));
  const whole = [...new Set(lines.map(({ d }) => d))].join('');
  return [{ turn: 0, shapes: drawnWith(whole, track.pen) }];
}

function byTurns(layers: readonly Layer[]): Shape[] {
  const turns = new Map<number, Shape[]>();
  for (const { turn, shapes } of layers) {
    if (shapes.length > 0) turns.set(turn, [...(turns.get(turn) ?? []), ...shapes]);
  }
  return [...turns]
    .sort(([a], [b]) => a - b)
    .map(([turn, shapes]) => shape('g', { 'data-turn': turn }, shapes));
}

/** If it is `stepped`, all that belongs to a turn lies in groups that have its `data-turn`. */
export function chartDrawing(chart: TrackChart, stepped: boolean): Drawing {
  const tracks = tracksOf(chart);
  const principals = tracks.filter(({ principal }) => principal);
  const marks = marksOf(chart, stepped);
  const signs = SIGNS.filter((sign) => marks.some((mark) => mark.sign === sign));
  const key = [...keyOfTracks(tracks), ...signs.map(keyOfSign)];
  const sheet = sheetFor(key);
  const framed = [
    ...(stepped ? tracks : principals).flatMap(({ passages }) => passages.flatMap(pointsOf)),
    ...marks.map(({ position }) => position),
  ];
  const frame = frameFor(framed, sheet);
  const lettering = new Lettering(sheet);
  const laid = (layers: readonly Layer[]): Shape[] =>
    stepped ? byTurns(layers) : layers.flatMap(({ shapes }) => shapes);

  // Each thing below takes its room in turn, so the order is that of their importance.
  const lines = tracks.toReversed().flatMap((track) => linesOf(track, frame, lettering, stepped));
  const shown = marks
    .filter(({ position, sign }) => {
      const box = boxAt(frame.px(position), SIGN_STYLES[sign].sizePx);
      const isClear = lettering.isFree(boxAt(frame.px(position), 3));
      if (isClear) lettering.reserve(box);
      return isClear;
    })
    .slice(0, stepped ? undefined : MOST_SIGNS);
  const scale = scaleBar({ lettering, sheet }, frame.pxPerUnit, (nm) => `${nm} nautical miles`);
  const timed = chart.to - chart.from <= LONGEST_TIMED_MIN ? principals : [];
  const arrows = timed.flatMap((track) => arrowsOf(track, frame, lettering));
  const labelled = (wanted: readonly Mark[]): Layer[] =>
    wanted.map((mark) => ({ turn: mark.turn, shapes: labelOf(mark, chart, frame, lettering) }));
  const worded = shown.slice(0, MOST_LABELS);
  const battles = labelled(worded.filter(({ sign }) => sign === 'battle'));
  const names = timed.flatMap((track) => nameOf(track, frame, lettering));
  const ports = portNames(frame, lettering);
  const events = labelled(worded.filter(({ sign }) => sign !== 'battle'));
  const times = timed.map((track) => timesOf(track, chart, { frame, lettering }));
  const lesser = tracks
    .filter(({ principal }) => !principal && timed.length > 0)
    .flatMap((track) => nameOf(track, frame, lettering));
  const signed = (stepped ? marks : shown)
    .map(({ turn, position, sign }) => ({ turn, shapes: [signAt(frame.px(position), sign)] }))
    .reverse();
  const labels = [...battles, ...names, ...events, ...lesser];

  return drawingFrom({
    title: 'Track chart',
    dates: datesOf(chart),
    key,
    graduation: { stepPx: GRADUATION_NM * frame.pxPerUnit, origin: frame.origin },
    sheet: [
      ...coastShapes(frame),
      ...gridShapes(frame),
      ...seaNames(frame, lettering),
      ...squareNames(frame, lettering),
      ...laid(lines),
      ...portDots(frame),
      ...laid([...arrows, ...times.flatMap(({ dots }) => dots), ...signed]),
      haloed([...ports, ...laid([...labels, ...times.flatMap((each) => each.labels)])]),
      ...scale,
    ],
  });
}

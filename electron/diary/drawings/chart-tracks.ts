import { format } from 'date-fns';
import { DAY, HOUR, WATCH, dateOf, type Minute } from '../../engine/clock.ts';
import { bearingDeg, between, distance, legsOf, lengthOf, type Point } from '../../engine/plane.ts';
import { timeOfDay } from '../numbers.ts';
import { boxAt } from './box.ts';
import type { Frame } from './frame.ts';
import { inkOf } from './ink.ts';
import { brief, type Lettering } from './lettering.ts';
import { keyOfPen, type Pen } from './pens.ts';
import type { KeyEntry } from './plate.ts';
import { arrowAt, dotAt } from './signs.ts';
import type { Leg, Shape, TrackChart } from './types.ts';
import { voyagesOf, type Voyage } from './voyages.ts';

/** A voyage as it is drawn. A principal one is bold, named and timed. */
export interface Track extends Voyage {
  pen: Pen;
  principal: boolean;
}

/** Shapes that appear together as a chart steps through the turns. */
export interface Layer {
  turn: number;
  shapes: Shape[];
}

const DASHES = ['', '7 3', '1.6 2.4', '9 2.5 1.6 2.5'];
/** A force that ranged less than this share of the furthest is only background. */
const PRINCIPAL_SHARE = 0.3;
/** On a longer chart the tracks lie over each other, and only the pattern of them can be shown. */
export const LONGEST_TIMED_MIN = 12 * DAY;
const ARROW_EVERY_PX = 120;
const LEAST_ARROWED_PX = 16;
const TIMES_APART_PX = 32;
const MOST_KEY_LETTERS = 24;

export function tracksOf({ from, to, legs }: TrackChart): Track[] {
  const voyages = voyagesOf(legs);
  const crowded = to - from > LONGEST_TIMED_MIN;
  const bothSides = voyages.some(({ own }) => !own);
  const most = DASHES.length - Number(bothSides);
  const leastNm = (voyages[0]?.spanNm ?? 0) * PRINCIPAL_SHARE;
  return voyages.map((voyage) => {
    const { own, spanNm } = voyage;
    const rank = voyages.filter((other) => other.own === own).indexOf(voyage);
    const principal = !crowded && rank < most && (rank === 0 || spanNm >= leastNm);
    const pen: Pen = principal
      ? { own, widthPx: 1.7, dashes: DASHES[rank] ?? '', hollow: !own }
      : { own, widthPx: 0.7, dashes: own ? '' : '3 1.5', opacity: crowded ? 0.5 : 0.65 };
    return { pen, principal, ...voyage };
  });
}

export function keyOfTracks(tracks: readonly Track[]): KeyEntry[] {
  const bothSides = tracks.some(({ own }) => !own);
  return [true, false].flatMap((own) => {
    const ofSide = tracks.filter((track) => track.own === own);
    const lesser = ofSide.filter(({ principal }) => !principal);
    const [first] = lesser;
    const named = ofSide.filter(({ principal }) => principal || lesser.length === 1);
    const entries = named.map(({ pen, force, side }) =>
      keyOfPen(pen, brief(force ?? side, MOST_KEY_LETTERS), force !== null),
    );
    if (!first || lesser.length === 1) return entries;
    const side = brief(first.side, MOST_KEY_LETTERS);
    const some = bothSides ? `Others (${side})` : 'Other forces';
    const others = entries.length > 0 ? some : `Tracks (${side})`;
    return [...entries, keyOfPen(first.pen, others)];
  });
}

export function pointsOf(passage: readonly Leg[]): Point[] {
  return passage.flatMap(({ points }) => points);
}

function halfWayAlong(line: readonly Point[]): { at: Point; courseDeg: number } | null {
  let leftPx = lengthOf(line) / 2;
  for (const [from, to] of legsOf(line)) {
    const lengthPx = distance(from, to);
    if (lengthPx > leftPx) {
      return { at: between(from, to, leftPx / lengthPx), courseDeg: bearingDeg(from, to) };
    }
    leftPx -= lengthPx;
  }
  return null;
}

export function arrowsOf(track: Track, frame: Frame, lettering: Lettering): Layer[] {
  return track.passages.flatMap((passage) => {
    let sincePx = ARROW_EVERY_PX;
    return passage.flatMap(({ turn, points }) => {
      const line = points.map(frame.px);
      sincePx += lengthOf(line);
      const half = sincePx >= ARROW_EVERY_PX + LEAST_ARROWED_PX ? halfWayAlong(line) : null;
      if (!half || !lettering.take(boxAt(half.at, 9))) return [];
      sincePx = 0;
      return [{ turn, shapes: [arrowAt(half.at, half.courseDeg, inkOf(track))] }];
    });
  });
}

/** It goes where the track ends, or as near to that as there is room. */
export function nameOf(track: Track, frame: Frame, lettering: Lettering): Layer[] {
  if (track.force === null) return [];
  const { principal } = track;
  const text = brief(track.force);
  const words = { text, ink: inkOf(track), italic: true, sizePx: principal ? 14.5 : 12 };
  const legs = track.passages.flat().reverse();
  const furthest = legs.filter((_, back) => back % Math.ceil(legs.length / 8) === 0);
  for (const { turn, points } of furthest) {
    const end = points.at(-1);
    const label = { bold: principal, ...words };
    const shapes = end ? lettering.beside(frame.px(end), label, { gapPx: 8, tied: principal }) : [];
    if (shapes.length > 0) return [{ turn, shapes }];
  }
  return [];
}

/** Each watch of one day, each noon and midnight of a few, and each noon of more. */
function timeInWords(at: Minute, { from, to }: TrackChart): string | null {
  if (to - from <= DAY) return at % WATCH === 0 ? (at === to ? '24:00' : timeOfDay(at)) : null;
  const isNoon = (at - 12 * HOUR) % DAY === 0;
  if (isNoon) return `Noon, ${format(dateOf(at), 'd MMM')}`;
  return to - from <= 3 * DAY && at % DAY === 0 ? 'Midnight' : null;
}

/** Where a force was at the ends of watches. One that did not sail on may have stopped at any time. */
function fixesOf(
  { passages }: Track,
  chart: TrackChart,
): { turn: number; at: Minute; position?: Point }[] {
  return passages.flatMap((passage) =>
    passage.flatMap(({ turn, at, points }, index) => [
      ...(at - WATCH === chart.from ? [{ turn, at: chart.from, position: points[0] }] : []),
      ...(passage[index + 1]?.at === at + WATCH || at === chart.to
        ? [{ turn, at, position: points.at(-1) }]
        : []),
    ]),
  );
}

/** One time serves for forces that are in company. */
export function timesOf(
  tracks: readonly Track[],
  chart: TrackChart,
  { frame, lettering }: { frame: Frame; lettering: Lettering },
): { dots: Layer[]; labels: Layer[] } {
  const [dots, labels]: [Layer[], Layer[]] = [[], []];
  const timed: Point[] = [];
  for (const track of tracks) {
    const ink = inkOf(track);
    for (const { turn, at, position } of fixesOf(track, chart)) {
      const text = timeInWords(at, chart);
      if (text === null || !position) continue;
      const dot = frame.px(position);
      const isCrowded = timed.some((other) => distance(other, dot) < TIMES_APART_PX);
      if (isCrowded || !lettering.isFree(boxAt(dot, 2))) continue;
      const shapes = lettering.beside(dot, { text, sizePx: 11.5, ink }, { tied: false });
      if (shapes.length === 0) continue;
      timed.push(dot);
      lettering.reserve(boxAt(dot, 5));
      dots.push({ turn, shapes: [dotAt(dot, ink)] });
      labels.push({ turn, shapes });
    }
  }
  return { dots, labels };
}

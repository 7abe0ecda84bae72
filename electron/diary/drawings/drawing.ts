import { chartDrawing } from './chart-drawing.ts';
import { deckDrawing } from './deck-drawing.ts';
import { planDrawing } from './plan-drawing.ts';
import { hullDrawing } from './skirmish/hull-drawing.ts';
import type { Backdrop, Drawing, Subject, TrackChart } from './types.ts';

export function drawingOf(subject: Subject): Drawing {
  if (subject.kind === 'decks') {
    return 'hulls' in subject.sheet ? hullDrawing(subject.sheet) : deckDrawing(subject.sheet);
  }
  return subject.kind === 'chart'
    ? chartDrawing(subject.chart, false, subject.backdrop)
    : planDrawing(subject.plan, 'action');
}

/** Every leg, sign and label lies in a group whose `data-turn` says when it appears. */
export function steppedDrawingOf(chart: TrackChart, backdrop?: Backdrop): Drawing {
  return chartDrawing(chart, true, backdrop);
}

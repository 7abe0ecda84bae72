import {
  areaY,
  dot,
  gridY,
  lineY,
  plot,
  pointerX,
  ruleX,
  ruleY,
  text,
  tip,
} from '@observablehq/plot';
import { millisecondsInMinute, minutesInDay } from 'date-fns/constants';
import type { Minute, ScoreFix } from '../../electron/api/types.ts';
import { minus, shortDay } from '../words.ts';

const HEIGHT_PX = 230;
/** The two names at the ends of the lines stand this far above and below them. */
const LABEL_PX = 10;
const PX_PER_TICK = 110;

export function scorePlot(scores: ScoreFix[], until: Minute, width: number): Element {
  const dateOf = (at: Minute): Date => new Date(at * millisecondsInMinute);
  const x = ({ at }: ScoreFix): Date => dateOf(at);
  const last = scores.slice(-1);
  const ahead = last.every(({ own, enemy }) => own >= enemy) ? 1 : -1;
  const curve = 'step-after';
  const label = { x, textAnchor: 'start', dx: 8, fontWeight: 600 } as const;
  const figure = plot({
    width,
    height: HEIGHT_PX,
    marginLeft: 36,
    marginRight: 56,

    x: {
      type: 'utc',
      domain: [dateOf(scores[0]?.at ?? until), dateOf(until)],
      ticks: Math.min(width / PX_PER_TICK, (until - (scores[0]?.at ?? until)) / minutesInDay),
      tickFormat: '%-d %b',
    },
    y: { label: null, nice: true, ticks: 5, tickSize: 0 },
    marks: [
      gridY({ ticks: 5, stroke: 'var(--line)', strokeOpacity: 1 }),
      ruleY([0], { stroke: 'var(--edge)' }),
      // It keeps the scale open while neither side has scored.
      ruleY([10], { strokeOpacity: 0 }),
      areaY(scores, { x, y1: 0, y2: 'own', curve, fill: 'var(--own)', fillOpacity: 0.08 }),
      lineY(scores, { x, y: 'enemy', curve, stroke: 'var(--enemy)', strokeDasharray: '5 3' }),
      lineY(scores, { x, y: 'own', curve, stroke: 'var(--own)', strokeWidth: 2.2 }),
      dot(last, { x, y: 'enemy', r: 3, stroke: 'var(--enemy)', fill: 'var(--card)' }),
      dot(last, { x, y: 'own', r: 3.5, fill: 'var(--own)' }),
      text(last, {
        ...label,
        y: 'own',
        dy: (-ahead * LABEL_PX) / 2 - ahead,
        text: ['Ours'],
        fill: 'var(--own)',
      }),
      text(last, {
        ...label,
        y: 'enemy',
        dy: (ahead * LABEL_PX) / 2 + ahead,
        text: ['Enemy'],
        fill: 'var(--enemy)',
      }),
      ruleX(scores, pointerX({ x, stroke: 'var(--edge)' })),
      tip(
        scores,
        pointerX({
          x,
          y: 'own',
          fill: 'var(--card)',
          stroke: 'var(--edge)',
          title: ({ at, own, enemy }: ScoreFix) =>
            `${shortDay(at)}\nOurs ${minus(own)}\nEnemy about ${minus(Math.round(enemy))}`,
        }),
      ),
    ],
  });
  // The page allows no style sheet but its own.
  figure.querySelector('style')?.remove();
  return figure;
}

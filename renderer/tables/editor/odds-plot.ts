import { axisFx, barX, frame, plot, text, tickX } from '@observablehq/plot';
import type { OddsCase } from '../../../electron/api/types.ts';
import { percent, signed } from '../../words.ts';

const ROW_PX = 19;
const HEAD_PX = 34;
const LETTER_PX = 6;
const MOST_LETTERS = 40;
/** Each panel keeps this much for its figures, to the right of its longest bar. */
const FIGURES_PX = 92;
const PANELS_ACROSS = 3;
const NOISE = 1e-9;

function headingOf({ label, by, originalBy }: OddsCase): string {
  if (by !== originalBy) return `${label}\n${signed(by)}, and was ${signed(originalBy)}`;
  return by === 0 ? label : `${label}\n${signed(by)}`;
}

function shortened(words: string): string {
  return words.length > MOST_LETTERS ? `${words.slice(0, MOST_LETTERS - 1)}…` : words;
}

export function figuresOf({ chance, original }: OddsCase['results'][number]): string {
  const now = percent(chance, 1);
  return Math.abs(chance - original) < NOISE ? now : `${now} (${percent(original, 1)})`;
}

/** A check has one result, so its modifiers share a panel. */
function gathered(cases: OddsCase[]): OddsCase[] {
  if (cases.some(({ results }) => results.length > 1)) return cases;
  const results = cases.flatMap((each) =>
    each.results.map((result) => ({ ...result, text: headingOf(each).replace('\n', ' ') })),
  );
  return [{ label: 'The chance of success', by: 0, originalBy: 0, results }];
}

/** A panel for each modifier, a few to a line and all to one scale. */
export function oddsPlots(odds: OddsCase[], width: number): Element[] {
  const cases = gathered(odds);
  const results = cases.flatMap((each) => each.results);
  const names = [...new Set(results.map((result) => result.text))];
  const most = Math.max(NOISE, ...results.flatMap(({ chance, original }) => [chance, original]));
  const marginLeft = 14 + LETTER_PX * Math.max(...names.map((name) => shortened(name).length));
  const across = cases.length === 4 ? 2 : Math.min(PANELS_ACROSS, cases.length);
  const panelPx = (width - marginLeft) / across;
  return Array.from({ length: Math.ceil(cases.length / across) }, (_, line) => {
    const panels = cases.slice(line * across, (line + 1) * across);
    const bars = panels.flatMap((each) =>
      each.results.map((result) => ({ ...result, panel: headingOf(each) })),
    );
    const at = { fx: 'panel', y: 'text' };
    const figure = plot({
      width: marginLeft + panelPx * panels.length,
      height: HEAD_PX + ROW_PX * names.length + 4,
      marginLeft,
      marginTop: HEAD_PX,
      marginRight: 0,
      marginBottom: 4,
      fx: { domain: panels.map(headingOf), label: null, padding: 0.02 },
      x: { domain: [0, most], axis: null, insetRight: FIGURES_PX },
      y: { domain: names, label: null, tickSize: 0, tickFormat: shortened, padding: 0.15 },
      marks: [
        axisFx({ anchor: 'top', fontWeight: 600 }),
        frame({ anchor: 'left', stroke: 'var(--edge)' }),
        barX(bars, { ...at, x: 'chance', fill: 'var(--own)', insetTop: 3, insetBottom: 3 }),
        tickX(bars, { ...at, x: 'original', stroke: 'var(--flame)', strokeWidth: 2 }),
        text(bars, {
          ...at,
          x: ({ chance, original }: (typeof bars)[number]) => Math.max(chance, original),
          text: figuresOf,
          textAnchor: 'start',
          dx: 6,
        }),
      ],
    });
    // The page allows no style sheet but its own.
    figure.querySelector('style')?.remove();
    return figure;
  });
}

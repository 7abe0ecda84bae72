import fc from 'fast-check';
import { parseFragment } from 'parse5';
import { describe, expect, test } from 'vitest';
import { overlap } from '../../../electron/diary/drawings/box.ts';
import { drawingOf, steppedDrawingOf } from '../../../electron/diary/drawings/drawing.ts';
import { widthOf } from '../../../electron/diary/drawings/lettering.ts';
import {
  captionOf,
  datesOf,
  isWorthAChart,
  trackChartOf,
} from '../../../electron/diary/drawings/sailed.ts';
import { svgOf } from '../../../electron/diary/drawings/svg.ts';
import type { TrackChart } from '../../../electron/diary/drawings/types.ts';
import type { Entry } from '../../../electron/engine/campaign/entry.ts';
import { DAY, HOUR, WATCH } from '../../../electron/engine/clock.ts';
import { scenario, START } from '../logs.ts';
import { shapesIn, wordsIn } from './shapes.ts';

/** 29 April 1905. */
const MIDNIGHT = START + 4 * HOUR;
const BIGHT = { x: 400, y: 470 };

function entry(at: number, more: Partial<Entry>): Entry {
  const turn = 1 + Math.ceil((at - START) / WATCH);
  return { at, turn, side: 'germany', shared: false, mark: null, tracks: [], ...more } as Entry;
}

/** Due north from the Bight, at so many miles a watch. */
function sailing(name: string, watchNm: number, more: Partial<Entry> = {}): Entry[] {
  return [1, 2, 3, 4, 5, 6].map((watch) => {
    const points = [watch - 1, watch].map((run) => ({ x: BIGHT.x, y: BIGHT.y - run * watchNm }));
    const tracks = [{ forceId: 'force-77', name, points }];
    return entry(MIDNIGHT + watch * WATCH, { kind: 'watch-ended', tracks, ...more });
  });
}

function marked(kind: Entry['kind'], label: string, more: Partial<Entry> = {}): Entry {
  const position = { x: BIGHT.x, y: BIGHT.y - 20 };
  return entry(MIDNIGHT + 130, { kind, mark: { position, label }, ...more });
}

function chartOf(entries: Entry[], viewer = 'germany'): TrackChart {
  const day = { from: MIDNIGHT, to: MIDNIGHT + DAY };
  return trackChartOf(entries, day, { viewer, player: 'germany', scenario });
}

const drawn = (chart: TrackChart) => drawingOf({ kind: 'chart', chart });

describe('a day’s chart', () => {
  const chart = chartOf([...sailing('Raiders', 40), marked('enemy-sighted', 'Two cruisers')]);

  test('names the force, its times, its marks, the coast, the squares and the scale', () => {
    expect(wordsIn(drawn(chart))).toEqual(
      expect.arrayContaining([
        ...['29 April 1905', 'Raiders', '12:00', '24:00', '02:10 Two cruisers'],
        ...['Enemy sighted', 'Esbjerg', 'F7', '50 nautical miles'],
      ]),
    );
    expect(captionOf(chart)).toBe('Track chart, 29 April 1905: Raiders');
  });

  test('carries only the coast that it shows, and nothing that a page would refuse', () => {
    const svg = svgOf(drawn(chart));
    expect(svg.length).toBeLessThan(40_000);
    expect(svg).not.toMatch(/Yarmouth|[ <]style|\bid=|href|NaN|Infinity|force-77/);
  });

  test('gives forces in company one set of times', () => {
    const words = wordsIn(drawn(chartOf([...sailing('Raiders', 40), ...sailing('Escort', 40)])));
    expect(words.filter((word) => word === '12:00')).toHaveLength(1);
  });

  test('steps by turns, with each time and mark in its own', () => {
    const turnsOf = (word: string) =>
      shapesIn(steppedDrawingOf(chart).root)
        .filter((root) => 'data-turn' in root.attributes && wordsIn({ root }).includes(word))
        .map(({ attributes }) => attributes['data-turn']);
    expect(['02:10 Two cruisers', '12:00', 'Esbjerg'].map(turnsOf)).toEqual([[3], [5], []]);
  });

  test('has the other side on it only for the umpire', () => {
    const theirs = { side: 'entente' };
    const both = [...sailing('Raiders', 40), marked('enemy-sighted', 'Two cruisers')];
    both.push(...sailing('Hunters', 30, theirs), marked('smoke-seen', 'Smoke', theirs));
    expect(chartOf(both)).toEqual(chart);
    expect(wordsIn(drawn(chartOf(both, 'umpire')))).toContain('Hunters');
  });
});

test.each([
  ['a passage', sailing('Raiders', 40), true],
  ['a patrol’s beat', sailing('Patrol', 8), false],
  ['a beat with a drifter', [...sailing('Patrol', 8), marked('civilian-met', 'Drifter')], false],
  ['a beat with an action', [...sailing('Patrol', 8), marked('battle-fought', 'Action')], true],
  ['a day in port', [], false],
])('whether %s is worth a chart', (_, entries, worth) => {
  expect(isWorthAChart(chartOf(entries))).toBe(worth);
});

test.each([
  [2, '29–30 April 1905'],
  [3, '29 April – 1 May 1905'],
  [250, '29 April 1905 – 3 January 1906'],
])('%d days are dated “%s”', (days, dates) => {
  expect(datesOf({ from: MIDNIGHT, to: MIDNIGHT + days * DAY })).toBe(dates);
});

test('a chart of nothing is the whole sea', () => {
  expect(wordsIn(drawn(chartOf([])))).toEqual(expect.arrayContaining(['Lerwick', 'Copenhagen']));
});

test('no label covers another, however crowded the chart', () => {
  const near = (middle: number) => fc.integer({ min: middle - 60, max: middle + 30 });
  const mark = fc.record({
    position: fc.record({ x: near(BIGHT.x), y: near(BIGHT.y) }),
    label: fc.constantFrom('Smoke', 'Norwegian barque', 'WWW Новикъ 🚢 lost'),
  });
  const crowded = fc.property(fc.array(mark, { minLength: 10, maxLength: 40 }), (marks) => {
    const met = marks.map((each) => marked('civilian-met', '', { mark: each }));
    const labels = shapesIn(drawn(chartOf([...sailing('Raiders', 20), ...met])).root).find(
      ({ attributes }) => 'paint-order' in attributes,
    )!;
    const boxes = shapesIn(labels)
      .filter(({ tag }) => tag === 'text')
      .map(({ attributes, children }) => {
        const [x, y, sizePx] = ['x', 'y', 'font-size'].map((name) => Number(attributes[name]));
        const width = widthOf({ text: String(children![0]), sizePx, ink: '' });
        const left = x - width * ({ middle: 0.5, end: 1 }[attributes['text-anchor']] ?? 0);
        return { left, right: left + width, top: y - 0.7 * sizePx, bottom: y + 0.2 * sizePx };
      });
    expect(boxes.length).toBeGreaterThan(8);
    expect(boxes.filter((box) => boxes.some((each) => each !== box && overlap(box, each)))).toEqual(
      [],
    );
  });
  fc.assert(crowded, { seed: 1905, numRuns: 10 });
});

test('a force’s name stays text in the SVG', () => {
  const unit = fc.constantFrom(...['<script>', '</text>', '&amp;', '"', "'", ']]>', '🚢', 'Н']);
  const stays = fc.property(fc.string({ unit, minLength: 1, maxLength: 3 }), (name) => {
    const texts: string[] = [];
    const read = (node: { nodeName: string; value?: string; childNodes?: [] }): void => {
      expect(['svg', 'g', 'path', 'circle', 'text', '#text']).toContain(node.nodeName);
      if (node.value) texts.push(node.value);
      node.childNodes?.forEach(read);
    };
    parseFragment(svgOf(drawn(chartOf(sailing(name, 40))))).childNodes.forEach(read);
    expect(texts).toContain(name);
  });
  fc.assert(stays, { seed: 1905, numRuns: 12 });
  expect(svgOf(drawn(chartOf(sailing('a\0\ud800\uffffb', 40))))).toContain('>a   b<');
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { LogDocument } from '../../../electron/diary/document.ts';
import { html } from '../../../electron/diary/formats/html.ts';
import { WATCH } from '../../../electron/engine/clock.ts';
import { JPEG } from '../../api/jpeg.ts';
import { START } from '../logs.ts';
import { chapter, documentWith, told } from './documents.ts';
import { examples, holding, texts } from './hostile.ts';
import { nodesOf, readHtml, unspaced } from './readers.ts';

async function pageOf(document: LogDocument): Promise<string> {
  return Buffer.from(await html.write(document, { develop: async () => JPEG })).toString();
}

function valuesOf(page: string, ...names: string[]): string[] {
  return nodesOf(page).flatMap(({ attrs = [] }) =>
    attrs.filter(({ name }) => names.includes(name)).map(({ value }) => value),
  );
}

function plotted(force: string, label = force) {
  const points = [
    { x: 400, y: 480 },
    { x: 300, y: 300 },
  ];
  return {
    legs: [{ turn: 1, at: START + WATCH, own: true, side: 'Germany', force, points }],
    marks: [{ turn: 1, at: START, own: true, sign: 'event', position: points[0], label }],
  };
}

test('names, titles, captions, notes and rewrites stay text', async () => {
  const read = async (text: string) =>
    readHtml((await pageOf(holding(text))).replace(/(?<=<style>)[^<]*/, ''));
  const plain = await read('PLACE');
  const stays = async (text: string) => {
    const words = plain.words.replaceAll('PLACE', () => unspaced(text));
    expect(await read(text)).toEqual({ words, markup: plain.markup });
  };
  await fc.assert(fc.asyncProperty(texts, stays), { seed: 1905, numRuns: 25, examples });
});

test('a name stays text on the chart and in the contents', async () => {
  const name = '</svg><script>"&';
  const page = await pageOf(
    documentWith([[chapter(name), told('A')], [told('B')]], 'N', plotted(name)),
  );
  const nodes = nodesOf(page);
  expect(nodes.filter(({ nodeName }) => nodeName === 'script')).toHaveLength(1);
  const holders = nodes.filter(({ childNodes }) => childNodes?.[0]?.value === name);
  expect(new Set(holders.map(({ nodeName }) => nodeName))).toEqual(new Set(['text', 'a', 'h2']));
});

test('it fetches nothing, and its contents lead to its days', async () => {
  const document = holding('Новикъ');
  document.chapters.push(...documentWith([[chapter('Home'), told('A')], [told('B')]]).chapters);
  const page = await pageOf(document);
  const urls = [...page.matchAll(/url\((.{5})/g)].map(([, start]) => start);
  expect(urls).toEqual(Array(4).fill('data:'));
  expect(valuesOf(page, 'src')).toEqual([`data:image/jpeg;base64,${JPEG.toString('base64')}`]);
  expect(valuesOf(page, 'href').map((href) => href.slice(1))).toEqual(valuesOf(page, 'id'));
  expect(page).not.toMatch(/leaf-id|photograph-id|battle-1|original|<!--/);
});

test('it draws the coast once, however many days have a chart', async () => {
  const chart = { from: START, to: START + WATCH, ...plotted('Raiders') };
  const day = [told('Sailed.'), told('', { kind: 'chart', chart, caption: 'A day' })];
  const sizeOf = async (days: number) =>
    (await pageOf(documentWith(Array(days).fill(day), 'N', plotted('Raiders')))).length;
  expect((await sizeOf(30)) - (await sizeOf(20))).toBeLessThan(10 * 1000);
});

test('a hidden entry leaves no mark on the chart', async () => {
  const pageWith = (hidden: boolean) => {
    const leaves = [told('Met a collier.', { hidden }), told('Later.', { at: START + 5 })];
    return pageOf(documentWith([leaves], 'N', plotted('Raiders', 'Collier')));
  };
  expect(await pageWith(false)).toContain('Collier');
  expect(await pageWith(true)).not.toMatch(/collier/i);
});

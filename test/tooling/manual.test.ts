// Reads dist/, which `npm test` and `npm run build` bring up to date.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/setup/run.js';

const MANUAL = join(ROOT, 'dist/page/manual');
const pages = new Map(
  readdirSync(MANUAL, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.html'))
    .map((name) => [join(MANUAL, name), readFileSync(join(MANUAL, name), 'utf8')]),
);

test('every link of the manual leads to a file, and to a heading if it names one', () => {
  const broken = [...pages].flatMap(([page, html]) =>
    [...html.matchAll(/ (?:href|src)="(?![a-z]+:)([^"#]*)#?([^"]*)"/g)]
      .filter(([, file, anchor]) => {
        const target = file ? join(dirname(page), file) : page;
        if (!anchor) return !pages.has(target) && !existsSync(target);
        return !pages.get(target)?.includes(` id="${decodeURIComponent(anchor)}"`);
      })
      .map(([link]) => `${page.slice(MANUAL.length)}:${link}`),
  );
  expect(pages.size).toBeGreaterThan(readdirSync(join(ROOT, 'docs')).length - 2);
  expect(broken).toEqual([]);
});

test('no page has anything inline for the security policy to refuse', () => {
  expect(
    [...pages.keys()].filter((page) => /<script|<style|<\w+ style=/.test(pages.get(page)!)),
  ).toEqual([]);
});

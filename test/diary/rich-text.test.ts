import { describe, expect, test } from 'vitest';
import { plainTextOf, richTextOf, type Run } from '../../electron/diary/rich-text.ts';

const paragraph = (...runs: (Run | string)[]) => ({
  kind: 'paragraph',
  runs: runs.map((run) => (typeof run === 'string' ? { text: run } : run)),
});

describe('a player’s Markdown', () => {
  test('has its emphasis, code and links as styles', () => {
    expect(richTextOf('**a *b*** ~~c~~`d`[e](https://example.org/)')).toEqual([
      paragraph(
        { text: 'a ', bold: true },
        { text: 'b', bold: true, italic: true },
        ' ',
        { text: 'c', struck: true },
        { text: 'd', code: true },
        { text: 'e', href: 'https://example.org/' },
      ),
    ]);
  });

  test('has headings, quotations, lists, code, tables and rules', () => {
    const text = richTextOf('# A\n> b\n\n3. c\n   - d\n\n```\n*e*\n```\n|f|g|\n|-|-|\n|h|\n\n---');
    const bullets = { kind: 'list', start: null, items: [[paragraph('d')]] };
    expect(text).toEqual([
      { kind: 'heading', runs: [{ text: 'A' }] },
      { kind: 'quote', content: [paragraph('b')] },
      { kind: 'list', start: 3, items: [[paragraph('c'), bullets]] },
      { kind: 'code', text: '*e*' },
      { kind: 'table', header: [[{ text: 'f' }], [{ text: 'g' }]], rows: [[[{ text: 'h' }], []]] },
      { kind: 'rule' },
    ]);
    expect(plainTextOf(text)).toBe('A\n\nb\n\n3. c\n• d\n\n*e*\n\nf · g\nh · ');
  });

  test('keeps a line break, and takes an indent for prose', () => {
    expect(richTextOf('One\r\nTwo\n\n\n     Three')).toEqual([
      paragraph('One\nTwo'),
      paragraph('Three'),
    ]);
  });

  test.each([
    '<script>alert(1)</script> <!-- a --> <img src=x>',
    '[a](javascript:alert(1))',
    '[a](file:///log.txt)',
    '[a](/api/undo)',
    '[a](//example.org)',
    '![a](data:image/png;base64,AAAA)',
    '<ftp://example.org>',
    '[Berlin]: sunk',
    'chart.md and example.org',
  ])('leaves %s as text', (typed) => {
    expect(richTextOf(typed)).toEqual([paragraph(typed)]);
  });

  test.each([
    ['![The *table*](https://example.org/a.jpg)', 'The table', 'https://example.org/a.jpg'],
    ['![](http://example.org/a.jpg)', 'http://example.org/a.jpg', 'http://example.org/a.jpg'],
    ['https://example.org/log', 'https://example.org/log', 'https://example.org/log'],
    ['[Write](mailto:a@example.org)', 'Write', 'mailto:a@example.org'],
  ])('makes a link of %s', (typed, text, href) => {
    expect(richTextOf(typed)).toEqual([paragraph({ text, href })]);
  });

  test.each(['> ', '- ', '1. > ', '*a ', '![', '['])('loses no word under many of “%s”', (mark) => {
    for (const depth of [6, 7, 9, 10, 19, 20, 21, 2000]) {
      expect(plainTextOf(richTextOf(`${mark.repeat(depth)}deep\n\nafter`))).toMatch(/deep\s+after/);
    }
  });

  test('does not fill out a vast table', () => {
    const typed = `${'a|'.repeat(300)}\n${'-|'.repeat(300)}\n${'b\n'.repeat(200)}c`;
    expect(richTextOf(typed)).toEqual([paragraph(typed)]);
  });
});

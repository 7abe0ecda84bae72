import { readdirSync, readFileSync, copyFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { harmless } from '../../electron/cli/report.ts';
import { pack, unpack } from '../../electron/store/packing.ts';
import { exported } from '../cli/dogger.ts';
import { scratchFolder } from '../tooling/scratch.ts';
import { forge, inDatabase } from './forging.ts';

const SPY = '=spy"><spy a=\'[url=spy]/../';
/** Every field that holds words, whether or not a player could have typed them. */
const WORDS = /^(text|name|title|label|adjective|whereabouts|rule|row|dice|needs|square|force)$/;

function taint(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  const fields = value as Record<string, unknown>;
  for (const [key, field] of Object.entries(fields)) {
    if (typeof field !== 'string') taint(field);
    else if (WORDS.test(key)) fields[key] = SPY + field;
  }
  return value;
}

test('whatever words a file holds stay words in every export', async () => {
  const path = join(scratchFolder(), 'war.dogger');
  copyFileSync(join(import.meta.dirname, '../saves/format-4.dogger'), path);
  forge(path, 'setup', ({ scenario }) => {
    for (const side of scenario.sides) side.name = SPY;
    scenario.title = SPY;
  });
  inDatabase(path, (db) => {
    db.function('tainted', (packed: Buffer) => pack(taint(unpack(packed))));
    db.exec(
      'UPDATE steps SET entries = tainted(entries); UPDATE battles SET record = tainted(record)',
    );
    for (const words of ['notes SET text', 'chapters SET title', 'photographs SET caption']) {
      db.prepare(`UPDATE ${words} = ?`).run(SPY);
    }
    db.prepare('UPDATE pictures SET id = ? || id').run(SPY);
    db.prepare('UPDATE photographs SET id = ? || id').run(SPY);
  });
  const folder = scratchFolder();
  const exportAs = async (format: string) => {
    await exported(path, '--format', format, '--dice', '--out', join(folder, `log.${format}`));
    const text = readFileSync(join(folder, `log.${format}`), 'utf8');
    expect(text, format).toContain('spy');
    return text;
  };

  expect(await exportAs('html')).not.toMatch(/<spy|spy">/);
  expect(await exportAs('markdown')).not.toMatch(/(?<!\\)<spy/);
  const { data } = Papa.parse<string[]>(await exportAs('csv'));
  expect(data.flat().filter((cell) => cell.startsWith('='))).toEqual([]);
  for (const format of ['blog', 'bbcode']) {
    const text = await exported(path, '--format', format, '--dice');
    expect(text).toContain('spy');
    expect(text).not.toContain(format === 'blog' ? '<spy' : '[url=spy]');
  }

  const pictures = readdirSync(folder).filter((name) => !name.startsWith('log.'));
  expect(pictures.join(' ')).toMatch(/^(log-\d+\.(svg|jpg) ?)+$/);
  for (const name of pictures)
    expect(readFileSync(join(folder, name), 'utf8')).not.toContain('<spy');
});

test('a terminal is sent no control characters but the ends of lines', () => {
  expect(harmless('Kiel\u001b]0;spy\u0007\u009b2J\tÅland\r\n')).toBe('Kiel ]0;spy  2J\tÅland\r\n');
});

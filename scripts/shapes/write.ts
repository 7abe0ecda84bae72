// `npm run shapes`. With --check it writes nothing, and fails if the file is out of date.
import { readFileSync, writeFileSync } from 'node:fs';
import { SHAPES_FILE, shapesText } from './shapes.ts';

const text = shapesText();
if (!process.argv.includes('--check')) {
  writeFileSync(SHAPES_FILE, text);
} else if (readFileSync(SHAPES_FILE, 'utf8').replaceAll('\r\n', '\n') !== text) {
  console.error('A stored type has changed: run `npm run shapes`.');
  process.exitCode = 1;
}

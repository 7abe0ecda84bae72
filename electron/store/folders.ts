import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { refusing } from './faults.ts';
import { EXTENSION, folded, safeName } from './file-names.ts';
import { JOURNAL_SUFFIXES } from './new-file.ts';

export function namesIn(dir: string): string[] {
  return existsSync(dir) ? refusing(dir, () => readdirSync(dir)) : [];
}

/** A path for a new file, numbered if the name is taken. It makes the folder. */
export function freePath(dir: string, name: string, extension = EXTENSION): string {
  const taken = new Set(namesIn(dir).map(folded));
  refusing(dir, () => mkdirSync(dir, { recursive: true }));
  const stem = safeName(name);
  for (let number = 1; ; number++) {
    const fileName = (number === 1 ? stem : `${stem} ${number}`) + extension;
    const needed = ['', ...JOURNAL_SUFFIXES].map((suffix) => folded(fileName + suffix));
    if (!needed.some((each) => taken.has(each))) return join(dir, fileName);
  }
}

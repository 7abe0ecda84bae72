import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { Refusal } from '../engine/refusal.ts';
import { readFleetList, type FleetList } from '../import/fleet/fleet-list.ts';
import { refuseIfTooLarge } from '../import/sheet.ts';

export const READING_FAULTS: Record<string, string | undefined> = {
  EACCES: 'You do not have permission.',
  EISDIR: 'It is a folder.',
  ENOENT: 'There is no such file.',
  ENOTDIR: 'There is no such file.',
};

export function cannotRead(path: string, sentence: string): Refusal {
  const clause = sentence.charAt(0).toLowerCase() + sentence.slice(1);
  return new Refusal(
    `“${basename(path)}” cannot be read: ${clause.replace(/^(row \d+):/, 'in $1,')}`,
  );
}

export function readFleetFile(path: string): FleetList {
  try {
    refuseIfTooLarge(statSync(path).size);
    return readFleetList(readFileSync(path));
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    const cause = error instanceof Refusal ? message : READING_FAULTS[code];
    throw cause === undefined ? error : cannotRead(path, cause);
  }
}

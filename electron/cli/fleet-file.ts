import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { Refusal } from '../engine/refusal.ts';
import { fleetListIn, type FleetList } from '../import/fleet/fleet-list.ts';
import { openList } from '../import/fleet/opening.ts';
import { refuseIfTooLarge } from '../import/sheet.ts';
import { quoted } from '../import/words.ts';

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

export async function readFleetFile(path: string, wanted?: string): Promise<FleetList> {
  try {
    refuseIfTooLarge(statSync(path).size);
    const { sheets, sheet, grid } = await openList(readFileSync(path), wanted);
    const list = fleetListIn(grid);
    if (sheets.length > 1 && wanted === undefined) {
      const message = `This is the sheet ${quoted(sheets[sheet] ?? '')}, of ${sheets.map(quoted).join(', ')}.`;
      list.notes.unshift({ row: grid.header?.number ?? 1, message });
    }
    return list;
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    const cause = error instanceof Refusal ? message : READING_FAULTS[code];
    throw cause === undefined ? error : cannotRead(path, cause);
  }
}

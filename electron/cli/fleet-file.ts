import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { Refusal } from '../engine/refusal.ts';
import type { Age } from '../engine/ships/either-age.ts';
import { fleetListIn, readFleetList, type FleetList } from '../import/fleet/fleet-list.ts';
import { openList } from '../import/fleet/opening.ts';
import { refuseIfTooLarge } from '../import/sheet.ts';
import { quoted } from '../import/words.ts';
import { isWorkbook } from '../import/workbook.ts';

export const READING_FAULTS: Record<string, string | undefined> = {
  EACCES: 'You do not have permission.',
  EISDIR: 'It is a folder.',
  ENOENT: 'There is no such file.',
  ENOTDIR: 'There is no such file.',
};

/** Dogger's own name, and a word in capitals, keep theirs. */
function asClause(sentence: string): string {
  return sentence.replace(/^(?!Dogger\b)\p{Lu}(?!\p{Lu})/u, (first) => first.toLowerCase());
}

export function cannotRead(path: string, sentence: string): Refusal {
  const [, row, cause = sentence] = /^Row (\d+): (.*)$/s.exec(sentence) ?? [];
  const clause = `${row === undefined ? '' : `in row ${row}, `}${asClause(cause)}`;
  return new Refusal(`“${basename(path)}” cannot be read: ${clause}`);
}

export function explained(path: string, error: unknown): unknown {
  const { code = '', message } = error as NodeJS.ErrnoException;
  const cause = error instanceof Refusal ? message : READING_FAULTS[code];
  return cause === undefined ? error : cannotRead(path, cause);
}

function reading<Read>(path: string, read: (bytes: Uint8Array) => Read): Read {
  try {
    refuseIfTooLarge(statSync(path).size);
    return read(readFileSync(path));
  } catch (error) {
    throw explained(path, error);
  }
}

/** A list that was saved as text. */
export function readFleetFile(path: string, age?: Age): FleetList {
  return reading(path, (bytes) => readFleetList(bytes, age));
}

async function readAnyList(
  bytes: Uint8Array,
  wanted: string | undefined,
  age?: Age,
): Promise<FleetList> {
  const { sheets, sheet, grid } = await openList(bytes, wanted);
  const list = fleetListIn(grid, age);
  if (sheets.length > 1 && wanted === undefined) {
    const message = `This is the sheet ${quoted(sheets[sheet] ?? '')}, of ${sheets.map(quoted).join(', ')}.`;
    list.notes.unshift({ row: grid.header?.number ?? 1, message });
  }
  return list;
}

export interface FleetFile extends FleetList {
  path: string;
}

/** Text is read at once. Only a workbook has to be waited for. */
export function withFleetFiles(
  paths: string[],
  use: (files: FleetFile[]) => Promise<void> | void,
  sheet?: string,
  age?: Age,
): Promise<void> | void {
  if (!paths.some((path) => reading(path, isWorkbook))) {
    return use(paths.map((path) => ({ path, ...readFleetFile(path, age) })));
  }
  const read = async (path: string): Promise<FleetFile> => {
    const list = await reading(path, (bytes) => readAnyList(bytes, sheet, age)).catch(
      (error: unknown) => {
        throw explained(path, error);
      },
    );
    return { path, ...list };
  };
  return Promise.all(paths.map(read)).then(use);
}

import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { Option } from 'commander';
import { SEA_DRAWER } from '../api/seas/drawer.ts';
import { chartOf } from '../engine/chart/chart-of.ts';
import type { Chart } from '../engine/chart/chart.ts';
import { checkSize, documentIn } from '../store/documents.ts';
import { cannotRead, READING_FAULTS } from './fleet-file.ts';

export function seaOption(): Option {
  return new Option('--sea <file>', 'a .dogger-sea file, in place of the North Sea');
}

export function chartIn(path: string | undefined): Chart {
  if (path === undefined) return chartOf({});
  try {
    checkSize(SEA_DRAWER.kind, basename(path), statSync(path).size);
    return chartOf(documentIn(SEA_DRAWER.kind, basename(path), readFileSync(path)));
  } catch (error) {
    const cause = READING_FAULTS[(error as NodeJS.ErrnoException).code ?? ''];
    throw cause === undefined ? error : cannotRead(path, cause);
  }
}

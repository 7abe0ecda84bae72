import { Option } from 'commander';
import { SEA_DRAWER } from '../api/seas/drawer.ts';
import { chartOf } from '../engine/chart/chart-of.ts';
import type { Chart } from '../engine/chart/chart.ts';
import { documentAt } from './document-file.ts';

export function seaOption(): Option {
  return new Option('--sea <file>', 'a .dogger-sea file, in place of the North Sea');
}

export function chartIn(path: string | undefined): Chart {
  return chartOf(path === undefined ? {} : documentAt(SEA_DRAWER.kind, path));
}

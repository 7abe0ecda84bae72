import { realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { format } from 'date-fns';
import { safeName, withoutExtension } from '../file-names.ts';
import type { Standing } from './standing.ts';

export const BACKUPS = 'Backups';
export const SET_ASIDE = 'Set aside';

/** It leaves room for a date and a turn in a safe name. */
const MOST_NAME_BYTES = 70;

export const BACKUP_NAME = /, \d{4}-\d\d-\d\d \d\d\.\d\d\.\d\d(, turn \d+)?( \d+)?\.dogger$/;

/** One spelling for a file, whatever links lead to it, and whether or not it exists. */
export function canonical(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return dirname(path) === path ? path : join(canonical(dirname(path)), basename(path));
  }
}

export function campaignName(path: string): string {
  return withoutExtension(basename(path));
}

export function shortName(path: string): string {
  const name = campaignName(path);
  const { read } = new TextEncoder().encodeInto(name, new Uint8Array(MOST_NAME_BYTES));
  return safeName(name.slice(0, read));
}

/** By the player's own clock, in a form that sorts. */
function timeInName(at: number): string {
  return format(at, 'yyyy-MM-dd HH.mm.ss');
}

export function backupName(path: string, at: number, { turn, battle }: Standing): string {
  return `${shortName(path)}, ${timeInName(at)}${battle === null ? `, turn ${turn}` : ''}`;
}

export function asideName(path: string, at: number): string {
  return `${shortName(path)}, set aside ${timeInName(at)}`;
}

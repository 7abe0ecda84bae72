import { copyFileSync, existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { delegate, firstStep, progressOf } from '../../electron/api/play.ts';
import { CampaignFile } from '../../electron/store/campaign-file.ts';

export const LONG_WAR_TURNS = 10_000;
/** In turns. */
export const AGES = [100, 1000, LONG_WAR_TURNS] as const;
export type Age = (typeof AGES)[number];

const BEGINNING = { scenarioId: 'war-1905', side: 'germany', seed: 'diary', endless: true };

/**
 * The path of one endless war, played by the program, as it stood at that age. The sections of a run
 * share it, so copy it before changing it. `DOGGER_WARS` names a folder that keeps it between runs.
 */
export function agedWar(folder: string, age: Age): string {
  const shelf = process.env.DOGGER_WARS ?? join(folder, 'wars');
  const path = join(shelf, `${age}.dogger`);
  if (existsSync(path)) return path;

  mkdirSync(shelf, { recursive: true });
  const draft = `${path}.part`;
  for (const leftover of [draft, `${draft}-journal`]) rmSync(leftover, { force: true });
  const younger = AGES.findLast((other) => other < age);
  if (younger) copyFileSync(agedWar(folder, younger), draft);
  const file = younger
    ? CampaignFile.open(draft)
    : CampaignFile.create(draft, firstStep(BEGINNING));
  delegate(file, age - progressOf(file.state));
  file.close();
  renameSync(draft, path);
  return path;
}

export function longWar(folder: string): string {
  return agedWar(folder, LONG_WAR_TURNS);
}

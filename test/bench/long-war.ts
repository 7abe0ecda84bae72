import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { delegate, firstStep } from '../../electron/api/play.ts';
import { CampaignFile } from '../../electron/store/campaign-file.ts';

export const LONG_WAR_TURNS = 10_000;

/** The path of an endless war that the program has played. The sections of one run share it. */
export function longWar(folder: string): string {
  const path = join(folder, 'long.dogger');
  if (existsSync(path)) return path;
  const beginning = { scenarioId: 'war-1905', side: 'germany', seed: 'diary', endless: true };
  const file = CampaignFile.create(path, firstStep(beginning));
  delegate(file, LONG_WAR_TURNS);
  file.close();
  return path;
}

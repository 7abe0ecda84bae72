import { z } from 'zod';
import type { CampaignFile, LineOfPlay } from '../../store/campaign-file.ts';

const MOST_NAME_CHARACTERS = 80;

/** No words leave the line nameless. */
export const lineNameSchema = z
  .string()
  .trim()
  .max(MOST_NAME_CHARACTERS, `A line’s name can be at most ${MOST_NAME_CHARACTERS} characters long`)
  .transform((name) => name || null);

/** Every line is told from the log of the player's present side, whatever his role was in it. */
export function linesOf(file: CampaignFile): LineOfPlay[] {
  const { role, player } = file.state;
  return file.lines(role.umpire ? null : player);
}

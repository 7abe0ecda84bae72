import { z } from 'zod';
import { nameInWords } from '../../diary/names.ts';
import type { Span } from '../../engine/campaign/entry.ts';
import { briefOf } from '../../engine/campaign/sides.ts';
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
  const { role, player, setup } = file.state;
  if (!role.umpire) return file.lines(player);
  // Each side's log says "we", and the umpire is of neither.
  const headed = (prose: Span[] | null, side: string | null): Span[] | null =>
    prose && side !== null
      ? [{ text: `From the log of ${nameInWords(briefOf(setup.scenario, side).name)}: ` }, ...prose]
      : prose;
  return file.lines(null).map((line) => ({
    ...line,
    first: headed(line.first, line.toldBy.first),
    last: headed(line.last, line.toldBy.last),
  }));
}

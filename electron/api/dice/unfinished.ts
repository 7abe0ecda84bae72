/** The keys of a card that is half typed. They lie outside the history, and hold for one revision. */
import { z } from 'zod';
import { facesSchema } from '../../engine/dice/casting.ts';
import type { CampaignFile } from '../../store/campaign-file.ts';

const PREFERENCE = 'unfinished dice';

export const unfinishedSchema = z.object({
  faces: facesSchema,
  /** The first keys of a die that takes several. */
  figures: z.string().regex(/^\d{0,8}$/),
});
export type Unfinished = z.infer<typeof unfinishedSchema>;

const keptSchema = z.object({ revision: z.string(), typed: unfinishedSchema });

/** Keys that arrive after their card has gone are dropped. */
export function keepUnfinished(file: CampaignFile, revision: string, typed: Unfinished): void {
  if (file.revision !== revision) return;
  file.amend(({ papers }) => papers.prefer(PREFERENCE, JSON.stringify({ revision, typed })));
}

export function unfinishedOf(file: CampaignFile): { typed?: Unfinished } {
  const kept = file.consult(({ papers }) => papers.preferenceAs(PREFERENCE, keptSchema));
  return kept?.revision === file.revision ? { typed: kept.typed } : {};
}

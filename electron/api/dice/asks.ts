import { asksAnything, asksSchema, NO_ASKS, type Asks } from '../../engine/campaign/asks.ts';
import type { CampaignFile } from '../../store/campaign-file.ts';

const PREFERENCE = 'own dice';

/** They lie outside the history, so no undo changes them, and they change no state. */
export function asksOf(file: CampaignFile): Asks {
  return file.consult(({ papers }) => papers.preferenceAs(PREFERENCE, asksSchema)) ?? NO_ASKS;
}

export function asksInUse(file: CampaignFile): Asks | null {
  const asks = asksOf(file);
  return asksAnything(asks) ? asks : null;
}

export function chooseAsks(file: CampaignFile, asks: Asks): void {
  file.amend(({ papers }) => papers.prefer(PREFERENCE, JSON.stringify(asks)));
}

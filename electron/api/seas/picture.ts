import { SEA_PICTURE } from '../../store/album.ts';
import type { CampaignFile } from '../../store/campaign-file.ts';

const PREFERENCE = 'sea picture';

export function pictureAddress(campaignId: string): string {
  return `/photographs/${campaignId}/${SEA_PICTURE}`;
}

export function hasPicture(file: CampaignFile): boolean {
  return file.consult(({ album }) => album.noteOf(SEA_PICTURE)) !== null;
}

/** Whether charts show the player's own map. They do until he says otherwise. */
export function showsPicture(file: CampaignFile): boolean {
  return (
    hasPicture(file) && file.consult(({ papers }) => papers.preference(PREFERENCE)) !== 'false'
  );
}

export function showPicture(file: CampaignFile, shown: boolean): void {
  file.amend(({ papers }) => papers.prefer(PREFERENCE, String(shown)));
}

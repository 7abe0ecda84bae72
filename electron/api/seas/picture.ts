import { randomUUID } from 'node:crypto';
import type { PaintedSea } from '../../diary/document.ts';
import { bareJpegOf } from '../../diary/darkroom/jpeg.ts';
import type { Backdrop } from '../../diary/drawings/types.ts';
import { chartOf } from '../../engine/chart/chart-of.ts';
import { SEA_PICTURE } from '../../store/album.ts';
import type { CampaignFile } from '../../store/campaign-file.ts';
import { isFitForSea } from '../../store/jpeg.ts';
import type { Shelf } from '../shelf.ts';

const PREFERENCE = 'sea picture';
/** Each day's chart would hold the whole picture, so a longer export has it on its main chart alone. */
const MOST_DAYS_PICTURED = 31;

export function pictureAddress(campaignId: string): string {
  return `/photographs/${campaignId}/${SEA_PICTURE}`;
}

/** The page's policy lets it show a picture only from an address. This one serves until the next is lent. */
export function lendPicture(shelf: Shelf, jpeg: Buffer): string {
  shelf.lentPicture = { id: randomUUID(), jpeg };
  return `/lent-picture/${shelf.lentPicture.id}`;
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

function addressOf(file: CampaignFile, campaignId: string | undefined): string | null {
  if (!showsPicture(file)) return null;
  if (campaignId !== undefined) return pictureAddress(campaignId);
  const jpeg = file.consult(({ album }) => album.jpeg(SEA_PICTURE));
  if (!jpeg || !isFitForSea(jpeg)) return null;
  return `data:image/jpeg;base64,${Buffer.from(bareJpegOf(jpeg)).toString('base64')}`;
}

/** With a campaign's ID it is for the page. Without, it is for a file, and holds its picture. */
export function backdropOf(file: CampaignFile, campaignId?: string): Backdrop | undefined {
  const { setup } = file.state;
  if (!setup.sea && !setup.scenario.period) return undefined;
  return { drawing: chartOf(setup).drawing(), href: addressOf(file, campaignId) };
}

export function paintedSeaOf(
  file: CampaignFile,
  days: number,
  campaignId?: string,
): PaintedSea | undefined {
  const whole = backdropOf(file, campaignId);
  if (!whole) return undefined;
  const daily = days > MOST_DAYS_PICTURED ? { ...whole, href: null } : whole;
  return { zoneHours: chartOf(file.state.setup).zoneHours, whole, daily };
}

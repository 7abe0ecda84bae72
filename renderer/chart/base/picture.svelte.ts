import { SvelteMap } from 'svelte/reactivity';
import type { ChartDrawing } from '../../../electron/api/types.ts';
import { call } from '../../client.ts';

/** By campaign, what has been chosen since its drawing was fetched. */
const chosen = new SvelteMap<string, boolean>();

/** Whether the player's own map is shown, and not Dogger's drawing of it. */
export function isPictured({ picture }: ChartDrawing): boolean {
  if (picture?.campaignId === undefined) return false;
  return chosen.get(picture.campaignId) ?? picture.shown === true;
}

/** The choice is kept in the campaign's file, for its diary and its exports too. */
export async function choosePicture({ picture }: ChartDrawing, shown: boolean): Promise<void> {
  const id = picture?.campaignId;
  if (id === undefined) return;
  chosen.set(id, shown);
  await call('showSeaPicture', { id, shown }).catch(() => chosen.set(id, !shown));
}

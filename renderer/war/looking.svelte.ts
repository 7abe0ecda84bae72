import type { Point } from '../../electron/api/types.ts';
import { addressOf } from '../address.ts';

/** The place that the player has asked to be shown, until the chart has pointed it out. */
export const looking = $state<{ at: Point | null }>({ at: null });

export function lookAt(campaignId: string, { x, y }: Point): void {
  looking.at = { x, y };
  location.hash = addressOf(campaignId);
}

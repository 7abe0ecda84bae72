import { addressOf } from '../address.ts';
import type { Sitting } from '../campaign/sitting.svelte.ts';
import type { Plotter } from '../chart/plotter.svelte.ts';
import type { Deed } from './hand/forms.ts';
import type { Hand } from './hand/hand.svelte.ts';

/** Opens the umpire's hand on the chart, at the force that is chosen there. */
export async function reachOut(
  sitting: Sitting,
  plotter: Plotter,
  hand: Hand,
  deed: Deed = 'move',
): Promise<void> {
  if (sitting.desk.view.room) return;
  sitting.sheet = null;
  location.hash = addressOf(sitting.id);
  plotter.drop();
  await hand.open(deed, { forceId: plotter.force?.id });
}

/** The umpire goes round the table, and may have one of that side's forces chosen as he sits down. */
export async function crossTheTable(
  sitting: Sitting,
  plotter: Plotter,
  forceId?: string,
): Promise<void> {
  const side = sitting.desk.opposite?.view.side.id;
  if (side === undefined || !(await sitting.order({ kind: 'desk', side }))) return;
  if (forceId !== undefined) plotter.select(forceId);
}

import type { Sitting } from '../campaign/sitting.svelte.ts';
import type { Plotter } from '../chart/plotter.svelte.ts';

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

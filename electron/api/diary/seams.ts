import { seamsAfter } from '../../diary/book/fold.ts';
import { UMPIRE } from '../../engine/campaign/role/books.ts';
import type { Reader } from './reader.ts';

/** Before the player pins anything to a turn. If its day goes on, its leaves are fixed as they stand. */
export function fixLeaves(reader: Reader, turn: number): void {
  const { file, viewer, days, today } = reader;
  if (days.of(turn) !== today) return;
  const made = seamsAfter(reader.entries(days.turns(today)));
  const dispatches = reader.dispatchesDue();
  file.amend(({ seams, concordance, past }) => {
    for (const dispatch of dispatches) seams.addDispatch(viewer, dispatch, past.headId);
    for (const seam of made) seams.add(viewer, seam);
    // The day may have ended once already, on a line that redo can bring back.
    for (const view of [viewer, UMPIRE]) concordance.forget(view, today);
  });
}

import { plotOf } from '../../electron/api/plot.ts';
import type { Desk } from '../../electron/api/types.ts';
import type { Campaign } from '../../electron/engine/campaign/state.ts';
import { viewOf } from '../../electron/engine/campaign/view.ts';
import { reckonStop, stopsToShow } from '../../renderer/log/stops.ts';

/** The cards that the player is shown at this minute. They read no more of the desk than this. */
export function cardsOf(state: Campaign) {
  const view = viewOf(state, state.player);
  const desk = { view, plot: plotOf(view, [], []), reckonings: {} } as Desk;
  return stopsToShow(desk).map((stop) => reckonStop(desk, stop));
}

/** The orders that one click would give. */
export function ordersOnCards(state: Campaign) {
  return cardsOf(state)
    .flatMap(({ remedies }) => remedies)
    .flatMap((remedy) => ('command' in remedy ? [remedy.command] : []));
}

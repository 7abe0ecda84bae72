import cruiserAction from '../../../assets/battles/cruiser-action.json' with { type: 'json' };
import fleetAction from '../../../assets/battles/fleet-action.json' with { type: 'json' };
import nightAttack from '../../../assets/battles/night-attack.json' with { type: 'json' };
import heligoland from '../../../assets/battles/heligoland.json' with { type: 'json' };
import santiago from '../../../assets/battles/historical/santiago.json' with { type: 'json' };
import yellowSea from '../../../assets/battles/historical/yellow-sea.json' with { type: 'json' };
import tsushima from '../../../assets/battles/historical/tsushima.json' with { type: 'json' };
import brickDuel from '../../../assets/battles/brick/duel.json' with { type: 'json' };
import brickSix from '../../../assets/battles/brick/six.json' with { type: 'json' };
import brickPoints from '../../../assets/battles/brick/points.json' with { type: 'json' };
import brickFleet from '../../../assets/battles/brick/fleet.json' with { type: 'json' };
import brickSeries from '../../../assets/battles/brick/series.json' with { type: 'json' };
import grandPort from '../../../assets/battles/frigate/grand-port.json' with { type: 'json' };
import grandPortTerms from '../../../assets/battles/frigate/grand-port-terms.json' with { type: 'json' };
import frigateDuel from '../../../assets/battles/frigate/duel.json' with { type: 'json' };
import squadronAction from '../../../assets/battles/frigate/squadron.json' with { type: 'json' };
import skirmishDuel from '../../../assets/battles/skirmish/duel.json' with { type: 'json' };
import cuttingOut from '../../../assets/battles/skirmish/cutting-out.json' with { type: 'json' };
import becalmedBrig from '../../../assets/battles/skirmish/becalmed-brig.json' with { type: 'json' };

/** By ID, in the order in which they are offered. Each is checked against `roomBattleSchema`. */
export const READY_MADE: Record<string, unknown> = {
  'cruiser-action': cruiserAction,
  'fleet-action': fleetAction,
  'night-attack': nightAttack,
  heligoland,
  santiago,
  'yellow-sea': yellowSea,
  tsushima,
  'brick-duel': brickDuel,
  'brick-series': brickSeries,
  'brick-six': brickSix,
  'brick-points': brickPoints,
  'brick-fleet': brickFleet,
  'grand-port-1810': { ...grandPort, frigate: grandPortTerms },
  'frigate-duel': frigateDuel,
  'squadron-action': squadronAction,
  'skirmish-duel': skirmishDuel,
  'cutting-out': cuttingOut,
  'becalmed-brig': becalmedBrig,
};

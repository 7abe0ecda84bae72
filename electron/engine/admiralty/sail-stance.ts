/** FOR-2, WAR-2: a captain under sail counts the wind before he counts the guns. */
import { isHomeward } from '../campaign/force.ts';
import type { ShipCount, Stance } from '../campaign/state.ts';
import type { World } from '../campaign/umpire.ts';
import type { ForceView } from '../campaign/view.ts';
import { isTrader } from '../ships/sail.ts';
import { cruisingOf } from '../tables/cruising-tables.ts';
import { worstHurt } from './board/forces.ts';
import { isGunboat, LIGHT_AIRS, oddsIn, oddsWanted, rows } from './board/sail/odds.ts';
import type { Ledger } from './books.ts';

/** At these odds the enemy is beneath a captain's notice, unless he was sent to hunt. */
const TRIFLING_ODDS = 16;
const PATROLS_MARGIN = 1.5;

export function stanceUnderSail(
  world: World,
  force: ForceView,
  seen: readonly ShipCount[],
  { temper: temperName, duties }: Pick<Ledger, 'temper' | 'duties'>,
  windForce: number,
): Stance {
  const temper = world.house.strategy.tempers[temperName];
  const { ignoreOdds } = world.house.admiralty;
  const odds = oddsIn(world, [force], seen, windForce);
  const isHurt = worstHurt(force).damage > temper.mostDamage;
  if (isHurt || (isHomeward(force) && !rows(force))) return odds >= ignoreOdds ? 'hold on' : 'run';
  const wanted = oddsWanted({ world, temper });
  const isConvoy = seen.some(isTrader);
  if (rows(force)) {
    // Against a ship of the line they would only be sunk, so they wait for her convoy to straggle.
    if (odds >= wanted) return 'fight';
    const { mostForce } = cruisingOf(world).gunboats;
    return isConvoy && windForce <= mostForce && !isHomeward(force) ? 'shadow' : 'run';
  }
  // A base's patrol is there to bring word, and fights only what she is sure of.
  if (odds < wanted * (force.pool === null ? 1 : PATROLS_MARGIN)) {
    return isConvoy || (force.pool !== null && odds >= 1) ? 'shadow' : 'run';
  }
  if (seen.some(isGunboat) && windForce <= LIGHT_AIRS) return 'hold on';
  const isTrifle = !isConvoy && odds >= TRIFLING_ODDS && duties[force.id]?.task !== 'hunt';
  return isTrifle ? 'hold on' : 'fight';
}

/** Gunboats hang on a convoy's skirts for longer than any chase is kept up. */
export function patienceUnderSail(
  world: World,
  force: ForceView,
  seen: readonly ShipCount[],
): number {
  return rows(force) && seen.some(isTrader)
    ? cruisingOf(world).gunboats.patienceHours
    : world.house.strategy.patienceHours.inWar;
}

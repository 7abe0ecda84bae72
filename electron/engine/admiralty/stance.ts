import { isHomeward, oddsAgainst } from '../campaign/force.ts';
import type { ShipCount, Stance } from '../campaign/state.ts';
import type { World } from '../campaign/umpire.ts';
import type { ForceView } from '../campaign/view.ts';
import { armOf, isRaider, isTorpedoCraft } from './board/forces.ts';
import { openLedger, type Duty, type Ledger } from './books.ts';

export { isRaider, isTorpedoCraft };

/** The duties in which a fight can only get in the way. */
const SHY: readonly Duty['task'][] = ['break out', 'lay mines', 'bait', 'hunt'];

/** FOR-2, ENC-9: what a captain does on sighting the enemy, from what he sees and what he was told. */
export function captainsStance(
  world: World,
  force: ForceView,
  seen: readonly ShipCount[],
  { temper, duties }: Pick<Ledger, 'temper' | 'duties'> = openLedger(),
): Stance {
  const { fightOdds, ignoreOdds } = world.house.admiralty;
  const odds = oddsAgainst(world, force.strength, seen);
  const arm = armOf(force);
  const task = duties[force.id]?.task;
  const isShy = (task !== undefined && SHY.includes(task)) || ['minelayers', 'train'].includes(arm);
  if (isShy || isRaider(world, force) || isHomeward(force)) {
    return odds >= ignoreOdds ? 'hold on' : 'run';
  }
  if (force.pool !== null) return 'shadow';
  const isHeavy = arm === 'battle' || arm === 'coast';
  if (odds < fightOdds * world.house.strategy.tempers[temper].oddsFactor) {
    return isHeavy || task === 'raid trade' ? 'run' : 'shadow';
  }
  // A battle squadron cannot catch cruisers, nor a cruiser torpedo craft.
  const uncatchable = isHeavy
    ? !seen.some(({ type }) =>
        ['battleship', 'coast defence ship', 'collier', 'minelayer'].includes(type),
      )
    : seen.every(isTorpedoCraft) && arm !== 'flotilla';
  return uncatchable ? 'hold on' : 'fight';
}

import { isHomeward, oddsAgainst } from '../campaign/force.ts';
import type { ShipCount, Stance } from '../campaign/state.ts';
import type { World } from '../campaign/umpire.ts';
import type { ForceView } from '../campaign/view.ts';
import { armOf, isCapital, isRaider, isTorpedoCraft, worstHurt } from './board/forces.ts';
import { openLedger, type Duty, type Ledger } from './books.ts';

export { isRaider, isTorpedoCraft };

type Instructions = Pick<Ledger, 'temper' | 'duties'>;

/** The duties in which a fight can only get in the way. */
const SHY: readonly Duty['task'][] = ['break out', 'lay mines', 'bait'];

function isShy(world: World, force: ForceView, { temper, duties }: Instructions): boolean {
  const task = duties[force.id]?.task;
  const { mostDamage } = world.house.strategy.tempers[temper];
  return (
    (task !== undefined && SHY.includes(task)) ||
    ['minelayers', 'train'].includes(armOf(force)) ||
    (world.scenario.scope === 'war' && worstHurt(force).damage > mostDamage) ||
    isRaider(world, force) ||
    isHomeward(force)
  );
}

/** FOR-2, ENC-9: what a captain does on sighting the enemy, from what he sees and what he was told. */
export function captainsStance(
  world: World,
  force: ForceView,
  seen: readonly ShipCount[],
  instructions: Instructions = openLedger(),
): Stance {
  const { fightOdds, ignoreOdds } = world.house.admiralty;
  const { oddsFactor } = world.house.strategy.tempers[instructions.temper];
  const odds = oddsAgainst(world, force.strength, seen);
  if (isShy(world, force, instructions)) return odds >= ignoreOdds ? 'hold on' : 'run';
  if (force.pool !== null) return 'shadow';
  if (odds < fightOdds * oddsFactor) {
    const isRaiding = instructions.duties[force.id]?.task === 'raid trade';
    return isRaiding || force.ships.some(isCapital) ? 'run' : 'shadow';
  }
  const uncatchable = seen.every(isTorpedoCraft) && armOf(force) !== 'flotilla';
  return uncatchable ? 'hold on' : 'fight';
}

/** How long a captain goes on with a chase or a shadowing that has brought no battle. */
export function patienceHours(
  { scenario, house }: World,
  force: ForceView,
  seen: readonly ShipCount[],
): number {
  const { outpaced, inWar } = house.strategy.patienceHours;
  if (force.ships.some(isCapital) && !seen.some(isCapital)) return outpaced;
  return scenario.scope === 'war' ? inWar : Infinity;
}

import type { Crew } from '../../battles/contact.ts';
import { clamp, round, sum } from '../../plane.ts';
import type { Condition, Ship } from '../../ships/ship.ts';
import { classOf } from '../force.ts';
import type { Rulebook } from '../state.ts';
import type { Umpire } from '../umpire.ts';
import { traitFactor } from './traits.ts';

const MOST_SKILL = 100;

type Mustered = Rulebook & Pick<Umpire, 'state'>;

/** FOR-5: what her crew has learnt, and what her captain adds to it. */
export function skillOf(rulebook: Rulebook, ship: Ship): number {
  const { crews, traits } = rulebook.house.fleet;
  let skill = ship.skill ?? crews.atOutset;
  for (const id of ship.captain?.traits ?? []) skill += traits[id]?.skill ?? 0;
  return clamp(Math.floor(skill), 0, MOST_SKILL);
}

/** How her crew counts in a battle. */
export function crewOf(world: Mustered, ship: Ship): Crew {
  if (world.state.options.noCrewSkill) return 'trained';
  const { trainedFrom, crackFrom } = world.house.fleet.crews;
  const skill = skillOf(world, ship);
  if (skill >= crackFrom) return 'crack';
  return skill >= trainedFrom ? 'trained' : 'raw';
}

function changeSkill(umpire: Umpire, ship: Ship, gained: number, lost: number): void {
  const { state, house } = umpire;
  if (state.options.noCrewSkill) return;
  const { atOutset } = house.fleet.crews;
  const known = ship.skill ?? atOutset;
  // The more a crew knows, the less there is to learn.
  const aptness =
    ((MOST_SKILL - known) / (MOST_SKILL - atOutset)) * traitFactor(umpire, ship, 'learning');
  const skill = known + gained * aptness - lost * traitFactor(umpire, ship, 'shock');
  ship.skill = round(clamp(skill, 0, MOST_SKILL), 2);
}

export function learnAtSea(umpire: Umpire, ship: Ship, days: number): void {
  changeSkill(umpire, ship, umpire.house.fleet.crews.perSeaDay * days, 0);
}

/** Only a ship that fired or was hurt has learnt anything. The men who replace her dead have not. */
export function learnFromBattle(umpire: Umpire, ship: Ship, before: Condition): void {
  const { perBattle, lostPerShareOfMen } = umpire.house.fleet.crews;
  const after = ship.condition;
  const shareLost = (after.casualties - before.casualties) / classOf(umpire, ship).complement;
  const fought =
    sum(after.roundsFired) > sum(before.roundsFired) ||
    after.torpedoesFired > before.torpedoesFired ||
    after.hullDamage > before.hullDamage;
  changeSkill(umpire, ship, fought ? perBattle : 0, Math.max(0, shareLost) * lostPerShareOfMen);
}

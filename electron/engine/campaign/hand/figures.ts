/** A ship's state, in the whole numbers that the umpire reads and sets. */
import { clamp, round } from '../../plane.ts';
import type { Ship } from '../../ships/ship.ts';
import { setSupplyPct, supplyPctOf } from '../supply.ts';
import { skillOf } from '../fleet/crews.ts';
import { wearOf } from '../fleet/damage.ts';
import { fullOutfitOf, shellPctOf, torpedoesLeftIn } from '../fleet/magazines.ts';
import { classOf } from '../force.ts';
import type { Rulebook } from '../state.ts';
import type { Figures, RulingOf } from './commands.ts';

export type Changes = RulingOf<'condition'>['figures'];

const WHOLE_PCT = 100;

/** A scratch is not rounded away, or it could never be repaired. */
function pctOf(share: number): number {
  return share > 0 ? Math.max(1, round(WHOLE_PCT * share)) : 0;
}

export function figuresOf(rulebook: Rulebook, ship: Ship): Figures {
  const { hullDamage, engineDamage, gunsLost, bottomTorn, casualties } = ship.condition;
  return {
    hullDamagePct: Math.min(WHOLE_PCT - 1, pctOf(hullDamage)),
    engineDamagePct: pctOf(engineDamage),
    gunsLost: [...gunsLost],
    bottomTorn,
    coalPct: supplyPctOf(rulebook, [ship]),
    shellPct: shellPctOf(rulebook, ship),
    torpedoes: torpedoesLeftIn(rulebook, ship),
    casualties,
    skill: skillOf(rulebook, ship),
  };
}

/** What is ruled stands: her people patch none of it. */
export function setDamage(rulebook: Rulebook, ship: Ship, changes: Changes): void {
  const { hullDamagePct, engineDamagePct, gunsLost, bottomTorn } = changes;
  const { condition } = ship;
  if (hullDamagePct !== undefined) condition.hullDamage = hullDamagePct / WHOLE_PCT;
  if (engineDamagePct !== undefined) {
    if (engineDamagePct / WHOLE_PCT < wearOf(rulebook, ship)) delete ship.steamedHours;
    condition.engineDamage = engineDamagePct / WHOLE_PCT;
    if (engineDamagePct === 0) {
      delete condition.mastsLost;
      delete condition.rudderLost;
    }
  }
  if (gunsLost) condition.gunsLost = [...gunsLost];
  if (bottomTorn !== undefined) condition.bottomTorn = bottomTorn;
  delete ship.patchable;
  delete ship.keptFromDock;
}

export function setStoresAndCrew(rulebook: Rulebook, ship: Ship, changes: Changes): void {
  const { coalPct, shellPct, torpedoes, casualties, skill } = changes;
  const { condition } = ship;
  const shipClass = classOf(rulebook, ship);
  const outfit = fullOutfitOf(shipClass);
  if (coalPct !== undefined) setSupplyPct(rulebook, ship, coalPct, 2);
  if (shellPct !== undefined) {
    condition.roundsFired = outfit.rounds.map((carried) =>
      round(carried * (1 - shellPct / WHOLE_PCT)),
    );
  }
  if (torpedoes !== undefined) condition.torpedoesFired = outfit.torpedoes - torpedoes;
  if (casualties !== undefined) condition.casualties = casualties;
  if (skill !== undefined) {
    const middling = WHOLE_PCT / 2;
    const captainsPart = skillOf(rulebook, { ...ship, skill: middling }) - middling;
    ship.skill = clamp(skill - captainsPart, 0, WHOLE_PCT);
  }
}

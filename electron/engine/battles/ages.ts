/** Steamers and sailing ships have rules of their own, and never meet. */
import { Refusal } from '../refusal.ts';
import { ageOf, type Age } from '../ships/either-age.ts';
import type { ShipClass } from '../ships/ship-class.ts';
import { RULES_IDS, type RulesId } from './replay.ts';

const AGES: Record<RulesId, Age> = {
  steam: 'steam',
  brick: 'steam',
  frigate: 'sail',
  skirmish: 'sail',
};

export function ageOfRules(rules: RulesId): Age {
  return AGES[rules];
}

/** The first is the usual one. */
export function rulesOfAge(age: Age): RulesId[] {
  return RULES_IDS.filter((rules) => ageOfRules(rules) === age);
}

export function rulesFor(shipClass: ShipClass): RulesId[] {
  return rulesOfAge(ageOf(shipClass));
}

/** Why these ships cannot fight under these rules, or null. */
export function otherAgeIn(
  rules: RulesId,
  ships: readonly { name: string; shipClass: Pick<ShipClass, 'sail'> }[],
): string | null {
  const stray = ships.find(({ shipClass }) => ageOf(shipClass) !== ageOfRules(rules));
  if (!stray) return null;
  return stray.shipClass.sail
    ? `${stray.name} is a sailing ship, and can fight only under the frigate or skirmish rules`
    : `${stray.name} is a steamer, and cannot fight under the ${rules} rules`;
}

export function refuseOtherAge(...asked: Parameters<typeof otherAgeIn>): void {
  const why = otherAgeIn(...asked);
  if (why !== null) throw new Refusal(`${why}.`);
}

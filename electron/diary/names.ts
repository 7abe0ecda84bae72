import type { Named } from '../engine/campaign/events.ts';
import { titleOf } from '../engine/campaign/force.ts';
import type { Scenario } from '../engine/campaign/scenario.ts';
import { listOf, say, ship, type Prose } from './prose.ts';

const DIVISION = ' Division';

const SHIP_NAMES = new WeakMap<Scenario, Set<string>>();

function isShipName(scenario: Scenario, name: string): boolean {
  const names =
    SHIP_NAMES.get(scenario) ??
    new Set(
      scenario.sides
        .flatMap(({ forces, pools }) => [...forces, ...pools])
        .flatMap(({ ships }) => ships.map((listed) => listed.name)),
    );
  SHIP_NAMES.set(scenario, names);
  return names.has(name);
}

/** "the Raiding Squadron", "the *Berlin* Division" or "*Berlin*". */
export function forceInWords(
  { name, lone }: Pick<Named, 'name' | 'lone'>,
  { scenario }: { scenario: Scenario },
): Prose {
  if (lone || isShipName(scenario, name)) return ship(name);
  const lead = name.slice(0, -DIVISION.length);
  if (name.endsWith(DIVISION) && isShipName(scenario, lead)) {
    return say`the ${ship(lead)}${DIVISION}`;
  }
  return say`${titleOf({ name, lone })}`;
}

/** A lone ship is "she", and a squadron "it". */
export function pronounsOf({ lone }: Named): { it: string; its: string } {
  return lone ? { it: 'she', its: 'her' } : { it: 'it', its: 'its' };
}

export function shipsByName(names: readonly string[]): Prose {
  return listOf(names.map(ship));
}

/** A side's or a place's name for the middle of a sentence: "Germany", "the Entente". */
export function nameInWords(name: string): string {
  return name.replace(/^The /, 'the ');
}

/** A port that is named for its river takes the article. */
export function portInWords(text: string): string {
  return text.replace(/^(off )?Tyne$/, '$1the Tyne');
}

export function forcesInWords(forces: readonly Named[], reader: { scenario: Scenario }): Prose {
  return listOf(forces.map((force) => forceInWords(force, reader)));
}

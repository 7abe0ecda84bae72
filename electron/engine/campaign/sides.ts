import type { Port } from '../chart/chart.ts';
import type { Allegiance } from '../tables/encounter-tables.ts';
import type { Flag, Objective, Scenario, ScenarioSide } from './scenario.ts';
import type { Campaign, Side } from './state.ts';
import type { World } from './umpire.ts';

/** For what the campaign's own books must hold. Its absence is a fault, not bad input. */
export function found<Item>(item: Item | undefined | null, what: string): Item {
  if (item === undefined || item === null) throw new Error(`The campaign has no ${what}.`);
  return item;
}

export function sideOf({ sides }: Campaign, side: string): Side {
  return sides.find(({ id }) => id === side) ?? found<Side>(null, `side ${side}`);
}

export function briefOf({ sides }: Scenario, side: string): ScenarioSide {
  return sides.find(({ id }) => id === side) ?? found<ScenarioSide>(null, `side ${side}`);
}

export function enemyOf({ sides }: Scenario, side: string): ScenarioSide {
  return sides[0].id === side ? sides[1] : sides[0];
}

export function shipsBoundTo(scenario: Scenario, side: string, kind: Objective['kind']): string[] {
  return briefOf(scenario, side)
    .objectives.filter((objective) => objective.kind === kind)
    .flatMap(({ ships }) => ships);
}

export function flagOf({ traffic }: World, flag: string): Flag {
  return traffic.flags.find(({ id }) => id === flag) ?? found<Flag>(null, `flag ${flag}`);
}

/** ENC-5: how a flag looks from a ship of this nation. */
export function allegianceOf(
  scenario: Scenario,
  side: string,
  nation: string,
  flag: Flag,
): Allegiance {
  const { countries, alliedFlags } = briefOf(scenario, side);
  if (flag.id === nation) return 'own';
  if (countries.includes(flag.id) || alliedFlags.includes(flag.id)) return 'allied';
  return enemyOf(scenario, side).countries.includes(flag.id) ? 'hostile' : 'neutral';
}

export function portOf({ chart }: World, port: string): Port {
  return chart.portsById.get(port) ?? found<Port>(null, `port ${port}`);
}

/** The side that holds a stretch of coast, or null if it is neutral. */
export function holderOf({ coasts, sides }: Scenario, coast: string): string | null {
  const country = coasts[coast] ?? '';
  return sides.find(({ countries }) => countries.includes(country))?.id ?? null;
}

/** A scenario is never changed in place: when a neutral joins the war, it is replaced. */
const PORT_HOLDERS = new WeakMap<Scenario, Map<string, Port[]>>();

export function portsHeldBy({ chart, scenario }: World, side: string): readonly Port[] {
  let known = PORT_HOLDERS.get(scenario);
  if (!known) PORT_HOLDERS.set(scenario, (known = new Map<string, Port[]>()));
  let ports = known.get(side);
  if (!ports) {
    ports = chart.ports.filter(({ coast }) => holderOf(scenario, coast) === side);
    known.set(side, ports);
  }
  return ports;
}

export function mayUseCanal(scenario: Scenario, side: string): boolean {
  return briefOf(scenario, side).countries.includes(scenario.canal);
}

import { distance, round, type Point } from '../../plane.ts';
import { STAGES, type Stage } from '../../tables/war-tables.ts';
import type { Flag } from '../scenario.ts';
import { flagOf, portOf, sideOf } from '../sides.ts';
import type { Campaign } from '../state.ts';
import type { Seen } from '../view.ts';
import { booksOf } from './books.ts';
import { warWatersOf, type Strait } from './waters.ts';

/** Its opinion is followed if it has a coast on the chart, or in a war of trade if it only has ships there. */
export function isConcerned({ scenario, commerce }: Seen, country: string): boolean {
  return commerce !== undefined || Object.values(scenario.coasts).includes(country);
}

/** A country with no coast on the chart has no ports to close, and can do no more than protest. */
export function hasNeutralCoast({ scenario: { coasts, sides } }: Seen): boolean {
  return Object.values(coasts).some((id) => !sides.some(({ countries }) => countries.includes(id)));
}

/** The countries that are concerned, and not in the war. */
export function neutralsOf(world: Seen): Flag[] {
  const { scenario, traffic } = world;
  const [first, second] = scenario.sides;
  return traffic.flags.filter(
    ({ id }) =>
      isConcerned(world, id) && !first.countries.includes(id) && !second.countries.includes(id),
  );
}

/** WAR-4: something that a side has done changes what the country of this flag thinks of it. */
export function recordIncident(world: Seen, side: string, flag: string, change: number): void {
  const { state, scenario } = world;
  if (change === 0 || state.options.noOpinion) return;
  if (scenario.sides.some(({ countries }) => countries.includes(flag))) return;
  const { opinion } = sideOf(state, side);
  const { country } = flagOf(world, flag);
  opinion[country] = round((opinion[country] ?? 0) + change, 1);
}

/** NSH-2: every neutral with a coast on the chart takes note of a bombardment. */
export function offendAllNeutrals(world: Seen, side: string, change: number): void {
  if (change === 0) return;
  for (const { id } of neutralsOf(world)) recordIncident(world, side, id, change);
}

export function stageOf(state: Campaign, side: string, country: string): Stage {
  if (state.options.noOpinion) return 'calm';
  return booksOf(state, side).neutrals[country]?.stage ?? 'calm';
}

export function hasReached(state: Campaign, side: string, country: string, stage: Stage): boolean {
  return STAGES.indexOf(stageOf(state, side, country)) >= STAGES.indexOf(stage);
}

/** WAR-4: whether a neutral port turns this side's warships away. */
export function isPortClosed(world: Seen, side: string, port: string): boolean {
  const country = world.scenario.coasts[portOf(world, port).coast];
  return country !== undefined && hasReached(world.state, side, country, 'ports closed');
}

/** WAR-4: the straits that have been mined against this side. */
export function straitsMinedAgainst({ state }: Pick<Seen, 'state'>, side: string): Strait[] {
  const quarrels = Object.values(booksOf(state, side).neutrals);
  if (!quarrels.some(({ stage }) => stage === 'straits mined' || stage === 'war')) return [];
  return warWatersOf(state.setup).straits.filter(({ country }) =>
    hasReached(state, side, country, 'straits mined'),
  );
}

export function minedStraitAt(world: Seen, side: string, place: Point): Strait | undefined {
  return straitsMinedAgainst(world, side).find(
    ({ position, radiusNm }) => distance(position, place) <= radiusNm,
  );
}

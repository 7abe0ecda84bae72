/** WAR-3: a short scenario of 1905 carries on into the war of that year. */
import { DAY, dateOf, HOUR, type Minute } from '../../clock.ts';
import { beginningOf } from '../calendar.ts';
import type { Scenario, ScenarioForce, ScenarioSide } from '../scenario.ts';
import { RULEBOOK, SCENARIOS, setupOf } from '../setup.ts';
import { briefOf } from '../sides.ts';
import type { Campaign, Setup } from '../state.ts';

/** A war that is joined later than this before its end is left endless. */
const SHORTEST_WAR_MIN = 14 * DAY;

/** The war would undo a sortie's own coasts, allies and earlier losses, so one that has any stands alone. */
function isFoughtBySame(war: Scenario, sortie: Scenario): boolean {
  const camps = ({ sides, coasts }: Scenario): string =>
    JSON.stringify([sides.map(({ id, countries }) => [id, countries]), coasts]);
  return (
    camps(war) === camps(sortie) && sortie.sides.every(({ losses = [] }) => losses.length === 0)
  );
}

/** The war of the same year, between the same sides, once a sortie has had its verdict. */
export function sequelOf({ setup, verdict }: Campaign): Scenario | undefined {
  const { scenario, room } = setup;
  if (room || setup.sea || verdict === null || scenario.scope !== 'sortie') return undefined;
  const yearOf = (each: Scenario): number => dateOf(beginningOf(each)).getFullYear();
  return SCENARIOS.find(
    (war) =>
      war.scope === 'war' &&
      yearOf(war) === yearOf(scenario) &&
      beginningOf(scenario) < beginningOf(war) + war.lengthHours * HOUR &&
      isFoughtBySame(war, scenario),
  );
}

/** The war keeps its own last day. */
export function endOf(war: Scenario, now: Minute): Minute | null {
  const ends = beginningOf(war) + war.lengthHours * HOUR;
  return ends - now < SHORTEST_WAR_MIN ? null : ends;
}

export function shipIdsIn(bodies: readonly Pick<ScenarioForce, 'ships'>[]): Set<string> {
  return new Set(bodies.flatMap(({ ships }) => ships.map(({ id }) => id)));
}

/** Each body without these ships. One that has no others is left out. */
export function without<Body extends Pick<ScenarioForce, 'ships'>>(
  bodies: readonly Body[],
  shipIds: ReadonlySet<string>,
): Body[] {
  return bodies
    .map((body) => ({ ...body, ships: body.ships.filter(({ id }) => !shipIds.has(id)) }))
    .filter(({ ships }) => ships.length > 0);
}

/** Every ship is listed once: one of the sortie's that the war lacks, or awaits, is added now. */
function joinedSide(war: ScenarioSide, sortie: ScenarioSide): ScenarioSide {
  const listed = shipIdsIn([...war.forces, ...war.pools]);
  const [extra, extraPools] = [without(sortie.forces, listed), without(sortie.pools, listed)];
  const forces = war.forces.map((force) => ({
    ...force,
    ships: [...force.ships, ...(extra.find(({ id }) => id === force.id)?.ships ?? [])],
  }));
  const pools = war.pools.map((pool) => ({
    ...pool,
    ships: [...pool.ships, ...(extraPools.find(({ port }) => port === pool.port)?.ships ?? [])],
  }));
  return {
    ...war,
    ...(sortie.minefields && { minefields: sortie.minefields }),
    forces: [...forces, ...extra.filter(({ id }) => !forces.some((force) => force.id === id))],
    pools: [
      ...pools,
      ...extraPools.filter(({ port }) => !pools.some((pool) => pool.port === port)),
    ],
    reinforcements: without(war.reinforcements, shipIdsIn([...sortie.forces, ...sortie.pools])),
  };
}

/** The war as it goes on from this sortie, whose first day, tables and ship classes it keeps. */
export function joinedSetup(setup: Setup, war: Scenario): Setup {
  const { scenario: sortie } = setup;
  const join = (side: ScenarioSide): ScenarioSide => joinedSide(side, briefOf(sortie, side.id));
  return {
    ...setup,
    classes: { ...RULEBOOK.classes, ...setup.classes },
    traffic: setupOf(war.id).traffic,
    scenario: {
      ...war,
      ...(sortie.ports && { ports: sortie.ports }),
      begins: sortie.begins,
      lengthHours: war.lengthHours - (beginningOf(sortie) - beginningOf(war)) / HOUR,
      sides: [join(war.sides[0]), join(war.sides[1])],
    },
  };
}

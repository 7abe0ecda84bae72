import { round, sum } from '../plane.ts';
import { SHIP_KINDS, type ShipClass, type ShipKind } from '../ships/ship-class.ts';
import type { Ship } from '../ships/ship.ts';
import { strengthOfType } from '../tables/house-tables.ts';
import type { Named, Weather } from './events.ts';
import { propulsionOf } from './seams/propulsion.ts';
import { found } from './sides.ts';
import type { Campaign, Force, Rulebook, ShipCount, Touch } from './state.ts';
import type { Umpire } from './umpire.ts';

/** "II Squadron" takes no article, and "The Grand Fleet" has one. */
const NEEDS_NO_ARTICLE = /^([IVX]+|[Tt]he) /;

type Particulars = Pick<Force, 'id' | 'side' | 'name' | 'ships' | 'position' | 'home' | 'speedKn'>;

/** A force lying stopped at sea, on routine duty. */
export function newForce({ chart, state }: Umpire, particulars: Particulars): Force {
  const { id, side, name, ships, position, home, speedKn } = particulars;
  return {
    id,
    side,
    name,
    ships,
    position,
    home,
    speedKn,
    square: chart.squareAt(position),
    courseDeg: 0,
    order: { kind: 'stop', resume: [] },
    track: [],
    wake: [],
    port: null,
    since: state.now,
    operation: null,
    pool: null,
    silent: false,
    searchLine: false,
    delayedUntil: state.now,
    warnedOfCoal: false,
    chased: null,
    checkedDay: null,
    thisWatch: { entered: [], signals: 0, sightings: 0 },
  };
}

/** Where each force was last found in its list. It is only a guess, and is checked whenever it is used. */
const PLACES = new WeakMap<readonly Force[], Map<string, number>>();

export function forceOf({ forces }: Campaign, forceId: string): Force | undefined {
  let places = PLACES.get(forces);
  if (!places) PLACES.set(forces, (places = new Map<string, number>()));
  const guess = forces[places.get(forceId) ?? 0];
  if (guess?.id === forceId) return guess;
  const place = forces.findIndex(({ id }) => id === forceId);
  if (place < 0) return undefined;
  places.set(forceId, place);
  return forces[place];
}

/** The enemy's touches on it are left to lapse, since he does not know that it has gone. */
export function removeForce(state: Campaign, force: Force): void {
  state.forces = state.forces.filter((other) => other !== force);
  state.touches = state.touches.filter(({ forceId }) => forceId !== force.id);
}

export function classOf({ classes }: Rulebook, { classId }: { classId: string }): ShipClass {
  return classes[classId] ?? found<ShipClass>(null, `ship class ${classId}`);
}

/** TRD-4: her class, under the colours that she wears now. */
export function classAsFlagged(
  rulebook: Rulebook,
  ship: Pick<Ship, 'classId' | 'flag'>,
): ShipClass {
  const shipClass = classOf(rulebook, ship);
  return ship.flag === undefined ? shipClass : { ...shipClass, nation: ship.flag };
}

export function leadOf({ ships, name }: Pick<Force, 'ships' | 'name'>): Ship {
  return ships[0] ?? found<Ship>(null, `ship in ${name}`);
}

export function nationOf(rulebook: Rulebook, force: Pick<Force, 'ships' | 'name'>): string {
  return classAsFlagged(rulebook, leadOf(force)).nation;
}

export function namedOf(force: Force): Named {
  const { id, name, ships } = force;
  return { id, name, lone: ships.length === 1 && leadOf(force).name === name };
}

/** A force's name for the middle of a sentence: "the Northern Patrol", or "Berlin". */
export function titleOf({ name, lone }: Pick<Named, 'name' | 'lone'>): string {
  return lone || NEEDS_NO_ARTICLE.test(name) ? name : `the ${name}`;
}

/** The force that this one is escorting, once the two are together. */
export function leaderOf(state: Campaign, force: Force): Force | undefined {
  const { order } = force;
  if (order.kind !== 'escort') return undefined;
  const leader = forceOf(state, order.forceId);
  return leader && areTogether(leader, force) ? leader : undefined;
}

function areTogether({ port, position }: Force, other: Force): boolean {
  return port === other.port && position.x === other.position.x && position.y === other.position.y;
}

/** Those whose order is to escort another. A rule that asks about many forces looks only among them. */
export function escortsIn({ forces }: Campaign): Force[] {
  return forces.filter(({ order }) => order.kind === 'escort');
}

export function escortsOf(state: Campaign, force: Force, among = state.forces): Force[] {
  return among.filter((other) => areTogether(force, other) && leaderOf(state, other) === force);
}

/** A force and its escorts steam, sight and fight as one body. */
export function companyOf(state: Campaign, force: Force, among = state.forces): Force[] {
  return [force, ...escortsOf(state, force, among)];
}

export function shipsWith(state: Campaign, force: Force, among = state.forces): readonly Ship[] {
  const escorts = escortsOf(state, force, among);
  return escorts.length === 0
    ? force.ships
    : force.ships.concat(...escorts.map(({ ships }) => ships));
}

export function isHomeward({ order }: Pick<Force, 'order'>): boolean {
  return order.kind === 'sail' && order.port !== null && order.waypoints.length === 1;
}

export function isEngaged({ engagements, openBattles }: Campaign, force: Force): boolean {
  if (engagements.length === 0 && openBattles.length === 0) return false;
  return (
    engagements.some(({ forceIds }) => forceIds.includes(force.id)) ||
    openBattles.some(({ parties }) =>
      parties.some(({ forces }) => forces.some(({ id }) => id === force.id)),
    )
  );
}

/** The forces that steer their own course at sea. */
export function underWay(state: Campaign): Force[] {
  const steering = state.forces.filter((force) => force.port === null && !leaderOf(state, force));
  const { engagements, openBattles } = state;
  if (engagements.length === 0 && openBattles.length === 0) return steering;
  const engaged = new Set<string>();
  for (const { forceIds } of engagements) for (const id of forceIds) engaged.add(id);
  for (const { parties } of openBattles) {
    for (const { forces } of parties) for (const { id } of forces) engaged.add(id);
  }
  return steering.filter(({ id }) => !engaged.has(id));
}

/** NSH-8: no order and no enemy moves a force while one of its ships waits for the tide. */
export function isAground(state: Campaign, force: Force, ships = shipsWith(state, force)): boolean {
  return ships.some(({ agroundUntil = state.now }) => state.now < agroundUntil);
}

export function touchesOf({ touches }: Campaign, { id }: Force): Touch[] {
  return touches.filter(({ forceId }) => forceId === id);
}

/** FOR-1: the slowest ship's best speed in this sea, with her damage counted. */
export function bestSpeedKn(rulebook: Rulebook, ships: readonly Ship[], seaState: number): number {
  return propulsionOf(rulebook).bestKn(rulebook, ships, seaState);
}

/** WND-1: the most that they can make good on one course, in this weather. */
export function speedOnCourseKn(
  rulebook: Rulebook,
  ships: readonly Ship[],
  weather: Pick<Weather, 'wind' | 'seaState'>,
  courseDeg: number,
): number {
  return propulsionOf(rulebook).onCourseKn(rulebook, ships, weather, courseDeg);
}

/** The speed to plan by: what they make good in the long run, at their best or as ordered. */
export function passageSpeedKn(
  rulebook: Rulebook,
  ships: readonly Ship[],
  orderedKn = bestSpeedKn(rulebook, ships, 0),
): number {
  return propulsionOf(rulebook).passageKn(rulebook, ships, orderedKn);
}

export function countTypes<Kind extends ShipKind>(types: readonly Kind[]): ShipCount<Kind>[] {
  const counts: ShipCount<Kind>[] = [];
  for (const type of types) {
    const counted = counts.find((each) => each.type === type);
    if (counted) counted.count++;
    else counts.push({ type, count: 1 });
  }
  if (counts.length < 2) return counts;
  return counts.sort((a, b) => SHIP_KINDS.indexOf(a.type) - SHIP_KINDS.indexOf(b.type));
}

export function countsOf(rulebook: Rulebook, ships: readonly Ship[]): ShipCount[] {
  return countTypes(ships.map((ship) => classOf(rulebook, ship).type));
}

/** A lookout counts a large convoy by fives. */
const COUNTED_BY = 5;
const MOST_COUNTED_SINGLY = 12;

/** What a lookout sees of a force and its escorts. */
export function appearanceOf(world: Rulebook & { state: Campaign }, force: Force): ShipCount[] {
  const counts = countsOf(world, shipsWith(world.state, force));
  if (force.calling?.kind !== 'trade' || force.calling.sail <= force.ships.length) return counts;
  const all = force.calling.sail;
  const sail = all > MOST_COUNTED_SINGLY ? round(all / COUNTED_BY) * COUNTED_BY : all;
  const { type } = classOf(world, leadOf(force));
  return counts.map((each) => (each.type === type ? { sail, ...each } : each));
}

export function strengthOf(rulebook: Rulebook, ships: readonly Ship[]): number {
  const each = ships.map(
    (ship) =>
      strengthOfType(rulebook.house, classOf(rulebook, ship).type) *
      (1 - ship.condition.hullDamage),
  );
  return round(sum(each), 2);
}

/** Our strength against what the enemy has been made out to be. */
export function oddsAgainst(
  rulebook: Rulebook,
  strength: number,
  seen: readonly ShipCount[],
): number {
  const theirs = sum(seen.map(({ type, count }) => strengthOfType(rulebook.house, type) * count));
  return round(strength / theirs, 2);
}

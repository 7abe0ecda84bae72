import { giveFirstOrders } from '../../admiralty/first-orders.ts';
import { Refusal } from '../../refusal.ts';
import type { Ship } from '../../ships/ship.ts';
import { shipsOnTheBooks } from '../audit.ts';
import { commission, muster } from '../begin.ts';
import { carryFleetOn } from '../fleet/rounds.ts';
import { forceOf } from '../force.ts';
import type { ScenarioForce, ScenarioSide } from '../scenario.ts';
import { briefOf, sideOf } from '../sides.ts';
import { staffAtTheOutset } from '../staff/rounds.ts';
import type { Force } from '../state.ts';
import { tell, type Umpire } from '../umpire.ts';
import { carryWarOn } from '../war/rounds.ts';
import { roleOf } from './roles.ts';
import { endOf, joinedSetup, sequelOf, shipIdsIn, without } from './sequel.ts';

interface Joined {
  force: Force;
  listed: ScenarioForce;
  /** It is a new force, and has no orders yet. */
  fresh: boolean;
}

/** The rest of a squadron joins it if it lies in their port, and otherwise forms its own division. */
function bringIn(umpire: Umpire, sortie: ScenarioSide, listed: ScenarioForce): Joined {
  const { state } = umpire;
  const own = state.forces.filter(({ side }) => side === sortie.id);
  const parent = own.find(({ id }) => id === listed.id);
  if (parent?.port === listed.port) {
    parent.ships.push(...listed.ships.map((ship) => commission(umpire, ship)));
    return { force: parent, listed, fresh: false };
  }
  const isNameTaken = own.some(({ name }) => name === listed.name);
  const isIdSpent = sortie.forces.some(({ id }) => id === listed.id);
  const force = muster(umpire, sortie.id, {
    ...listed,
    id: isIdSpent ? `${listed.id}-second-division` : listed.id,
    name: isNameTaken ? `${listed.name}, Second Division` : listed.name,
  });
  return { force, listed, fresh: true };
}

/** A ship that the sortie listed is afloat, sunk or gone already, so only the others are mustered. */
function mobilise(umpire: Umpire, sortie: ScenarioSide): Joined[] {
  const war = briefOf(umpire.scenario, sortie.id);
  const accountedFor = shipIdsIn([...sortie.forces, ...sortie.pools]);
  const { pools } = sideOf(umpire.state, sortie.id);
  for (const listed of without(war.pools, accountedFor)) {
    const ships = listed.ships.map((ship) => commission(umpire, ship));
    const pool = pools.find(({ port }) => port === listed.port);
    if (pool) pool.ships.push(...ships);
    else pools.push({ ...listed, ships });
  }
  return without(war.forces, accountedFor).map((listed) => bringIn(umpire, sortie, listed));
}

/** An older campaign kept only the names of its raiders that broke out, so they start afresh. */
function escapedFrom(umpire: Umpire, { id, forces }: ScenarioSide): Ship[] {
  const { state } = umpire;
  const kept = shipIdsIn([{ ships: shipsOnTheBooks(state) }]);
  return forces
    .flatMap(({ ships }) => ships)
    .filter((ship) => sideOf(state, id).brokenOut.includes(ship.id) && !kept.has(ship.id))
    .map((ship) => commission(umpire, ship));
}

/** WAR-3: the sortie becomes the first days of the war. Nothing that has happened is put back. */
export function carryOn(umpire: Umpire): void {
  const { state, scenario: sortie } = umpire;
  const war = sequelOf(state);
  if (!war)
    throw new Refusal('Only a short scenario that has had its verdict carries on into a war.');
  if (state.openBattles.length > 0) throw new Refusal('A battle is open. Finish it first.');

  state.setup = joinedSetup(state.setup, war);
  Object.assign(umpire, state.setup);
  state.ends = endOf(war, state.now);
  state.verdict = null;
  state.role.carriedOn = state.now;

  const joined = sortie.sides.flatMap((side) => mobilise(umpire, side));
  for (const { id: side } of war.sides) {
    const own = joined.filter(({ force }) => force.side === side);
    tell(umpire, [side], {
      kind: 'carried-on',
      title: war.title,
      ships: shipIdsIn(own.map(({ listed }) => listed)).size,
      ends: state.ends,
    });
  }
  carryWarOn(
    umpire,
    sortie.sides.map((side) => ({ side: side.id, ships: escapedFrom(umpire, side) })),
  );
  carryFleetOn(umpire);
  staffAtTheOutset(umpire);
  for (const { force, listed, fresh } of joined) {
    const isChargeGone = listed.escorts !== null && !forceOf(state, listed.escorts);
    if (fresh && !isChargeGone)
      giveFirstOrders(umpire, force, listed, force.side !== roleOf(state));
  }
}

import { giveFirstOrders } from '../../admiralty/first-orders.ts';
import { stillFromModels } from '../../fleets/from-models.ts';
import { Refusal } from '../../refusal.ts';
import type { Ship } from '../../ships/ship.ts';
import { shipsOnTheBooks } from '../audit.ts';
import { commission, muster } from '../begin.ts';
import { appointCaptains } from '../fleet/appointments.ts';
import { parentOf } from '../fleet/passages.ts';
import { sendToJoin } from '../fleet/rejoining.ts';
import { carryFleetOn } from '../fleet/rounds.ts';
import { forceOf } from '../force.ts';
import type { ScenarioForce, ScenarioSide } from '../scenario.ts';
import { briefOf, sideOf } from '../sides.ts';
import { staffAtTheOutset } from '../staff/rounds.ts';
import type { Force } from '../state.ts';
import { tell, type Umpire } from '../umpire.ts';
import { carryScoreOn, carryWarOn } from '../war/rounds.ts';
import { roleOf } from './roles.ts';
import { endOf, joinedSetup, sequelOf, shipIdsIn, without } from './sequel.ts';

interface Mustered {
  force: Force;
  listed: ScenarioForce;
}

/** The rest of a squadron goes to join it. Any other force is new, and is given back for its orders. */
function bringIn(umpire: Umpire, side: string, listed: ScenarioForce): Mustered[] {
  const parent = forceOf(umpire.state, listed.id);
  if (!parent) return [{ force: muster(umpire, side, listed), listed }];
  const ships = listed.ships.map((ship) => commission(umpire, ship));
  appointCaptains(umpire.state, umpire.dice, ships);
  sendToJoin(umpire, side, listed.port, ships, parentOf(parent));
  return [];
}

/** A ship that the sortie listed is afloat, sunk or gone already, so only the others are mustered. */
function mobilise(umpire: Umpire, sortie: ScenarioSide): Mustered[] {
  const { state, scenario } = umpire;
  const war = briefOf(scenario, sortie.id);
  const accountedFor = shipIdsIn([...sortie.forces, ...sortie.pools]);
  const [forces, reserves] = [without(war.forces, accountedFor), without(war.pools, accountedFor)];
  tell(umpire, [war.id], {
    kind: 'carried-on',
    title: scenario.title,
    ships: shipIdsIn([...forces, ...reserves]).size,
    ends: state.ends,
    mustered: Object.fromEntries(
      forces.flatMap(({ id, ships }) =>
        ships.map((ship) => [ship.id, forceOf(state, id) ? null : id]),
      ),
    ),
  });

  const { pools } = sideOf(state, war.id);
  for (const listed of reserves) {
    const ships = listed.ships.map((ship) => commission(umpire, ship));
    const pool = pools.find(({ port }) => port === listed.port);
    if (pool) pool.ships.push(...ships);
    else pools.push({ ...listed, ships });
  }
  return forces.flatMap((listed) => bringIn(umpire, war.id, listed));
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

  state.setup = stillFromModels(joinedSetup(state.setup, war), sortie);
  Object.assign(umpire, state.setup);
  state.ends = endOf(war, state.now);
  carryScoreOn(umpire);
  state.verdict = null;
  state.role.carriedOn = state.now;

  const mustered = sortie.sides.flatMap((side) => mobilise(umpire, side));
  carryWarOn(
    umpire,
    sortie.sides.map((side) => ({ side: side.id, ships: escapedFrom(umpire, side) })),
  );
  carryFleetOn(umpire);
  staffAtTheOutset(umpire);
  for (const { force, listed } of mustered) {
    const isChargeGone = listed.escorts !== null && !forceOf(state, listed.escorts);
    if (!isChargeGone) giveFirstOrders(umpire, force, listed, force.side !== roleOf(state));
  }
}

/** Wherever a ship may be on the books, and how she is taken from there. */
import { Refusal } from '../../refusal.ts';
import type { Ship } from '../../ships/ship.ts';
import { strikeErrand, type Berth } from '../fleet/books.ts';
import { fillDocks, stopWork } from '../fleet/dock-queue.ts';
import { awaitedBy } from '../fleet/reinforcements.ts';
import { isEngaged, namedOf, removeForce, strengthOf } from '../force.ts';
import { endOperation } from '../operations.ts';
import { restateStrength } from '../organisation.ts';
import { portOf } from '../sides.ts';
import type { Campaign, Force, Side } from '../state.ts';
import type { Umpire, World } from '../umpire.ts';
import type { Cruise } from '../war/books.ts';
import { isWar } from '../war/score.ts';
import type { Parting, Station, Waters } from './facts.ts';
import { shipsLeftTo } from '../commerce/merchantmen.ts';

export type Lodging = { ship: Ship; side: string } & (
  | { kind: 'force'; force: Force }
  | { kind: 'pool'; pool: Side['pools'][number] }
  | { kind: 'dock'; berth: Berth }
  | { kind: 'atlantic'; cruise: Cruise }
);

export function lodgingsOf({ forces, sides, fleet, war }: Campaign): Lodging[] {
  return [
    ...forces.flatMap((force) =>
      force.ships.map((ship): Lodging => ({ kind: 'force', side: force.side, ship, force })),
    ),
    ...fleet.berths.map((berth): Lodging => ({
      kind: 'dock',
      side: berth.side,
      ship: berth.ship,
      berth,
    })),
    ...sides.flatMap(({ id: side, pools }) =>
      pools.flatMap((pool) =>
        pool.ships.map((ship): Lodging => ({ kind: 'pool', side, ship, pool })),
      ),
    ),
    ...war.cruises.flatMap((cruise) =>
      cruise.ships.map((ship): Lodging => ({ kind: 'atlantic', side: cruise.side, ship, cruise })),
    ),
  ];
}

/** A battle has its own copy of each ship, and its outcome would overwrite any ruling. */
export function whyInAction(state: Campaign, force: Force, name = force.name): string | null {
  if (!isEngaged(state, force)) return null;
  const open = state.openBattles.find(({ parties }) =>
    parties.some(({ forces }) => forces.some(({ id }) => id === force.id)),
  );
  if (!open) return `${name} is in action. Run the clock to the end of the battle, and rule then.`;
  return open.conduct.kind === 'tabletop'
    ? `${name} is on the tabletop. Enter the battle’s result first: its form takes any damage or loss.`
    : `${name} is in battle. Finish it first, or take it to the tabletop and enter what result you like.`;
}

export function refuseInAction(state: Campaign, force: Force, name?: string): void {
  const why = whyInAction(state, force, name);
  if (why !== null) throw new Refusal(why);
}

/** Why no ruling can touch her now, if none can. */
export function whyOutOfReach(state: Campaign, lodging: Lodging): string | null {
  const { name } = lodging.ship;
  if (lodging.kind === 'force') return whyInAction(state, lodging.force, name);
  if (lodging.kind !== 'atlantic' || isWar(state)) return null;
  return `${name} has broken out, and this sortie has scored her. She can be ruled on if it carries on into the war.`;
}

export function lodgingFor(state: Campaign, shipId: string): Lodging {
  const lodging = lodgingsOf(state).find(({ ship }) => ship.id === shipId);
  if (!lodging) {
    const awaited = state.sides
      .flatMap(({ id }) => awaitedBy(state, id))
      .flatMap(({ ships }) => ships)
      .find(({ id }) => id === shipId);
    throw new Refusal(
      awaited
        ? `${awaited.name} has not joined the fleet yet. Call her forward first, under To come.`
        : 'Neither side has such a ship.',
    );
  }
  const why = whyOutOfReach(state, lodging);
  if (why !== null) throw new Refusal(why);
  return lodging;
}

export function watersAt({ chart }: World, position: Waters['position']): Waters {
  return { position, square: chart.squareAt(position), whereabouts: chart.whereabouts(position) };
}

export function stationOfForce(world: World, { port, position }: Force): Station {
  if (port === null) return { kind: 'sea', ...watersAt(world, position) };
  return { kind: 'port', port: portOf(world, port).name };
}

export function stationOf(world: World, lodging: Lodging): Station {
  switch (lodging.kind) {
    case 'force':
      return stationOfForce(world, lodging.force);
    case 'pool':
      return { kind: 'pool', port: portOf(world, lodging.pool.port).name };
    case 'dock':
      return { kind: 'dock', port: portOf(world, lodging.berth.port).name };
    case 'atlantic':
      return { kind: 'atlantic', ocean: world.scenario.gate.name };
  }
}

export function voyageEnded(force: Force): Parting {
  return { force: namedOf(force), sailed: [...force.wake, force.position] };
}

export function partingFrom(lodging: Lodging): Parting | null {
  if (lodging.kind !== 'force') return null;
  const { force } = lodging;
  return force.ships.length === 1 ? voyageEnded(force) : { force: namedOf(force), sailed: null };
}

function liftFromForce(umpire: Umpire, force: Force, ship: Ship, isSunk: boolean): void {
  const left = shipsLeftTo(
    umpire,
    force,
    force.ships.filter((other) => other !== ship),
  );
  if (left.length === 0) {
    endOperation(umpire, force, isSunk ? 'lost' : 'called off');
    strikeErrand(umpire.state, force.id);
    removeForce(umpire.state, force);
  }
  force.ships = left;
  // A sinking counts towards the losses at which her force breaks off.
  if (!isSunk) restateStrength(force, -strengthOf(umpire, [ship]));
}

function liftFromCruise({ war }: Campaign, cruise: Cruise, ship: Ship): void {
  cruise.ships = cruise.ships.filter((other) => other !== ship);
  const [lead] = cruise.ships;
  if (!lead) war.cruises = war.cruises.filter((other) => other !== cruise);
  // She may lead another cruise, which would then have the same ID.
  else if (cruise.id === `cruise-${ship.id}`) cruise.id = `cruise-${lead.id}`;
}

/** She is then nowhere on the books. A force or a cruise goes with its last ship. */
export function lift(umpire: Umpire, lodging: Lodging, isSunk = false): void {
  const { state } = umpire;
  const { ship } = lodging;
  switch (lodging.kind) {
    case 'force':
      liftFromForce(umpire, lodging.force, ship, isSunk);
      return;
    case 'pool':
      lodging.pool.ships = lodging.pool.ships.filter((other) => other !== ship);
      return;
    case 'dock':
      stopWork(lodging.berth, state.now);
      state.fleet.berths = state.fleet.berths.filter((other) => other !== lodging.berth);
      fillDocks(umpire, lodging.berth.port);
      return;
    case 'atlantic':
      liftFromCruise(state, lodging.cruise, ship);
  }
}

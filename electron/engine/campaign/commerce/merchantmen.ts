/** TRD-1: the few named ships that stand for a count of sail. */
import { soundCondition } from '../../ships/ship-class.ts';
import type { Ship } from '../../ships/ship.ts';
import { classOf, leadOf, newForce } from '../force.ts';
import { flagOf, found, sideOf } from '../sides.ts';
import type { Force } from '../state.ts';
import { copyOf, type Umpire } from '../umpire.ts';
import { nameVessel } from '../war/names.ts';
import { tradeBooksOf } from './books.ts';
import { isTrade, type Calling, type Plying, type Sailing } from './calling.ts';
import { tradeOf, type Trade } from './trades.ts';

/** No merchantman can do it, so each makes what she can. */
export const ALL_PLAIN_SAIL_KN = 12;
const MOST_NAMES_TRIED = 12;

export function launch(umpire: Umpire, id: string, name: string, classId: string): Ship {
  const condition = soundCondition(classOf(umpire, { classId }));
  return { id, name, classId, coalT: 0, condition };
}

/** One that no ship of her side bears now, if the flag has such a name. */
function freshName(umpire: Umpire, { side, classId }: Trade, beside: readonly Ship[]): string {
  const { state } = umpire;
  const flag = flagOf(umpire, classOf(umpire, { classId }).nation);
  const afloat = [
    ...state.forces.filter((force) => force.side === side),
    ...sideOf(state, side).pools,
  ]
    .flatMap(({ ships }) => ships)
    .concat(beside);
  for (let tried = 1; ; tried++) {
    const name = nameVessel(umpire, side, flag, false);
    if (tried === MOST_NAMES_TRIED || !afloat.some((ship) => ship.name === name)) return name;
  }
}

/** These ships, and as many more as it takes to make so many. */
export function namedShipsOf(
  umpire: Umpire,
  trade: Trade,
  count: number,
  already: readonly Ship[] = [],
): Ship[] {
  const ships = [...already];
  while (ships.length < count) {
    const name = freshName(umpire, trade, ships);
    const id = `${trade.id}-${umpire.state.now}-${name.toLowerCase().replaceAll(' ', '-')}`;
    ships.push(launch(umpire, id, name, trade.classId));
  }
  return ships;
}

/** The ships that a force has once some are gone. In a convoy, others come forward in their place. */
export function shipsLeftTo(umpire: Umpire, force: Force, left: Ship[]): Ship[] {
  if (!isTrade(force)) return left;
  const { calling } = force;
  const trade = tradeOf(umpire, calling.tradeId);
  loseSail(umpire, calling, force.ships.length - left.length);
  const wanted = Math.min(force.ships.length, calling.sail);
  const ships = namedShipsOf(umpire, trade, wanted, left);
  if (ships.length > 0 && force.name === leadOf(force).name)
    force.name = found(ships[0], 'ship').name;
  return ships;
}

export function loseSail({ state }: Umpire, sailing: Sailing, sail: number): void {
  sailing.sail -= sail;
  sailing.lost += sail;
  tradeBooksOf(state, sailing.tradeId).lost += sail;
}

/** A force that runs itself, and goes by its first ship's ID. */
export function formPlying<Kind extends Calling>(
  umpire: Umpire,
  {
    side,
    name,
    ships,
    position,
    port,
    home,
  }: Pick<Force, 'side' | 'name' | 'ships' | 'position' | 'port' | 'home'>,
  calling: Kind,
): Plying<Kind> {
  const id = `${side}-${calling.kind}-${umpire.state.now}-${leadOf({ name, ships }).id}`;
  const particulars = { id, side, name, ships, position, home, speedKn: ALL_PLAIN_SAIL_KN };
  const force = Object.assign(newForce(umpire, particulars), { port, calling });
  umpire.state.forces.push(force);
  return force;
}

/** So many sail go their own way, under the name of one of them. */
export function partCompany(
  umpire: Umpire,
  convoy: Plying<Sailing>,
  ship: Ship,
  sail: number,
): Plying<Sailing> {
  const { side, position, port, home, calling } = convoy;
  calling.sail -= sail;
  convoy.ships = convoy.ships.filter((other) => other !== ship);
  const own = Object.assign(copyOf(calling), { sail, lost: 0, escorted: false });
  return formPlying(umpire, { side, name: ship.name, ships: [ship], position, port, home }, own);
}

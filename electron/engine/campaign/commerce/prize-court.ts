/** TRD-4: prizes come in, and are sold, restored to their owners or bought into the navy. */
import { DAY } from '../../clock.ts';
import { distance } from '../../plane.ts';
import type { Ship } from '../../ships/ship.ts';
import { appointCaptains } from '../fleet/appointments.ts';
import { dockWorkMin } from '../fleet/damage.ts';
import { berthIn } from '../fleet/dockyards.ts';
import { isNeutralPort } from '../fleet/neutral-ports.ts';
import { steerFor } from '../fleet/passages.ts';
import { yardsOf } from '../fleet/yards.ts';
import { nextForceId } from '../organisation.ts';
import { found, portOf } from '../sides.ts';
import { tell, type Umpire } from '../umpire.ts';
import { award, scored } from '../war/score.ts';
import type { Plying, Prizes } from './calling.ts';
import { payOff } from './landfall.ts';
import { ALL_PLAIN_SAIL_KN } from './merchantmen.ts';
import { isBoughtIn, prizeNamed, worthOf } from './prizes.ts';
import { commerceTablesOf } from './trades.ts';

/** She keeps her damage until the yard has made it good, and comes out with a raw crew. */
function buyIn(umpire: Umpire, side: string, ship: Ship, port: string): void {
  const { state, dice, house } = umpire;
  ship.skill = house.fleet.crews.newlyJoined;
  delete ship.captain;
  appointCaptains(state, dice, [ship]);
  const refitMin = commerceTablesOf(umpire).prizes.refitDays * DAY;
  const forceId = nextForceId(state, side);
  berthIn(umpire, {
    side,
    port,
    ship,
    parent: {
      forceId,
      name: ship.name,
      flagshipId: null,
      handedOver: false,
      port,
      beat: [],
      pool: null,
    },
    workMin: Math.max(refitMin, dockWorkMin(umpire, ship)),
    began: null,
  });
}

export function condemn(umpire: Umpire, force: Plying<Prizes>, port: string): void {
  const { state } = umpire;
  const { side, ships, calling } = force;
  const hasYard = portOf(umpire, port).docks > 0;
  const prizes = ships.map((ship) => {
    const capture = found(
      calling.captures.find(({ shipId }) => shipId === ship.id),
      `capture of ${ship.name}`,
    );
    const points = scored(state, worthOf(umpire, side, ship, capture));
    award(state, side, capture.tradeId === undefined ? 'warships' : 'shipping', points);
    const unwanted = capture.owner === side ? ('restored' as const) : ('sold' as const);
    const fate = hasYard && isBoughtIn(umpire, ship, capture) ? ('bought in' as const) : unwanted;
    return { ...prizeNamed(umpire, side, ship, capture), fate, points };
  });
  const paidOff = prizes.filter(({ fate }) => fate !== 'bought in').map(({ id }) => id);
  const { name } = portOf(umpire, port);
  tell(umpire, [side], { kind: 'prizes-brought-in', port: name, prizes, paidOff });
  payOff(umpire, force);
  for (const ship of ships) if (!paidOff.includes(ship.id)) buyIn(umpire, side, ship, port);
}

/** Any port of her captor's will do for a prize, unless she needs a dockyard and he has one. */
export function bringIn(umpire: Umpire, force: Plying<Prizes>): void {
  const { side, port, order, ships, position, calling } = force;
  if (order.kind !== 'stop') return;
  if (port === null || isNeutralPort(umpire, port)) {
    steerFor(umpire, force, calling.port, ALL_PLAIN_SAIL_KN);
    return;
  }
  const needsYard = calling.captures.some((capture) =>
    ships.some((ship) => ship.id === capture.shipId && isBoughtIn(umpire, ship, capture)),
  );
  const [yard] = yardsOf(umpire, side).sort(
    (a, b) => distance(a.position, position) - distance(b.position, position),
  );
  if (needsYard && yard && portOf(umpire, port).docks === 0) {
    steerFor(umpire, force, yard.id, ALL_PLAIN_SAIL_KN);
  } else condemn(umpire, force, port);
}

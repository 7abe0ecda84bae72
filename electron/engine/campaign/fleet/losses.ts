import type { Roll } from '../../dice/roll.ts';
import type { Ship } from '../../ships/ship.ts';
import { classOf, namedOf, removeForce } from '../force.ts';
import { endOperation } from '../operations.ts';
import { sceneAt } from '../scene.ts';
import type { Force } from '../state.ts';
import { tell, type Umpire } from '../umpire.ts';
import { reckonLoss } from '../war/losses.ts';
import type { LossCause } from './facts.ts';
import { isCharge } from '../commerce/calling.ts';
import { shipsLeftTo } from '../commerce/merchantmen.ts';

/** Takes a ship that is lost outside any battle off the books, and her force if she was its last. */
export function loseShip(
  umpire: Umpire,
  force: Force,
  ship: Ship,
  cause: LossCause,
  rolls: Roll[],
): void {
  const { id, name } = ship;
  tell(
    umpire,
    [force.side],
    {
      kind: 'ship-lost',
      force: namedOf(force),
      scene: sceneAt(umpire, force.position),
      ship: { id, name, type: classOf(umpire, ship).type },
      cause,
    },
    rolls,
  );
  strikeOff(umpire, force, [ship], 'sunk');
}

/** For ships whose loss has been told. */
export function strikeOff(
  umpire: Umpire,
  force: Force,
  ships: readonly Ship[],
  how: 'sunk' | 'interned',
): void {
  for (const ship of ships) reckonLoss(umpire, force.side, ship, how, !isCharge(force));
  const left = shipsLeftTo(
    umpire,
    force,
    force.ships.filter((ship) => !ships.includes(ship)),
  );
  if (left.length === 0) {
    endOperation(umpire, force, 'lost');
    removeForce(umpire.state, force);
  }
  force.ships = left;
}

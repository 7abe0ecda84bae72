import { isLost } from '../../battles/contact.ts';
import type { BattleAccount } from '../events.ts';
import { forceOf } from '../force.ts';
import { havenFor } from '../navigation.ts';
import { enemyOf } from '../sides.ts';
import { tell, type Umpire } from '../umpire.ts';
import { isSailingType } from '../../ships/sail.ts';

/** FOR-4: a steamer that has struck is sent in if her captors hold the field and she will swim. */
export function takePrizes(umpire: Umpire, { sides, scene }: BattleAccount): void {
  const { state, scenario, house } = umpire;
  if (state.setup.room) return;
  const { mostHullDamage, mostSeaState } = house.fleet.prizes;
  for (const { side, ships } of sides) {
    const captor = enemyOf(scenario, side).id;
    const captors = sides.find((each) => each.side === captor);
    const holdsTheField =
      captors !== undefined && !captors.withdrew && captors.ships.some(({ fate }) => !isLost(fate));
    const [escort] = holdsTheField
      ? captors.forces.flatMap(({ id }) => forceOf(state, id) ?? [])
      : [];
    for (const { id, name, type, fate, hullDamage } of ships) {
      if (fate !== 'struck' || isSailingType(type)) continue;
      const swims = hullDamage <= mostHullDamage && scene.seaState <= mostSeaState;
      const port = escort && swims ? havenFor(umpire, escort, escort.position).port.name : null;
      tell(umpire, [captor], { kind: 'prize-disposed-of', ship: { id, name, type }, captor, port });
    }
  }
}

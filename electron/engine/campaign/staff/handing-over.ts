import { Refusal } from '../../refusal.ts';
import { forceOf, namedOf } from '../force.ts';
import { isInHand } from '../role/command.ts';
import type { Campaign } from '../state.ts';
import { tell, type Umpire } from '../umpire.ts';

function unlist({ staff }: Campaign, forceIds: readonly string[]): void {
  staff.handedOver = staff.handedOver.filter((id) => !forceIds.includes(id));
  staff.kept = staff.kept.filter((id) => !forceIds.includes(id));
}

/** WAR-2. The force keeps its orders until its new master gives others. */
export function handOver(
  umpire: Umpire,
  side: string,
  forceId: string,
  toAdmiralty: boolean,
): void {
  const { state } = umpire;
  const force = forceOf(state, forceId);
  if (force?.side !== side) throw new Refusal('You have no such force.');
  if (force.pool !== null) throw new Refusal(`${force.name} belongs to her base’s patrol.`);
  if (isInHand(state, force) !== toAdmiralty) {
    throw new Refusal(`${toAdmiralty ? 'The admiralty has' : 'You have'} ${force.name} already.`);
  }
  unlist(state, [forceId]);
  if (isInHand(state, force) === toAdmiralty) {
    state.staff[toAdmiralty ? 'handedOver' : 'kept'].push(forceId);
  }
  tell(umpire, [side], { kind: 'handed-over', force: namedOf(force), toAdmiralty });
}

export function handOverAll(umpire: Umpire, side: string, toAdmiralty: boolean): void {
  const { state } = umpire;
  const { staff, role } = state;
  const forceIds = state.forces.filter((force) => force.side === side).map(({ id }) => id);
  unlist(state, forceIds);
  staff.sidesHandedOver = staff.sidesHandedOver.filter((id) => id !== side);
  if (role.umpire) {
    role.inHand = role.inHand.filter((id) => !forceIds.includes(id));
    if (!toAdmiralty) role.inHand.push(...forceIds);
  } else if (toAdmiralty) staff.sidesHandedOver.push(side);
  tell(umpire, [side], { kind: 'handed-over', force: null, toAdmiralty });
}

/** Ships that are detached answer to whoever had them before. */
export function inheritCommand({ staff }: Campaign, fromId: string, detachedId: string): void {
  for (const list of [staff.handedOver, staff.kept]) {
    if (list.includes(fromId)) list.push(detachedId);
  }
}

/** A player who takes up a new role starts with all of his side's forces. */
export function resetCommand({ staff }: Campaign): void {
  Object.assign(staff, { sidesHandedOver: [], handedOver: [], kept: [] });
}

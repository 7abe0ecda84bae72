import { direct, type SideCommand } from '../direction.ts';
import { forceOf } from '../force.ts';
import { ownForce } from '../orders.ts';
import type { Campaign, Force } from '../state.ts';
import type { Umpire } from '../umpire.ts';

/** It also forgets the forces that are gone. */
function hold(state: Campaign, forces: readonly Force[], inHand: boolean): void {
  state.role.inHand = state.forces
    .filter((force) => (forces.includes(force) ? inHand : state.role.inHand.includes(force.id)))
    .map(({ id }) => id);
}

/** The umpire takes a force in hand by ordering it, and with it any force that he makes of it. */
export function directAsUmpire(umpire: Umpire, command: SideCommand): void {
  const { state } = umpire;
  const ordered = 'forceId' in command ? forceOf(state, command.forceId) : undefined;
  const side = ordered?.side ?? state.player;
  const ownForces = (): Force[] => state.forces.filter((force) => force.side === side);
  if (command.kind === 'hand over') {
    hold(state, [ordered ?? ownForce(umpire, side, command.forceId)], !command.toAdmiralty);
    return;
  }
  if (command.kind === 'hand over all') {
    hold(
      state,
      ownForces().filter(({ pool }) => pool === null),
      !command.toAdmiralty,
    );
    return;
  }

  const before = ownForces();
  if (ordered) hold(state, [ordered], true);
  direct(umpire, side, command, null);
  hold(
    state,
    ownForces().filter((force) => !before.includes(force)),
    true,
  );
}

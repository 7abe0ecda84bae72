import { RESOLVERS } from '../../battles/resolvers.ts';
import { Refusal } from '../../refusal.ts';
import { begunOf, placeIn, type OpenBattle } from '../open-battle.ts';
import type { Scenario } from '../scenario.ts';
import { briefOf } from '../sides.ts';
import { resetCommand } from '../staff/handing-over.ts';
import type { Campaign, ShipCount } from '../state.ts';
import { tell, type Umpire } from '../umpire.ts';
import { UMPIRE } from './books.ts';

/** A side's ID, or "umpire". */
export function roleOf({ role, player }: Campaign): string {
  return role.umpire ? UMPIRE : player;
}

export function roleNameOf(state: Campaign): string {
  return state.role.umpire ? 'Umpire' : briefOf(state.setup.scenario, state.player).name;
}

/** The ID of the side that has this ID or this name. Anything else comes back in lower case. */
export function sideCalled(sides: Scenario['sides'], asked: string): string {
  const words = asked.toLowerCase();
  const isTaken = words === UMPIRE || sides.some(({ id }) => id === words);
  return isTaken ? words : (sides.find(({ name }) => name.toLowerCase() === words)?.id ?? words);
}

export function checkedRole({ sides }: Scenario, asked: string): string {
  const role = sideCalled(sides, asked);
  const sideIds = sides.map(({ id }) => id);
  if (role === UMPIRE || sideIds.includes(role)) return role;
  throw new Refusal(
    `This scenario has no side called “${role}”; choose ${sideIds.join(' or ')}, or ${UMPIRE}.`,
  );
}

/** What a side's lookouts took the enemy for as the battle was joined. */
function seenBy({ touches }: Campaign, open: OpenBattle, side: string): ShipCount[] | null {
  const { forces } = open.parties[placeIn(open.contact, side)];
  return touches.find(({ forceId }) => forces.some(({ id }) => id === forceId))?.seen ?? null;
}

/** In any battle under way, the ships that he leaves go back to their captains. */
function moveToDesk(state: Campaign, side: string): void {
  if (side === state.player) return;
  for (const open of state.openBattles) {
    open.seen = seenBy(state, open, side);
    const screen = begunOf(open);
    if (!screen) continue;
    const left = placeIn(open.contact, state.player);
    RESOLVERS[screen.head.rules].handOver(screen.battle, left, 'captains');
    screen.news = null;
  }
  state.player = side;
}

export function changeRole(umpire: Umpire, asked: string): void {
  const { state, scenario } = umpire;
  const [from, to] = [roleOf(state), checkedRole(scenario, asked)];
  if (from === to) throw new Refusal('That is your role already.');
  if (to !== UMPIRE) moveToDesk(state, to);
  state.role = { ...state.role, umpire: to === UMPIRE, inHand: [] };
  resetCommand(state);

  const nameOf = (role: string): string | null =>
    role === UMPIRE ? null : briefOf(scenario, role).name;
  const everyone = state.sides.map(({ id }) => id);
  tell(umpire, everyone, { kind: 'role-changed', from: nameOf(from), to: nameOf(to) });
}

export function changeDesk({ state, scenario }: Umpire, asked: string): void {
  if (!state.role.umpire) throw new Refusal('Only the umpire may look at the other side’s papers.');
  const side = checkedRole(scenario, asked);
  if (side === UMPIRE || side === state.player) throw new Refusal('You are at that desk already.');
  moveToDesk(state, side);
}

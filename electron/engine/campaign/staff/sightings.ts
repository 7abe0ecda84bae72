import { HOUR } from '../../clock.ts';
import type { Decider } from '../events.ts';
import { oddsAgainst, shipsWith, strengthOf } from '../force.ts';
import type { Question } from '../questions.ts';
import { isPlayers } from '../role/command.ts';
import type { Force, Rulebook, ShipCount, Stance } from '../state.ts';
import { taskOf } from '../tasks/order.ts';
import { ask, tell, type Umpire } from '../umpire.ts';
import { minute, minutesOf, paceOf } from './minutes.ts';
import type { Match, SightingOrder } from './sighting-order.ts';

export function matchAt({ house }: Rulebook, odds: number): Match {
  const { evenFrom, weakerFrom } = house.staff.odds;
  if (odds >= weakerFrom) return 'weaker';
  return odds >= evenFrom ? 'even' : 'stronger';
}

/** FOR-6: routine duty runs itself, and an order just given is not asked for again. */
function orderFor(umpire: Umpire, force: Force, match: Match): SightingOrder {
  const { state } = umpire;
  if (!isPlayers(umpire, force) || force.operation === null) return 'captain';
  if (taskOf(force)?.kind === 'shadow') return 'captain';
  const standing = state.staff.sightingOrders[match];
  const { told } = minutesOf(state, force);
  const holds = told?.match === match && state.now - told.at < paceOf(umpire).sameEnemyHours * HOUR;
  return standing === 'ask' && holds ? told.stance : standing;
}

export function isPutToPlayer(umpire: Umpire, force: Force, seen: readonly ShipCount[]): boolean {
  const odds = oddsAgainst(umpire, strengthOf(umpire, shipsWith(umpire.state, force)), seen);
  return orderFor(umpire, force, matchAt(umpire, odds)) === 'ask';
}

export function giveSightingOrder(
  umpire: Umpire,
  side: string,
  match: Match,
  order: SightingOrder,
): void {
  umpire.state.staff.sightingOrders[match] = order;
  tell(umpire, [side], { kind: 'sighting-order-given', match, order });
}

/** FOR-2: what a force does about an enemy that it has just sighted. */
export function decideStance(
  umpire: Umpire,
  force: Force,
  key: string,
  question: Question & { kind: 'enemy' },
): { stance: Stance; by: Decider } {
  const { state } = umpire;
  const match = matchAt(umpire, question.odds);
  const order = orderFor(umpire, force, match);
  if (order === 'captain') return { stance: question.advice, by: 'captain' };
  if (order !== 'ask') {
    // ENC-8: with no doubt of who she is, there is nobody to challenge.
    const offered = question.choices.some(({ choice }) => choice === order);
    return { stance: offered ? order : 'fight', by: 'standing order' };
  }
  const { choice, always } = ask(umpire, key, question);
  if (always) state.staff.sightingOrders[match] = choice;
  minute(state, force, { told: { at: state.now, match, stance: choice } });
  return { stance: choice, by: always ? 'standing order' : 'player' };
}

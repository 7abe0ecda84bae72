/** Positions from a real war, and a sitting of one side's admiralty in any of them. */
import { sit } from '../../../electron/engine/admiralty/board/sitting.ts';
import { papersFor } from '../../../electron/engine/admiralty/rounds.ts';
import { beginCampaign } from '../../../electron/engine/campaign/begin.ts';
import type { Campaign } from '../../../electron/engine/campaign/state.ts';
import { stepInPlace } from '../../../electron/engine/campaign/step.ts';
import { copyOf, umpireOf } from '../../../electron/engine/campaign/umpire.ts';
import { keyedDice } from '../../../electron/engine/dice/dice.ts';

export function copy(state: Campaign): Campaign {
  return { ...copyOf({ ...state, setup: null }), setup: state.setup };
}

const OPENING = beginCampaign({ scenarioId: 'war-1905', seed: 'board', temper: 'steady' }).state;

/** The first minute of the war, with no objectives, and with every force lying idle in port. */
export function quietWar(): Campaign {
  const state = copy(OPENING);
  for (const force of state.forces) force.order = { kind: 'stop', resume: [] };
  for (const books of Object.values(state.war.sides)) books.directives = [];
  for (const ledger of Object.values(state.admiralty)) ledger.council = state.now + 1;
  return state;
}

/** The state after each watch of a war that the program plays on both sides. */
export function positionsOfAWar(watches: number, opening = OPENING): Campaign[] {
  const state = copy(opening);
  return Array.from({ length: watches }, () => {
    stepInPlace(state, { kind: 'delegate' });
    return copy(state);
  });
}

/** An umpire with no player, whose dice are the seed's except for the mission die. */
export function unattended(state: Campaign, missionDie?: number, seed = state.seed) {
  const keyed = keyedDice(seed);
  const dice = (key: string, sides: number) =>
    missionDie !== undefined && / fleet\//.test(key) ? missionDie : keyed(key, sides);
  return { ...umpireOf(state, dice), player: null };
}

export function sitting(state: Campaign, side: string, missionDie?: number, seed?: string) {
  return sit(papersFor(unattended(state, missionDie, seed), side));
}

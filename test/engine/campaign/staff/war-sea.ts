import { staffAtTheOutset } from '../../../../electron/engine/campaign/staff/rounds.ts';
import { umpireOf } from '../../../../electron/engine/campaign/umpire.ts';
import { scripted } from '../../dice/scripted.ts';
import { emptySea, NOON, type SideId } from '../sea.ts';

/** The empty sea at a war's pace, with no government to give orders. */
export function warSea(player: SideId, now = NOON) {
  const state = emptySea(player, now, { noObjectives: true, noOpinion: true });
  state.setup = { ...state.setup, scenario: { ...state.setup.scenario, scope: 'war' } };
  staffAtTheOutset(umpireOf(state, scripted()));
  return state;
}

import type { BattleAccount } from '../engine/campaign/events.ts';
import type { CampaignFile } from '../store/campaign-file.ts';

/** In a file of format 1, the account of a battle is only in the log, and lacks some figures. */
export function loggedAccountOf(
  file: CampaignFile,
  battleId: string,
  turn: number,
): BattleAccount | undefined {
  const account = file
    .events({ fromTurn: turn, toTurn: turn })
    .flatMap(({ fact }) => (fact.kind === 'battle-fought' ? [fact.account] : []))
    .find((each) => each.battleId === battleId);
  if (!account) return undefined;
  const sides = account.sides.map((side) => ({
    ...side,
    opinion: 0,
    ships: side.ships.map((ship) => ({ ...ship, torpedoesFired: 0 })),
  }));
  return { ...account, victor: null, shore: [], sides };
}

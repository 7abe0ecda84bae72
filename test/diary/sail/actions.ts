/** Actions under sail, fought in memory in the battle room. */
import { reportOf } from '../../../electron/diary/drawings/battle-report.ts';
import { battleReportOf } from '../../../electron/diary/tellers/battles.ts';
import type { BattleRecord } from '../../../electron/engine/campaign/events.ts';
import { stepInPlace, type Done } from '../../../electron/engine/campaign/step.ts';
import { readyMade } from '../../../electron/engine/room/repertory.ts';
import type { RoomBattle } from '../../../electron/engine/room/room-battle.ts';
import { beginRoom } from '../../../electron/engine/room/room-campaign.ts';

export const ANACHRONISM =
  /shell|knot|steam|coal|torpedo|engine|salvo|wireless|raft|visibility|\d\d:\d\d/i;
export const SLIP =
  /undefined|null|false|NaN|object Object| {2}| [,.;]|[,.;][,.;]|\. [a-z]|\bthe the\b|^\n|\n\n/;

export function wordsIn(prose: { text: string; gap?: boolean }[]): string {
  return prose.map(({ text, gap }) => (gap ? '\n' : text)).join('');
}

/** The duel's water and weather, between these classes. */
export function between(first: string[], second: string[], more: object = {}): RoomBattle {
  const battle = structuredClone(readyMade('frigate-duel'));
  for (const [place, classIds] of [first, second].entries()) {
    const letter = place === 0 ? 'Active' : 'Brave';
    battle.sides[place].squadrons[0].ships = classIds.map((classId, nth) => ({
      ...battle.sides[place].squadrons[0].ships[0],
      name: `${letter} ${nth + 1}`,
      classId,
    }));
  }
  Object.assign(battle.sides[1], more);
  return battle;
}

export const RESULT = [{ kind: 'fight', rules: 'frigate', how: 'result' }];

export function fought(battle: RoomBattle, seed: string, commands: object[] = RESULT) {
  const { state } = beginRoom(battle, 0, seed);
  const battleId = state.openBattles[0].id;
  const steps = commands.map((command) => stepInPlace(state, { battleId, ...command }) as Done);
  const { account } = state.engagements[0];
  const record: BattleRecord = { replay: steps[0].battles[0].replay ?? null, account };
  const sideAt = (place: number) => account.sides[place].side;
  return {
    account,
    record,
    scenario: state.setup.scenario,
    prose: (place = 0) =>
      wordsIn(battleReportOf(account, { side: sideAt(place), scenario: state.setup.scenario })),
    report: (place = 0, shown = record) =>
      reportOf(shown, { viewer: sideAt(place), player: sideAt(place) })!,
  };
}

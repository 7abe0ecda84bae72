import { ageOfRules } from '../battles/ages.ts';
import type { RulesId } from '../battles/replay.ts';
import type { OpenBattle } from '../campaign/open-battle.ts';
import type { Campaign } from '../campaign/state.ts';
import type { RoomBattle } from './room-battle.ts';
import {
  battleIdOf,
  battleNumberOf,
  isOver,
  ordinalOf,
  reckoningOf,
  winsOf,
  type Series,
} from './series/series.ts';

export const ROOM_BATTLE_ID = 'battle';

/** How a battle with no campaign stands, or a series of them. */
export interface RoomStanding {
  battleId: string;
  stage: OpenBattle['conduct']['kind'] | 'buying' | 'over';
  /** The side that had the better of it, once it is over. */
  victor: string | null;
  /** "on the tabletop", "won by Channel Fleet". */
  inWords: string;
  series?: true;
  underSail?: true;
  skirmish?: true;
}

const STAGES: Record<RoomStanding['stage'], string> = {
  buying: 'buying',
  undecided: 'not yet begun',
  screen: 'in progress',
  tabletop: 'on the tabletop',
  over: 'drawn',
};

/** Real ships that were drawn up for the steam rules may be fought under any. */
export function rulesFixedBy({ rules }: RoomBattle): RulesId | undefined {
  return rules === 'steam' ? undefined : rules;
}

function scoreInWords({ setup, player }: Campaign, series: Series): string {
  if (series.battles.length === 0) return '';
  const wins = winsOf(series);
  const [own, enemy] = setup.scenario.sides[0].id === player ? wins : wins.toReversed();
  return `, with ${own ?? 0} won and ${enemy ?? 0} lost`;
}

function seriesStandingOf(state: Campaign, series: Series): RoomStanding {
  const number = battleNumberOf(series);
  if (isOver(series)) {
    const { victor, sides } = reckoningOf(series);
    const totals = sides.map(({ totalCp }) => totalCp);
    const winner = victor === null ? null : state.setup.scenario.sides[victor];
    const inWords = winner
      ? `series won by ${winner.name}, ${Math.max(...totals)} cp to ${Math.min(...totals)}`
      : `series drawn, at ${sides[0].totalCp} cp each`;
    const battleId = battleIdOf(number - 1);
    return { battleId, stage: 'over', victor: winner?.id ?? null, inWords, series: true };
  }
  const stage = state.openBattles[0]?.conduct.kind ?? 'buying';
  const battle = `${ordinalOf(number)} battle`;
  const doing = stage === 'buying' ? `buying for the ${battle}` : `${battle} ${STAGES[stage]}`;
  const inWords = doing + scoreInWords(state, series);
  return { battleId: battleIdOf(number), stage, victor: null, inWords, series: true };
}

/** Null for a campaign. */
export function roomStandingOf(state: Campaign): RoomStanding | null {
  const { setup, openBattles, engagements, series } = state;
  if (!setup.room) return null;
  if (series) return seriesStandingOf(state, series);
  const stage = openBattles[0]?.conduct.kind ?? 'over';
  const victor = engagements[0]?.account.victor ?? null;
  const winner = setup.scenario.sides.find(({ id }) => id === victor);
  const inWords = winner ? `won by ${winner.name.replace(/^The /, 'the ')}` : STAGES[stage];
  const underSail = ageOfRules(setup.room.rules) === 'sail';
  return {
    battleId: ROOM_BATTLE_ID,
    stage,
    victor,
    inWords,
    ...(underSail && { underSail }),
    ...(setup.room.rules === 'skirmish' && { skirmish: true }),
  };
}

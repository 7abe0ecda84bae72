import { isLost } from '../engine/battles/contact.ts';
import type { BattleAccount } from '../engine/campaign/events.ts';
import { sum } from '../engine/plane.ts';
import type { playedOut } from '../engine/room/room-campaign.ts';
import { forBoth, reckoningOf, winsOf } from '../engine/room/series/series.ts';

export type Played = ReturnType<typeof playedOut>;

export const MEANS = ['battlesWon', 'shipsLost', 'shots', 'hits', 'rafts', 'finalCp'] as const;
export type Figures = Record<(typeof MEANS)[number] | 'wins', number>;

function accountsIn({ events }: Played): BattleAccount[] {
  return events.flatMap(({ fact }) => (fact.kind === 'battle-fought' ? [fact.account] : []));
}

function figuresOf(played: Played, place: 0 | 1): Figures {
  const { series } = played;
  const parties = accountsIn(played).flatMap(({ sides }) => sides[place] ?? []);
  const { victor, sides } = reckoningOf(series);
  return {
    wins: victor === place ? 1 : 0,
    battlesWon: winsOf(series)[place],
    shipsLost: parties.flatMap(({ ships }) => ships).filter(({ fate }) => isLost(fate)).length,
    shots: sum(parties.map(({ shots }) => shots)),
    hits: sum(parties.map(({ hits }) => hits)),
    rafts: sum(series.battles.map((battle) => battle.sides[place].rafts)),
    finalCp: sides[place].totalCp,
  };
}

export function seriesFiguresOf(played: Played): [Figures, Figures] {
  return forBoth((place) => figuresOf(played, place));
}

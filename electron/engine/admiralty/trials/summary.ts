import type { Scenario } from '../../campaign/scenario.ts';
import { round, sum } from '../../plane.ts';
import { PARTS, type Figures } from './figures.ts';
import { meanOf, type TradeFigures } from './trade-figures.ts';

export interface HuntCount {
  runs: number;
  intercepted: number;
  fought: number;
}

/** Many campaigns in a few figures. All but the counts of runs are means for one campaign. */
export interface Summary {
  runs: number;
  sides: ({ id: string; name: string; wins: number } & Figures['sides'][number])[];
  draws: number;
  runsWithBattle: number;
  battles: number;
  encounters: number;
  reports: number;
  battlesByPart: number[];
  heavyBattles: number;
  fleetActions: number;
  refusals: number;
  /** The first side's lead, handicap included: its mean, and the bounds of the middle eight in ten. */
  margin: { mean: number; low: number; median: number; high: number };
  /** Null where the scenario has no raiders. */
  raiders: { heardOf: HuntCount; unheardOf: HuntCount } | null;
  /** Only in a war whose convoys are forces. */
  trade?: TradeFigures;
}

function huntsWhere(all: readonly Figures[], heard: boolean): HuntCount {
  const hunts = all.flatMap(({ hunt }) => (hunt?.heard === heard ? [hunt] : []));
  return {
    runs: hunts.length,
    intercepted: hunts.filter(({ intercepted }) => intercepted).length,
    fought: hunts.filter(({ fought }) => fought).length,
  };
}

export function summaryOf(scenario: Scenario, all: readonly Figures[]): Summary {
  const runs = all.length;
  const mean = (of: (figures: Figures) => number | undefined): number =>
    round(sum(all.map((figures) => of(figures) ?? 0)) / runs, 2);
  const wins = (id: string | null): number => all.filter(({ winner }) => winner === id).length;
  const trades = all.flatMap(({ trade }) => trade ?? []);
  const margins = all.map(({ margin }) => margin).sort((a, b) => a - b);
  const marginAt = (share: number): number => round(margins[Math.floor(share * runs)] ?? 0, 1);
  return {
    runs,
    sides: scenario.sides.map(({ id, name }, index) => ({
      id,
      name,
      wins: wins(id),
      missions: mean(({ sides }) => sides[index]?.missions),
      shipsLost: mean(({ sides }) => sides[index]?.shipsLost),
      battleshipsLost: mean(({ sides }) => sides[index]?.battleshipsLost),
    })),
    draws: wins(null),
    runsWithBattle: all.filter(({ battlesByPart }) => sum(battlesByPart) > 0).length,
    battles: mean(({ battlesByPart }) => sum(battlesByPart)),
    encounters: mean(({ encounters }) => encounters),
    reports: mean(({ reports }) => reports),
    battlesByPart: Array.from({ length: PARTS }, (_, part) =>
      mean(({ battlesByPart }) => battlesByPart[part]),
    ),
    heavyBattles: mean(({ heavyBattles }) => heavyBattles),
    fleetActions: mean(({ fleetActions }) => fleetActions),
    refusals: mean(({ refusals }) => refusals),
    margin: {
      mean: mean(({ margin }) => margin),
      low: marginAt(0.1),
      median: marginAt(0.5),
      high: marginAt(0.9),
    },
    raiders: all.some(({ hunt }) => hunt !== null)
      ? { heardOf: huntsWhere(all, true), unheardOf: huntsWhere(all, false) }
      : null,
    ...(trades.length > 0 && { trade: meanOf(trades) }),
  };
}

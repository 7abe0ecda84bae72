import { totalOf } from '../../dice/cup.ts';
import type { Dice } from '../../dice/dice.ts';
import { modifiersOn } from '../../dice/modifiers.ts';
import type { Modifier } from '../../dice/roll.ts';
import { sum } from '../../plane.ts';
import { chanceOf, rowChances } from '../../tables/chances.ts';
import type { EncounterTables, VesselRow } from '../../tables/encounter-tables.ts';
import type { Options } from '../../tables/options.ts';
import type { Check, Table } from '../../tables/table.ts';
import { squareCup } from './checks.ts';
import {
  conditionsIn,
  encounterModifiers,
  rollSquare,
  vesselModifiers,
  vesselTable,
  type Waters,
} from './square.ts';
import { rollWireless } from './wireless.ts';

export interface Odds {
  /** Of at least one vessel. */
  encounter: number;
  /** Of each row, given a vessel. */
  rows: number[];
  /** That each row's own vessel is heard by the enemy. */
  enemyHears: number[];
}

function modifierIn(
  waters: Waters,
  thrown: Check | Table<unknown>,
  given: Modifier[] = [],
): number {
  return totalOf(modifiersOn(thrown, given, () => conditionsIn(waters)));
}

export function encounterChance(tables: EncounterTables, waters: Waters): number {
  const { checks, check } = tables.zones[waters.zone];
  const each = chanceOf(check, modifierIn(waters, check, encounterModifiers(tables, waters)));
  return 1 - (1 - each) ** checks;
}

/** With no waters, it is unmodified. */
export function hearingChance(
  tables: EncounterTables,
  { allegiance, kind, wireless }: VesselRow,
  waters?: Waters,
): number {
  if (allegiance === 'hostile' && kind === 'warship') return 1;
  const chance = (check: Check): number => chanceOf(check, waters && modifierIn(waters, check));
  const carries = { never: 0, maybe: chance(tables.carriesWireless), always: 1 }[wireless];
  const transmits = allegiance === 'hostile' ? 1 : chance(tables.transmits[allegiance]);
  return carries * transmits * chance(tables.pickedUp);
}

export function exactOdds(tables: EncounterTables, options: Options, waters: Waters): Odds {
  const vessels = vesselTable(tables, options);
  return {
    encounter: encounterChance(tables, waters),
    rows: rowChances(vessels, modifierIn(waters, vessels, vesselModifiers(tables, waters))),
    enemyHears: vessels.rows.map(({ result }) => hearingChance(tables, result, waters)),
  };
}

export interface Sample {
  tables: EncounterTables;
  options: Options;
  waters: Waters;
}

/** What came of some squares. `met` and `heard` go by row. */
export interface Counts {
  squares: number;
  encounters: number;
  met: number[];
  heard: number[];
}

/** One square a watch, with the campaign's own rules and keys. `to` is not included. */
export function countSquares(sample: Sample, dice: Dice, from: number, to: number): Counts {
  const { tables, options, waters } = sample;
  const vessels = vesselTable(tables, options);
  const counts = vessels.rows.map((row) => ({ row, met: 0, heard: 0 }));
  let encounters = 0;
  for (let watch = from; watch < to; watch++) {
    const { met } = rollSquare(
      squareCup({ dice, watch }, 'E6', 'sample', 0),
      tables,
      vessels,
      waters,
    );
    encounters += Math.min(1, met.length);
    for (const { cup, row } of met) {
      const count = counts.find((each) => each.row === row);
      if (!count) continue;
      count.met++;
      if (rollWireless(cup, tables, row.result).heard) count.heard++;
    }
  }
  return {
    squares: to - from,
    encounters,
    met: counts.map(({ met }) => met),
    heard: counts.map(({ heard }) => heard),
  };
}

/** A row that never comes up in these waters has its wireless rolled alone, as often as an average row. */
export function countedOdds(
  { tables, options, waters }: Sample,
  dice: Dice,
  parts: Counts[],
): Odds {
  const total = (of: (part: Counts) => number | undefined): number =>
    sum(parts.map((part) => of(part) ?? 0));
  const counts = vesselTable(tables, options).rows.map((row, index) => ({
    row,
    met: total(({ met }) => met[index]),
    heard: total(({ heard }) => heard[index]),
  }));
  const allMet = sum(counts.map(({ met }) => met));
  const heardAlone = (vessel: VesselRow, index: number): number => {
    const trials = Math.max(1, Math.ceil(allMet / counts.length));
    let heard = 0;
    for (let watch = 0; watch < trials; watch++) {
      const cup = squareCup({ dice, watch }, 'E6', 'alone', index).amid(() => conditionsIn(waters));
      if (rollWireless(cup, tables, vessel).heard) heard++;
    }
    return heard / trials;
  };
  return {
    encounter: total(({ encounters }) => encounters) / total(({ squares }) => squares),
    rows: counts.map(({ met }) => (met === 0 ? 0 : met / allMet)),
    enemyHears: counts.map(({ row, met, heard }, index) =>
      met > 0 ? heard / met : heardAlone(row.result, index),
    ),
  };
}

/** The same figures as `exactOdds`, counted. */
export function sampledOdds(
  tables: EncounterTables,
  options: Options,
  waters: Waters,
  dice: Dice,
  squares: number,
): Odds {
  const sample = { tables, options, waters };
  return countedOdds(sample, dice, [countSquares(sample, dice, 0, squares)]);
}

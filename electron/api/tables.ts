import { encounterChance, exactOdds } from '../engine/campaign/encounters/odds.ts';
import { vesselTable, type Waters } from '../engine/campaign/encounters/square.ts';
import { newsOf } from '../engine/campaign/seams/news.ts';
import type { Campaign } from '../engine/campaign/state.ts';
import type { EncounterTables, VesselRow } from '../engine/tables/encounter-tables.ts';
import type { Check, Row, Table } from '../engine/tables/table.ts';

/** The tables in force, laid out to be checked against the printed ones. */
export interface PrintedTables {
  zones: {
    check: Check;
    checks: number;
    /** Of at least one vessel: on a clear day, at night or in fog, and with both. */
    chances: number[];
  }[];
  modifiers: EncounterTables['modifiers'];
  vessels: Omit<Table<VesselRow>, 'rows'> & {
    /** `chances` are off our own coast, off neither, and off a hostile one. */
    rows: (Row<VesselRow> & { chances: number[]; enemyHears: number })[];
  };
  neutralWarships: Table<string>;
  checks: Check[];
}

const OPEN_SEA: Waters = {
  zone: 'open',
  dark: false,
  thick: false,
  ownCoast: false,
  hostileCoast: false,
};
const SEEING: Partial<Waters>[] = [{}, { dark: true }, { dark: true, thick: true }];
const COASTS: Partial<Waters>[] = [{ ownCoast: true }, {}, { hostileCoast: true }];

export function tablesOf({ setup, options }: Campaign): PrintedTables {
  const { tables } = setup;
  const { carriesOverSea } = newsOf(setup);
  const vessels = vesselTable(tables, options);
  const byCoast = COASTS.map((coast) => exactOdds(tables, options, { ...OPEN_SEA, ...coast }));
  return {
    zones: (['coastal', 'open'] as const).map((zone) => ({
      ...tables.zones[zone],
      chances: SEEING.map((seeing) => encounterChance(tables, { ...OPEN_SEA, zone, ...seeing })),
    })),
    modifiers: tables.modifiers,
    vessels: {
      ...vessels,
      rows: vessels.rows.map((row, index) => ({
        ...row,
        chances: byCoast.map(({ rows }) => rows[index] ?? 0),
        enemyHears: carriesOverSea ? (byCoast[0]?.enemyHears[index] ?? 0) : 0,
      })),
    },
    neutralWarships: options.elevenIsBattleship
      ? tables.neutralWarshipOptional
      : tables.neutralWarship,
    checks: [
      tables.carriesWireless,
      ...Object.values(tables.transmits),
      tables.pickedUp,
      tables.overheard,
      tables.neutralWarshipMet,
      ...Object.values(tables.mistaken),
      ...Object.values(tables.reallyNeutral),
      tables.madeOut,
      tables.masterTalks,
      tables.contraband,
      tables.gunfireHeard,
    ],
  };
}

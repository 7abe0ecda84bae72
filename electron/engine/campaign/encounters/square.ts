import type { Cup } from '../../dice/cup.ts';
import type { Modifier, Roll } from '../../dice/roll.ts';
import type { Conditions } from '../../tables/conditions.ts';
import type { EncounterTables, VesselRow } from '../../tables/encounter-tables.ts';
import type { Options } from '../../tables/options.ts';
import type { Row, Table } from '../../tables/table.ts';

const VESSEL_DIE = 12;

/** All that the tables ask about a square. */
export interface Waters {
  zone: 'coastal' | 'open';
  dark: boolean;
  thick: boolean;
  ownCoast: boolean;
  hostileCoast: boolean;
  /** Only the player's own modifiers ask for these. */
  twilight?: boolean;
  heavySea?: boolean;
}

export function conditionsIn({ zone, ...conditions }: Waters): Conditions {
  return { coastal: zone === 'coastal', ...conditions };
}

/** A row that has come up, with the cup that holds its dice so far. */
export interface Met {
  cup: Cup;
  row: Row<VesselRow>;
}

/** ENC-2. */
export function encounterModifiers(
  { modifiers }: EncounterTables,
  { dark, thick }: Waters,
): Modifier[] {
  return [
    ...(dark ? [{ reason: 'Darkness', by: modifiers.darkness }] : []),
    ...(thick ? [{ reason: 'Fog or heavy rain', by: modifiers.thickWeather }] : []),
  ];
}

/** ENC-4: both coasts in one square cancel. */
export function vesselModifiers({ modifiers }: EncounterTables, waters: Waters): Modifier[] {
  return [
    ...(waters.hostileCoast ? [{ reason: 'Hostile coast', by: modifiers.hostileCoast }] : []),
    ...(waters.ownCoast ? [{ reason: 'Own coast', by: modifiers.ownCoast }] : []),
  ];
}

/** ENC-4: one d12, or as an option the two that the source prints. The player's own dice stand. */
export function vesselTable(tables: EncounterTables, options: Options): Table<VesselRow> {
  const { vessel, vesselDiceAsPrinted } = tables;
  const hasUsualDie = vessel.count === 1 && vessel.sides === VESSEL_DIE;
  return options.vesselDiceAsPrinted && hasUsualDie
    ? { ...vessel, count: vesselDiceAsPrinted }
    : vessel;
}

/** ENC-1 to ENC-4: each successful check is a separate vessel. */
export function rollSquare(
  cup: Cup,
  tables: EncounterTables,
  vessels: Table<VesselRow>,
  waters: Waters,
): { checks: Roll[]; met: Met[] } {
  const { checks, check } = tables.zones[waters.zone];
  cup.amid(() => conditionsIn(waters));
  const cups: Cup[] = [];
  for (let index = 0; index < checks; index++) cups.push(cup.part(index));
  const modifiers = encounterModifiers(tables, waters);
  cup.askTogether(() => cups.map((each) => each.throwFor(check, modifiers)));
  const successful = cups.filter((each) => each.passes(check, { modifiers }));
  const added = vesselModifiers(tables, waters);
  if (successful.length > 1) {
    cup.askTogether(() => successful.map((each) => each.throwFor(vessels, added)));
  }
  return {
    checks: cups.flatMap((each) => each.take()),
    met: successful.map((each) => ({
      cup: each,
      row: each.read(vessels, { modifiers: added }),
    })),
  };
}

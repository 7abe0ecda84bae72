import type { Cup } from '../../dice/cup.ts';
import type { EncounterTables, VesselRow } from '../../tables/encounter-tables.ts';

const WIRELESS = { kind: 'wireless' } as const;

/** WIR-1, WIR-2: few civilians carry wireless, and not every operator uses it. */
function transmits(
  cup: Cup,
  tables: EncounterTables,
  { allegiance, kind, wireless }: VesselRow,
): boolean {
  if (wireless === 'never') return false;
  if (wireless === 'maybe' && !cup.passes(tables.carriesWireless, WIRELESS)) return false;
  if (allegiance === 'hostile' || (allegiance === 'neutral' && kind === 'warship')) return true;
  return cup.passes(tables.transmits[allegiance], WIRELESS);
}

/** WIR-4: a warship's own admiralty always hears her. Any other signal must be picked up. */
function reachesEnemy(cup: Cup, tables: EncounterTables, { allegiance, kind }: VesselRow): boolean {
  if (allegiance === 'hostile' && kind === 'warship') return true;
  return cup.passes(tables.pickedUp, { ...WIRELESS, secret: true });
}

export function rollWireless(
  cup: Cup,
  tables: EncounterTables,
  vessel: VesselRow,
): { transmitting: boolean; heard: boolean } {
  const transmitting = transmits(cup, tables, vessel);
  return { transmitting, heard: transmitting && reachesEnemy(cup, tables, vessel) };
}

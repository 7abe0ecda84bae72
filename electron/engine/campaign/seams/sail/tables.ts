import printed from '../../../../../assets/tables/sail.json' with { type: 'json' };
import { sailTablesSchema, type SailTables } from '../../../tables/sail-tables.ts';
import type { Rulebook } from '../../state.ts';

const PRINTED = sailTablesSchema.parse(printed);

/** A campaign that was begun without these tables has no copy of its own. */
export function sailTablesOf({ house }: Rulebook): SailTables {
  return house.sail ?? PRINTED;
}

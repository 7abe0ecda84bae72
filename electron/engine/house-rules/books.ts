import { YARD_TABLES, type YardTables } from '../battles/brick/design/tables.ts';
import { FLEET_TABLES, type FleetTables } from '../battles/brick/fleet-scale/tables.ts';
import { REFIT_TABLES, type RefitTables } from '../battles/brick/refit/tables.ts';
import { BRICK_BOOK, type BrickBook } from '../battles/brick/tables.ts';
import { INSHORE_TABLES, type InshoreTables } from '../battles/frigate/inshore/tables.ts';
import { FRIGATE_TABLES, type FrigateTables } from '../battles/frigate/tables.ts';
import { RIVAL_TABLES, type RivalTables } from '../battles/frigate/rivals/tables.ts';
import { SKIRMISH_TABLES, type SkirmishTables } from '../battles/skirmish/tables.ts';
import { NEARSHORE, type Nearshore } from '../battles/steam/inshore/tables.ts';
import { STEAM_TABLES, type SteamTables } from '../battles/steam/tables.ts';
import { TABLETOP_TABLES, type TabletopTables } from '../battles/tabletop/tables.ts';
import type { Rulebook } from '../campaign/state.ts';
import { SERIES_TABLES, type SeriesTables } from '../room/series/tables.ts';
import { withEdits } from '../tables/edits.ts';

/** Every table that is played by, under the names that an edit's path begins with. */
export interface Books extends Pick<Rulebook, 'tables' | 'house'> {
  steam: SteamTables;
  rivals: RivalTables;
  nearshore: Nearshore;
  tabletop: TabletopTables;
  brick: BrickBook;
  shipyard: YardTables;
  brickSeries: SeriesTables;
  brickFleet: FleetTables;
  brickRefit: RefitTables;
  frigate: FrigateTables;
  frigateInshore: InshoreTables;
  skirmish: SkirmishTables;
}

/** A campaign keeps no copy of these. A new resolver's tables are one more name here. */
export const BATTLE_BOOKS = {
  steam: STEAM_TABLES,
  rivals: RIVAL_TABLES,
  nearshore: NEARSHORE,
  tabletop: TABLETOP_TABLES,
  brick: BRICK_BOOK,
  shipyard: YARD_TABLES,
  brickSeries: SERIES_TABLES,
  brickFleet: FLEET_TABLES,
  brickRefit: REFIT_TABLES,
  frigate: FRIGATE_TABLES,
  frigateInshore: INSHORE_TABLES,
  skirmish: SKIRMISH_TABLES,
};

export function booksInForce({ tables, house, edited }: Rulebook): Books {
  return { tables, house, ...withEdits(BATTLE_BOOKS, edited?.inBattle ?? {}) };
}

/** As the campaign began with them, which for an old one may differ from today's. */
export function originalBooks({ tables, house, edited }: Rulebook): Books {
  return { ...withEdits({ tables, house }, edited?.originals ?? {}), ...BATTLE_BOOKS };
}

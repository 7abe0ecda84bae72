export type { Prize } from '../../engine/campaign/war/books.ts';
export type {
  CruiseView,
  Directive,
  NeutralView,
  RouteView,
  WarView,
} from '../../engine/campaign/war/view.ts';
export type { Conduct as CruiseConduct, Stage, WarTables } from '../../engine/tables/war-tables.ts';
export type { HouseDice, PrintedDice } from './house-dice.ts';
export type { ScoreFix, SettledDirective, WarRecord } from './record.ts';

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
export type { CondemnedPrize, ScoreFix, SettledDirective, WarRecord } from './record.ts';
export type { When as ConvoyWhen } from '../../engine/campaign/commerce/calling.ts';
export type { PrizeNamed } from '../../engine/campaign/commerce/facts.ts';
export type { Wait as ConvoyWait } from '../../engine/campaign/commerce/passages.ts';
export type {
  CommerceView,
  GranaryView,
  SailingView,
  TradeView,
} from '../../engine/campaign/commerce/view.ts';
export type { Hunger } from '../../engine/tables/commerce-tables.ts';

export type {
  BerthView,
  ErrandView,
  FleetView,
  ReinforcementView,
} from '../../engine/campaign/fleet/view.ts';
export type { ClassPlate, NavyList, ShipSheet } from './navy-list.ts';
export type { RollEntry, ServiceRecord } from './service.ts';

export type { EnemyPlan, EnemyTask } from '../../engine/campaign/staff/enemy-plan.ts';
export type { Upshot } from '../../engine/campaign/staff/facts.ts';
export type { Offer as OfferedOrder, Work } from '../../engine/campaign/staff/offer.ts';
export type { Wait } from '../../engine/campaign/staff/patrols.ts';
export type { Match, SightingOrder } from '../../engine/campaign/staff/sighting-order.ts';
export type { OptionalCause } from '../../engine/campaign/staff/stop.ts';
export type { StaffView, StopView } from '../../engine/campaign/staff/view.ts';
export type { ListedForce, SealedOrders } from './envelopes.ts';
export type { FinishedOperation } from './finished.ts';

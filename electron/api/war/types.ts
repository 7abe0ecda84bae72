export type { WarView } from '../../engine/campaign/war/view.ts';

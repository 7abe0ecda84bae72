export type { StaffView } from '../../engine/campaign/staff/view.ts';

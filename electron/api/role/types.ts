export type { RoleView } from '../../engine/campaign/role/view.ts';

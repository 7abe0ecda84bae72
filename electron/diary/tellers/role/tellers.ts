import type { RoleFact } from '../../../engine/campaign/role/facts.ts';
import type { Tellers } from '../../telling.ts';

export const ROLE_TELLERS: Tellers<RoleFact['kind']> = {};

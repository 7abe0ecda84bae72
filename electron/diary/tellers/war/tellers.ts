import type { WarFact } from '../../../engine/campaign/war/facts.ts';
import type { Tellers } from '../../telling.ts';

export const WAR_TELLERS: Tellers<WarFact['kind']> = {};

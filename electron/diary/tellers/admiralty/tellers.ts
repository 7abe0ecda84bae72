import type { AdmiraltyFact } from '../../../engine/admiralty/facts.ts';
import type { Tellers } from '../../telling.ts';

export const ADMIRALTY_TELLERS: Tellers<AdmiraltyFact['kind']> = {};

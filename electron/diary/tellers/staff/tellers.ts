import type { StaffFact } from '../../../engine/campaign/staff/facts.ts';
import type { Tellers } from '../../telling.ts';
import * as operations from './operations.ts';

export const STAFF_TELLERS: Tellers<StaffFact['kind']> = {
  'operation-began': operations.operationBegan,
  'operation-rewritten': operations.operationRewritten,
  'operation-ended': operations.operationEnded,
  'handed-over': operations.handedOver,
};

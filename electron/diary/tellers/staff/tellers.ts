import type { StaffFact } from '../../../engine/campaign/staff/facts.ts';
import type { Tellers } from '../../telling.ts';
import { staffCounselled } from './counsel.ts';
import * as direction from './direction.ts';
import * as operations from './operations.ts';

export const STAFF_TELLERS: Tellers<StaffFact['kind']> = {
  'operation-began': operations.operationBegan,
  'operation-rewritten': operations.operationRewritten,
  'operation-ended': operations.operationEnded,
  'handed-over': direction.handedOver,
  'pressed-on': direction.pressedOn,
  'sighting-order-given': direction.sightingOrderGiven,
  'objective-looming': direction.objectiveLooming,
  'lying-idle': direction.lyingIdle,
  'staff-counselled': staffCounselled,
  'lull-reported': direction.lullReported,
  'envelope-sealed': direction.envelopeSealed,
  'envelope-drawn': direction.envelopeDrawn,
  'envelope-acted-on': direction.envelopeActedOn,
};

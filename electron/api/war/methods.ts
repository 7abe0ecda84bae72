import { campaignSchema, method } from '../method.ts';
import { houseDiceOf } from './house-dice.ts';
import { RECORDED, warRecordOf } from './record.ts';

export const WAR_METHODS = {
  warRecord: method(campaignSchema, (shelf, { id }) => {
    const file = shelf.file(id);
    return warRecordOf(file.state, file.eventsOf(RECORDED));
  }),
  houseDice: method(campaignSchema, (shelf, { id }) => houseDiceOf(shelf.file(id).state)),
};

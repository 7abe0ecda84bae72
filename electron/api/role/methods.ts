import { z } from 'zod';
import { ownFleets } from '../fleets/own-fleets.ts';
import { campaignSchema, method, move, moveSchema } from '../method.ts';
import { overSchema } from '../mishaps/clashes.ts';
import { takeRole } from './change.ts';
import { reachOf } from './hand.ts';
import { lineNameSchema, linesOf } from './lines.ts';
import { leaveReminder, visitOf } from './visits.ts';

const MOST_REMINDER_CHARACTERS = 10_000;

const reminderSchema = z
  .string()
  .max(MOST_REMINDER_CHARACTERS, 'A note to yourself can be at most 10,000 characters long');

export const ROLE_METHODS = {
  takeRole: move(moveSchema.extend({ role: z.string().max(40) }), (file, { role }) =>
    takeRole(file, role),
  ),

  /** For the umpire alone. */
  reach: method(campaignSchema, (shelf, { id }) => reachOf(shelf.file(id).state, ownFleets(shelf))),

  visit: method(campaignSchema, (shelf, { id }) => visitOf(shelf.file(id))),
  remind: method(
    campaignSchema.extend({ text: reminderSchema, over: overSchema }),
    (shelf, { id, text, over }) => {
      leaveReminder(shelf.file(id), text, over);
      return {};
    },
  ),

  lines: method(campaignSchema, (shelf, { id }) => linesOf(shelf.file(id))),
  nameLine: method(
    campaignSchema.extend({ lineId: z.string(), name: lineNameSchema }),
    (shelf, { id, lineId, name }) => {
      const file = shelf.file(id);
      file.nameLine(lineId, name);
      return linesOf(file);
    },
  ),
  takeLine: move(moveSchema.extend({ lineId: z.string() }), (file, { lineId }) =>
    file.takeLine(lineId),
  ),
};

import { z } from 'zod';
import { campaignSchema, method } from '../method.ts';
import { CHANNELS } from '../plot.ts';
import { pursuitsOf } from './pursuits.ts';
import { revealsOf } from './reveal.ts';
import { signalPage } from './signals.ts';

const MOST_SEARCH_CHARACTERS = 200;

/** An operation's ID, or null for the war. */
const subjectSchema = campaignSchema.extend({ subject: z.string().nullable() });

export const NEWS_METHODS = {
  signals: method(
    campaignSchema.extend({
      fromTurn: z.int().min(1).nullable(),
      trays: z.array(z.enum([...CHANNELS, 'sent'])),
      words: z
        .string()
        .trim()
        .max(
          MOST_SEARCH_CHARACTERS,
          `A search can be at most ${MOST_SEARCH_CHARACTERS} characters long`,
        ),
    }),
    (shelf, { id, ...query }) => signalPage(shelf.file(id), query),
  ),
  pursuits: method(campaignSchema.extend({ reportId: z.string() }), (shelf, { id, reportId }) =>
    pursuitsOf(shelf.file(id), reportId),
  ),
  reveals: method(campaignSchema, (shelf, { id }) => revealsOf(shelf.file(id)).list()),
  reveal: method(
    subjectSchema,
    (shelf, { id, subject }) => revealsOf(shelf.file(id)).open(subject).outline,
  ),
  revealSpan: method(subjectSchema.extend({ index: z.int().min(0) }), (shelf, input) =>
    revealsOf(shelf.file(input.id)).open(input.subject).span(input.index),
  ),
};

import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { ownTableOf } from '../../engine/campaign/own-tables/keeping.ts';
import type { Setup } from '../../engine/campaign/state.ts';
import { parseDice } from '../../engine/tables/dice-expression.ts';
import { modifierSchema, ownTableSchema, type OwnTable } from '../../engine/tables/own-table.ts';
import { faultsOf } from '../../engine/tables/problems.ts';
import { readTableFile, readTableText, textOfPastedPage } from '../../import/table/tables.ts';
import { campaignSchema, method } from '../method.ts';
import { freeTitle, proofsOf } from './proofs.ts';
import { revised, revisionSchema, sheetOf } from './sheet.ts';

export interface OwnListing extends Pick<OwnTable, 'id' | 'title' | 'dice' | 'trigger'> {
  rows: number;
  problems: number;
}

const BLANK_SIDES = 6;

function listingOf({ id, title, dice, trigger, rows }: OwnTable): OwnListing {
  const problems = faultsOf(parseDice(dice), rows).length;
  return { id, title, dice, trigger, rows: rows.length, problems };
}

/** A copy is not hung on its original's trigger, or both would be rolled. */
function newTable(setup: Setup, copyOf: string | null): OwnTable {
  const original = copyOf === null ? null : ownTableOf(setup, copyOf);
  const totals = Array.from({ length: BLANK_SIDES }, (_, place) => place + 1);
  return {
    id: randomUUID(),
    title: freeTitle(original?.title ?? 'New table', setup.ownTables ?? []),
    dice: original?.dice ?? `1d${BLANK_SIDES}`,
    rows: original?.rows ?? totals.map((total) => ({ from: total, to: total, text: '' })),
    notes: original?.notes ?? '',
  };
}

/** None of these changes a campaign. That is done by a command. */
export const OWN_TABLE_METHODS = {
  ownTables: method(
    campaignSchema.extend({ open: z.string().nullable(), modifier: modifierSchema }),
    (shelf, { id, open, modifier }) => {
      const tables = shelf.file(id).state.setup.ownTables ?? [];
      const opened = tables.find((table) => table.id === open);
      return { list: tables.map(listingOf), sheet: opened ? sheetOf(opened, modifier) : null };
    },
  ),
  newOwnTable: method(campaignSchema.extend({ copyOf: z.string().nullable() }), (shelf, input) =>
    newTable(shelf.file(input.id).state.setup, input.copyOf),
  ),
  reviseOwnTable: method(
    z.object({ table: ownTableSchema, revision: revisionSchema.nullable() }),
    (_, { table, revision }) => sheetOf(revision ? revised(table, revision) : table),
  ),
  readOwnTables: method(
    campaignSchema.extend({
      source: z.union([z.object({ text: z.string() }), z.object({ base64: z.string() })]),
      column: z.string().optional(),
    }),
    async (shelf, { id, source, column }) => {
      const read =
        'text' in source
          ? readTableText(source.text, column)
          : await readTableFile(Buffer.from(source.base64, 'base64'), column);
      return proofsOf(read, shelf.file(id).state.setup.ownTables ?? []);
    },
  ),
  textOfPastedPage: method(z.object({ html: z.string() }), (_, { html }) => ({
    text: textOfPastedPage(html),
  })),
};

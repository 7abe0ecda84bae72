import { z } from 'zod';
import { begunOf } from '../../engine/campaign/open-battle.ts';
import { booksInForce } from '../../engine/house-rules/books.ts';
import { ruleTables, type RuleTable } from '../../engine/house-rules/catalogue.ts';
import { changesBetween } from '../../engine/house-rules/changes.ts';
import { rulebookUnder } from '../../engine/house-rules/editing.ts';
import { editsSchema, houseRulesSchema } from '../../engine/house-rules/house-rules.ts';
import { Refusal } from '../../engine/refusal.ts';
import { campaignSchema, method, move, moveSchema } from '../method.ts';
import { command } from '../play.ts';
import { tablesIn } from './edition.ts';
import { hiddenSets, hideSet, houseRulesIn, houseRulesOf, previewOf } from './house-rule-files.ts';
import { pastedOver } from './pasting.ts';
import { trialOf } from './trial.ts';

const tableSchema = campaignSchema.extend({ tableId: z.string() });
const filed = { name: z.string(), afresh: z.boolean() };

function tableOf(tableId: string): RuleTable {
  const table = ruleTables().find(({ id }) => id === tableId);
  if (!table) throw new Refusal('There is no such table.');
  return table;
}

/** An edit itself is the command `house rules`. */
export const RULE_BOOK_METHODS = {
  ruleBook: method(campaignSchema, (shelf, { id }) => {
    const { setup, options, openBattles } = shelf.file(id).state;
    return {
      tables: tablesIn(setup, options),
      changes: changesBetween(rulebookUnder(setup, {}), setup),
      hidden: hiddenSets(shelf.libraryDir),
      battleBegun: openBattles.some((open) => begunOf(open)),
    };
  }),
  hideRuleSet: method(z.object({ setId: z.string(), hidden: z.boolean() }), (shelf, input) =>
    hideSet(shelf.libraryDir, input.setId, input.hidden),
  ),
  tryEdit: method(tableSchema.extend({ edits: editsSchema }), (shelf, { id, tableId, edits }) =>
    trialOf(shelf.file(id).state.setup, tableOf(tableId), edits),
  ),
  pasteOver: method(tableSchema.extend({ text: z.string() }), (shelf, { id, tableId, text }) =>
    pastedOver(tableOf(tableId), booksInForce(shelf.file(id).state.setup), text),
  ),

  /** Files the campaign's house rules in the library. */
  fileHouseRules: method(
    campaignSchema.extend({ title: houseRulesSchema.shape.title }),
    (shelf, { id, title }) => ({
      name: houseRulesIn(shelf.libraryDir).add(title, houseRulesOf(shelf.file(id).state, title)),
    }),
  ),
  previewHouseRules: method(campaignSchema.extend(filed), (shelf, { id, name, afresh }) =>
    previewOf(shelf.file(id).state, houseRulesIn(shelf.libraryDir).read(name), afresh),
  ),
  adoptHouseRules: method(moveSchema.extend(filed), (shelf, { name, afresh, ...base }) => {
    const rules = houseRulesIn(shelf.libraryDir).read(name);
    const adopt = move(moveSchema, (file) =>
      command(file, { kind: 'house rules', ...rules, afresh }),
    );
    return adopt.call(shelf, base);
  }),
};

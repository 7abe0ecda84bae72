import { z } from 'zod';
import admiralty from '../../assets/rules/campaign/admiralty.json' with { type: 'json' };
import chart from '../../assets/rules/campaign/chart.json' with { type: 'json' };
import fleet from '../../assets/rules/campaign/fleet.json' with { type: 'json' };
import news from '../../assets/rules/campaign/news.json' with { type: 'json' };
import staff from '../../assets/rules/campaign/staff.json' with { type: 'json' };
import tasks from '../../assets/rules/campaign/tasks.json' with { type: 'json' };
import war from '../../assets/rules/campaign/war.json' with { type: 'json' };
import encounters from '../../assets/rules/encounters.json' with { type: 'json' };
import nearshore from '../../assets/rules/nearshore.json' with { type: 'json' };
import steam from '../../assets/rules/steam.json' with { type: 'json' };

const ruleSchema = z.object({
  id: z.string(),
  title: z.string(),
  clauses: z.array(
    z.object({ origin: z.enum(['published', 'ruling', 'house']), text: z.string() }),
  ),
});
export type Rule = z.infer<typeof ruleSchema>;

export interface RuleSet {
  title: string;
  /** Whose the published clauses are. Null where every clause is ours. */
  credit: string | null;
  rules: Rule[];
}

const rulesSchema = z.array(ruleSchema);

export const RULE_SETS: RuleSet[] = [
  {
    title: 'Encounters and wireless',
    credit: 'A J’s Moroccan Crisis campaign, “Encounter tables”, 2022',
    rules: rulesSchema.parse(encounters),
  },
  {
    title: 'The campaign',
    credit: null,
    rules: rulesSchema
      .parse([chart, tasks, fleet, staff, news, admiralty, war].flat())
      .toSorted((a, b) => a.id.localeCompare(b.id)),
  },
  { title: 'Steam battles', credit: null, rules: rulesSchema.parse(steam) },
  {
    title: 'Steam battles inshore',
    credit: 'The nearshore rules of Battlefleet 1900, The War Times Journal',
    rules: rulesSchema.parse(nearshore),
  },
];

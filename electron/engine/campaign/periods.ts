/** What a scenario of another age than 1905's is furnished with. It is all data. */
import traffic1808 from '../../../assets/scenarios/traffic-1808.json' with { type: 'json' };
import house1808 from '../../../assets/tables/campaign-1808.json' with { type: 'json' };
import labels1808 from '../../../assets/tables/labels-1808.json' with { type: 'json' };
import type { EditionId } from '../chart/edition.ts';
import { overlaid } from '../json.ts';
import { sailingClasses } from '../ships/sailing/catalogue.ts';
import { houseTablesSchema } from '../tables/house-tables.ts';
import { trafficSchema } from './scenario.ts';
import type { Rulebook, Setup } from './state.ts';
import commerce1808 from '../../../assets/scenarios/commerce-1808.json' with { type: 'json' };
import aims1808 from '../../../assets/tables/objectives-1808.json' with { type: 'json' };
import { commerceSchema } from './commerce/trades.ts';
import { aimsSchema } from './war/waters.ts';

const LABELS = ['title', 'text', 'yes', 'no'];

export type Stock = Omit<Setup, 'scenario'>;

/** The same tables, with the period's name for each title or row that has one. */
function relabelled<Tables>(tables: Tables, labels: Record<string, string>): Tables {
  const label = (key: string, value: unknown): unknown =>
    LABELS.includes(key) && typeof value === 'string' ? (labels[value] ?? value) : value;
  return JSON.parse(JSON.stringify(tables), label) as Tables;
}

/** The encounter tables are the common ones, and a period's house tables are laid over the common ones. */
export function periodsOver({ tables, house }: Rulebook): Record<EditionId, Stock> {
  return {
    1808: {
      classes: Object.fromEntries(sailingClasses().map((each) => [each.id, each])),
      tables: relabelled(tables, labels1808),
      house: houseTablesSchema.parse(overlaid(relabelled(house, labels1808), house1808)),
      traffic: trafficSchema.parse(traffic1808),
      warWaters: { routes: [], straits: [], ...aimsSchema.parse(aims1808), ocean: false },
      commerce: commerceSchema.parse(commerce1808),
    },
  };
}

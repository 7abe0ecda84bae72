import { z } from 'zod';
import admiralty from '../../../assets/rules/campaign/admiralty.json' with { type: 'json' };
import chart from '../../../assets/rules/campaign/chart.json' with { type: 'json' };
import commerce from '../../../assets/rules/campaign/commerce.json' with { type: 'json' };
import fleet from '../../../assets/rules/campaign/fleet.json' with { type: 'json' };
import news from '../../../assets/rules/campaign/news.json' with { type: 'json' };
import sail from '../../../assets/rules/campaign/sail.json' with { type: 'json' };
import staff from '../../../assets/rules/campaign/staff.json' with { type: 'json' };
import tasks from '../../../assets/rules/campaign/tasks.json' with { type: 'json' };
import war from '../../../assets/rules/campaign/war.json' with { type: 'json' };
import brick from '../../../assets/rules/brick.json' with { type: 'json' };
import encounters from '../../../assets/rules/encounters.json' with { type: 'json' };
import frigate from '../../../assets/rules/frigate.json' with { type: 'json' };
import grandPort from '../../../assets/rules/grand-port.json' with { type: 'json' };
import nearshore from '../../../assets/rules/nearshore.json' with { type: 'json' };
import rivals from '../../../assets/rules/rivals.json' with { type: 'json' };
import skirmish from '../../../assets/rules/skirmish.json' with { type: 'json' };
import steam from '../../../assets/rules/steam.json' with { type: 'json' };
import brickCampaignTables from '../../../assets/rules/tables/brick-campaign.json' with { type: 'json' };
import brickTables from '../../../assets/rules/tables/brick.json' with { type: 'json' };
import campaignTables from '../../../assets/rules/tables/campaign.json' with { type: 'json' };
import commerceTables from '../../../assets/rules/tables/commerce.json' with { type: 'json' };
import encounterTables from '../../../assets/rules/tables/encounters.json' with { type: 'json' };
import frigateTables from '../../../assets/rules/tables/frigate.json' with { type: 'json' };
import grandPortTables from '../../../assets/rules/tables/grand-port.json' with { type: 'json' };
import nearshoreTables from '../../../assets/rules/tables/nearshore.json' with { type: 'json' };
import rivalTables from '../../../assets/rules/tables/rivals.json' with { type: 'json' };
import sailTables from '../../../assets/rules/tables/sail.json' with { type: 'json' };
import shipyardTables from '../../../assets/rules/tables/shipyard.json' with { type: 'json' };
import skirmishTables from '../../../assets/rules/tables/skirmish.json' with { type: 'json' };
import steamTables from '../../../assets/rules/tables/steam.json' with { type: 'json' };
import { ORIGINS } from './listing.ts';
import { scope, type Scope } from './scope.ts';

export const ruleSchema = z.object({
  id: z.string(),
  title: z.string(),
  ...scope,
  /** A ruling gives its `reason`. `sail` is the same clause in the words of that voice. */
  clauses: z.array(
    z.object({
      origin: z.enum(ORIGINS),
      text: z.string(),
      reason: z.string().optional(),
      sail: z.string().optional(),
      ...scope,
    }),
  ),
});

export interface ListedSet extends Scope {
  id: string;
  title: string;
  /** Whose the published clauses are. Null where every clause is ours. */
  credit: string | null;
  /** A file that holds a single battle plays by it. */
  ofBattle: boolean;
  rules: unknown[];
  tables: unknown[];
}

const campaign = [chart, tasks, fleet, staff, news, admiralty, war, commerce, sail]
  .flat()
  .sort((a, b) => (a.id < b.id ? -1 : 1));

/** The Tables screen, the editor and the manual's reference are all made from this list. */
export const LISTED_SETS: ListedSet[] = [
  {
    id: 'encounters',
    title: 'Encounters and wireless',
    credit: 'A J’s Moroccan Crisis campaign, “Encounter tables”, 2022',
    ofBattle: false,
    rules: encounters,
    tables: encounterTables,
  },
  {
    id: 'campaign',
    title: 'The campaign',
    credit: null,
    ofBattle: false,
    rules: campaign,
    tables: [...campaignTables, ...commerceTables, ...sailTables],
  },
  {
    id: 'steam',
    with: 'engines',
    title: 'Steam battles',
    credit: null,
    ofBattle: true,
    rules: steam,
    tables: steamTables,
  },
  {
    id: 'nearshore',
    with: 'engines',
    title: 'Steam battles inshore',
    credit: 'The nearshore rules of Battlefleet 1900, The War Times Journal',
    ofBattle: true,
    rules: nearshore,
    tables: nearshoreTables,
  },
  {
    id: 'brick',
    with: 'engines',
    title: 'Brick battles',
    credit: 'The “mini-micro” naval rules, from the BrikWars forum',
    ofBattle: true,
    rules: brick,
    tables: [...shipyardTables, ...brickTables, ...brickCampaignTables],
  },
  {
    id: 'frigate',
    title: 'Frigate actions',
    credit: 'Sylvain’s Grand Port scenario, 2011, written for Trafalgar',
    ofBattle: true,
    rules: [...frigate, ...grandPort, ...rivals],
    tables: [...frigateTables, ...grandPortTables, ...rivalTables],
  },
  {
    id: 'skirmish',
    title: 'Sailing skirmishes',
    credit: 'Danny’s Rowloque, naval rules for Flintloque',
    ofBattle: true,
    rules: skirmish,
    tables: skirmishTables,
  },
];

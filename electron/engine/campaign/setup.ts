import breakout from '../../../assets/scenarios/breakout-1905.json' with { type: 'json' };
import gunboatWar from '../../../assets/scenarios/gunboat-war-1808.json' with { type: 'json' };
import heligoland from '../../../assets/scenarios/heligoland-1905.json' with { type: 'json' };
import humber from '../../../assets/scenarios/humber-1905.json' with { type: 'json' };
import warOf1905 from '../../../assets/scenarios/war-1905.json' with { type: 'json' };
import traffic from '../../../assets/scenarios/traffic-1905.json' with { type: 'json' };
import house from '../../../assets/tables/campaign.json' with { type: 'json' };
import encounters from '../../../assets/tables/encounters.json' with { type: 'json' };
import fleet from '../../../assets/tables/fleet.json' with { type: 'json' };
import news from '../../../assets/tables/news.json' with { type: 'json' };
import sail from '../../../assets/tables/sail.json' with { type: 'json' };
import staff from '../../../assets/tables/staff.json' with { type: 'json' };
import strategy from '../../../assets/tables/strategy.json' with { type: 'json' };
import tasks from '../../../assets/tables/tasks.json' with { type: 'json' };
import war from '../../../assets/tables/war.json' with { type: 'json' };
import { Refusal } from '../refusal.ts';
import { shipClasses } from '../ships/catalogue.ts';
import { encounterTablesSchema } from '../tables/encounter-tables.ts';
import { houseTablesSchema } from '../tables/house-tables.ts';
import { CRUISING } from '../tables/cruising-tables.ts';
import { periodsOver, type Stock } from './periods.ts';
import { scenarioSchema, trafficSchema, type Scenario } from './scenario.ts';
import type { Rulebook, Setup } from './state.ts';
import commerce from '../../../assets/tables/commerce.json' with { type: 'json' };

const BREAKOUT = scenarioSchema.parse(breakout);

export const SCENARIOS: readonly Scenario[] = [
  BREAKOUT,
  ...[humber, heligoland, warOf1905, gunboatWar].map((scenario) => scenarioSchema.parse(scenario)),
];

/** The classes and tables that a new campaign starts with. */
export const RULEBOOK: Rulebook = {
  classes: Object.fromEntries(shipClasses().map((shipClass) => [shipClass.id, shipClass])),
  tables: encounterTablesSchema.parse(encounters),
  house: houseTablesSchema.parse({
    ...house,
    fleet,
    news,
    sail,
    staff,
    strategy,
    tasks,
    war,
    commerce,
    cruising: CRUISING,
  }),
};

const TRAFFIC = trafficSchema.parse(traffic);

/** The chart's coasts and the tables, for a battle with no campaign of its own. */
export const PLAIN_SETUP: Setup = { ...RULEBOOK, scenario: BREAKOUT, traffic: TRAFFIC };

const PERIODS = periodsOver(RULEBOOK);

/** The classes, tables and traffic of a scenario's period. */
export function stockFor({ period }: Pick<Scenario, 'period'>): Stock {
  return period ? PERIODS[period] : { ...RULEBOOK, traffic: TRAFFIC };
}

export function setupOf(scenarioId: string): Setup {
  const scenario = SCENARIOS.find(({ id }) => id === scenarioId.toLowerCase());
  if (!scenario) {
    const known = SCENARIOS.map(({ id }) => id).join(', ');
    throw new Refusal(`There is no scenario called “${scenarioId}”; Dogger has ${known}.`);
  }
  return { ...stockFor(scenario), scenario };
}

import type { Entry } from '../engine/campaign/entry.ts';
import type { CampaignEvent, Fact, FactOf } from '../engine/campaign/events.ts';
import { isInLedger } from '../engine/campaign/news/facts.ts';
import type { Scenario } from '../engine/campaign/scenario.ts';
import type { Campaign } from '../engine/campaign/state.ts';
import { chartOf } from '../engine/chart/chart-of.ts';
import type { Chart } from '../engine/chart/chart.ts';
import type { Minute } from '../engine/clock.ts';

import { OwnCraft } from './craft.ts';
import { foldedForWar } from './folding.ts';
import { Officers } from './officers.ts';
import { sentences } from './prose.ts';
import { aboutOf } from './subject.ts';
import * as battles from './tellers/battles.ts';
import * as campaign from './tellers/campaign.ts';
import * as dealings from './tellers/dealings.ts';
import * as enemy from './tellers/enemy.ts';
import * as meetings from './tellers/meetings.ts';
import * as formations from './tellers/formations.ts';
import * as passages from './tellers/passages.ts';
import { ownTablesRevised, tablesChanged } from './tellers/tables.ts';
import { ADMIRALTY_TELLERS } from './tellers/admiralty/tellers.ts';
import { FLEET_TELLERS } from './tellers/fleet/tellers.ts';
import { HAND_TELLERS } from './tellers/hand/tellers.ts';
import { NEWS_TELLERS } from './tellers/news/tellers.ts';
import { ownTableRolled } from './tellers/own-tables.ts';
import { ROLE_TELLERS } from './tellers/role/tellers.ts';
import { SERIES_TELLERS } from './tellers/series.ts';
import { STAFF_TELLERS } from './tellers/staff/tellers.ts';
import { TASKS_TELLERS } from './tellers/tasks/tellers.ts';
import { WAR_TELLERS } from './tellers/war/tellers.ts';
import { WIND_TELLERS } from './tellers/wind.ts';
import { AFTERTHOUGHT, type Occasion, type Tellers, type Telling } from './telling.ts';
import { COMMERCE_TELLERS } from './tellers/commerce/tellers.ts';

const TELLERS: Tellers<Fact['kind']> = {
  ...TASKS_TELLERS,
  ...STAFF_TELLERS,
  ...FLEET_TELLERS,
  ...WAR_TELLERS,
  ...COMMERCE_TELLERS,
  ...WIND_TELLERS,
  ...NEWS_TELLERS,
  ...ROLE_TELLERS,
  ...HAND_TELLERS,
  ...SERIES_TELLERS,
  ...ADMIRALTY_TELLERS,
  'campaign-began': campaign.campaignBegan,
  'standing-order-given': campaign.standingOrderGiven,
  'option-switched': campaign.optionSwitched,
  'tables-changed': tablesChanged,
  verdict: campaign.verdict,
  'played-on': campaign.playedOn,
  'own-table-rolled': ownTableRolled,
  'own-tables-revised': ownTablesRevised,
  'speed-ordered': formations.speedOrdered,
  'wireless-ordered': formations.wirelessOrdered,
  'formation-ordered': formations.formationOrdered,
  detached: formations.detached,
  merged: formations.merged,
  'left-port': passages.leftPort,
  'entered-port': passages.enteredPort,
  arrived: passages.arrived,
  'coal-low': passages.coalLow,
  'coal-out': passages.coalOut,
  'broke-out': passages.brokeOut,
  'patrol-rested': passages.patrolRested,
  'nothing-met': meetings.nothingMet,
  'civilian-met': meetings.civilianMet,
  'warship-met': meetings.warshipMet,
  'smoke-seen': meetings.smokeSeen,
  'civilian-dealt-with': dealings.civilianDealtWith,
  'enemy-sighted': enemy.enemySighted,
  'stance-taken': enemy.stanceTaken,
  'touch-lost': enemy.touchLost,
  'neutral-mistaken': enemy.neutralMistaken,
  'neutral-identified': enemy.neutralIdentified,
  'battle-joined': battles.battleJoined,
  'battle-fought': battles.battleFought,
};

function tell<Kind extends Fact['kind']>(
  kind: Kind,
  fact: FactOf<Kind>,
  occasion: Occasion,
): Telling {
  return TELLERS[kind](fact, occasion);
}

/** The player may be asked for these, and the step then waits with none of what comes after. */
const DECISIONS: readonly Fact['kind'][] = ['stance-taken', 'civilian-dealt-with'];

/** What one side has been told so far in a minute. */
interface Told {
  at: Minute;
  paragraph: Fact[];
  earlier: Fact[];
  covered: Set<Fact>;
  /** The last entry that had words, and the figures that are to end its paragraph. */
  last: Entry | null;
  tallies: string[];
}

function closeParagraph(told: Told): void {
  if (!told.last || told.tallies.length === 0) return;
  told.last.prose = sentences(told.last.prose, ...told.tallies.splice(0));
  delete told.last.sequel;
}

function laterFacts(events: readonly CampaignEvent[], index: number): Fact[] {
  const later: Fact[] = [];
  for (let next = index + 1; ; next++) {
    const event = events[next];
    if (!event || event.at !== events[index]?.at || DECISIONS.includes(event.fact.kind)) break;
    later.push(event.fact);
  }
  return later;
}

function tellingOf(fact: Fact, occasion: Occasion, { covered }: Told): Telling {
  const telling = covered.has(fact)
    ? { prose: [], follows: true }
    : foldedForWar(fact, tell(fact.kind, fact, occasion), occasion);
  const isAdrift = telling.prose.length === 0 && occasion.paragraph.length === 0;
  return isAdrift ? { prose: [], quiet: true, gist: AFTERTHOUGHT } : telling;
}

function logFor(
  side: string | null,
  events: readonly CampaignEvent[],
  { scenario, chart, craft }: Pick<Occasion, 'scenario' | 'chart' | 'craft'>,
  officers: Officers,
): Entry[] {
  let told: Told | undefined;
  const entries = events.map(({ at, turn, knownTo, fact, rolls }, index): Entry => {
    if (told?.at !== at) {
      if (told) closeParagraph(told);
      told = { at, paragraph: [], earlier: [], covered: new Set(), last: null, tallies: [] };
    }
    const { paragraph, earlier } = told;
    const later = laterFacts(events, index);
    const occasion = { at, side, scenario, chart, officers, craft, paragraph, earlier, later };
    const { covers = [], tally, ...telling } = tellingOf(fact, occasion, told);
    const { quiet = false } = telling;
    const follows = telling.follows === true && paragraph.length > 0;
    const shared = knownTo.length > 1;
    const entry: Entry = {
      at,
      turn,
      side,
      shared,
      kind: fact.kind,
      rolls,
      mark: null,
      tracks: [],
      battleId: null,
      ...telling,
      ...aboutOf(fact, side, telling.gist),
      follows,
      quiet,
    };
    if (quiet || follows) delete entry.sequel;
    if (quiet || !follows) closeParagraph(told);
    if (entry.prose.length > 0) told.last = entry;
    if (tally) told.tallies.push(tally);
    // The umpire reads one side's copy of a shared entry, so nothing may lean on the other's.
    told.paragraph = quiet || shared ? [] : [...(follows ? paragraph : []), fact];
    earlier.push(fact);
    for (const each of covers) told.covered.add(each);
    officers.note(fact);
    return entry;
  });
  if (told) closeParagraph(told);
  return entries;
}

function readersOf({ knownTo }: CampaignEvent): readonly (string | null)[] {
  return knownTo.length > 0 ? knownTo : [null];
}

/**
 * Writes the events of one step into the log of each side that knows of them. Each log is written
 * from that side's events alone, and no entry looks past a decision, so the entries of a step that
 * waits for one are the first of those of the whole step. `before` gives the officers' names.
 */
export function entriesOf(
  events: readonly CampaignEvent[],
  scenario: Scenario,
  before?: Campaign,
  chart: Chart = chartOf(before?.setup ?? {}),
): Entry[] {
  const logged = events.filter(({ fact }) => !isInLedger(fact));
  const logs = new Map<string | null, Entry[]>();
  for (const side of new Set(logged.flatMap(readersOf))) {
    const known = logged.filter((event) => readersOf(event).includes(side));
    const table = { scenario, chart, craft: new OwnCraft(side, before) };
    logs.set(side, logFor(side, known, table, new Officers(side, before)).reverse());
  }
  return logged.flatMap(readersOf).flatMap((side) => logs.get(side)?.pop() ?? []);
}

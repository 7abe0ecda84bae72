import type { Entry } from '../engine/campaign/entry.ts';
import type { CampaignEvent, Fact, FactOf } from '../engine/campaign/events.ts';
import { isInLedger } from '../engine/campaign/news/facts.ts';
import type { Scenario } from '../engine/campaign/scenario.ts';

import { foldedForWar } from './folding.ts';
import { aboutOf } from './subject.ts';
import * as battles from './tellers/battles.ts';
import * as campaign from './tellers/campaign.ts';
import * as dealings from './tellers/dealings.ts';
import * as enemy from './tellers/enemy.ts';
import * as meetings from './tellers/meetings.ts';
import * as orders from './tellers/orders.ts';
import * as passages from './tellers/passages.ts';
import { ADMIRALTY_TELLERS } from './tellers/admiralty/tellers.ts';
import { FLEET_TELLERS } from './tellers/fleet/tellers.ts';
import { NEWS_TELLERS } from './tellers/news/tellers.ts';
import { ROLE_TELLERS } from './tellers/role/tellers.ts';
import { STAFF_TELLERS } from './tellers/staff/tellers.ts';
import { TASKS_TELLERS } from './tellers/tasks/tellers.ts';
import { WAR_TELLERS } from './tellers/war/tellers.ts';
import type { Occasion, Tellers, Telling } from './telling.ts';

const TELLERS: Tellers<Fact['kind']> = {
  ...TASKS_TELLERS,
  ...STAFF_TELLERS,
  ...FLEET_TELLERS,
  ...WAR_TELLERS,
  ...NEWS_TELLERS,
  ...ROLE_TELLERS,
  ...ADMIRALTY_TELLERS,
  'campaign-began': campaign.campaignBegan,
  'standing-order-given': campaign.standingOrderGiven,
  'option-switched': campaign.optionSwitched,
  verdict: campaign.verdict,
  'played-on': campaign.playedOn,
  'speed-ordered': orders.speedOrdered,
  'wireless-ordered': orders.wirelessOrdered,
  'formation-ordered': orders.formationOrdered,
  detached: orders.detached,
  merged: orders.merged,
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

/**
 * Writes the events of one step into the log of each side that knows of them. An entry depends
 * only on what its side has already been told, so the entries of a step that waits for a decision
 * are the first of those of the whole step.
 */
export function entriesOf(events: readonly CampaignEvent[], scenario: Scenario): Entry[] {
  const minutes = new Map<string | null, Pick<Occasion, 'at' | 'paragraph' | 'earlier'>>();

  function entryOf({ at, turn, knownTo, fact, rolls }: CampaignEvent, side: string | null): Entry {
    const last = minutes.get(side);
    const { paragraph, earlier } = last?.at === at ? last : { paragraph: [], earlier: [] };
    const occasion = { at, side, scenario, paragraph, earlier };
    const telling = foldedForWar(fact, tell(fact.kind, fact, occasion), occasion);
    const { quiet = false } = telling;
    const follows = telling.follows === true && paragraph.length > 0;
    const shared = knownTo.length > 1;
    minutes.set(side, {
      at,
      // The umpire reads one side's copy of a shared entry, so nothing may lean on the other's.
      paragraph: quiet || shared ? [] : [...(follows ? paragraph : []), fact],
      earlier: [...earlier, fact],
    });
    return {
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
  }

  return events
    .filter(({ fact }) => !isInLedger(fact))
    .flatMap((event) =>
      (event.knownTo.length > 0 ? event.knownTo : [null]).map((side) => entryOf(event, side)),
    );
}

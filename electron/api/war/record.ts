import { beginningOf, isFinished } from '../../engine/campaign/calendar.ts';
import type { CampaignEvent, Fact, FactOf } from '../../engine/campaign/events.ts';
import { marginsAt } from '../../engine/campaign/objectives.ts';
import { openingScoreOf } from '../../engine/campaign/scenarios/taking-up.ts';
import { briefOf, enemyOf } from '../../engine/campaign/sides.ts';
import type { Campaign } from '../../engine/campaign/state.ts';
import type { Directive, Prize } from '../../engine/campaign/war/books.ts';
import { standingsOf } from '../../engine/campaign/war/score.ts';
import type { Minute } from '../../engine/clock.ts';
import type { WarTables } from '../../engine/tables/war-tables.ts';

export const RECORDED: readonly Fact['kind'][] = [
  'score-reckoned',
  'carried-on',
  'objective-met',
  'objective-missed',
  'objective-withdrawn',
  'prize-arrived',
  'prize-retaken',
  'prizes-brought-in',
  'trade-returned',
];

export interface ScoreFix {
  at: Minute;
  own: number;
  enemy: number;
}

export interface SettledDirective {
  at: Minute;
  outcome: 'met' | 'missed' | 'withdrawn';
  directive: Directive;
}

export interface SettledPrize {
  at: Minute;
  retaken: boolean;
  prize: Prize;
}

/** TRD-4. */
export interface CondemnedPrize {
  at: Minute;
  port: string;
  prize: FactOf<'prizes-brought-in'>['prizes'][number];
}

export interface WeekOfTrade {
  at: Minute;
  lostT: number;
  /** Summed over the routes. */
  ownStoppedDays: number;
  enemyStoppedDays: number;
}

/** What one side has been told of the war so far, oldest first. */
export interface WarRecord {
  scores: ScoreFix[];
  handicaps: Omit<ScoreFix, 'at'>;
  directives: SettledDirective[];
  prizes: SettledPrize[];
  condemned: CondemnedPrize[];
  weeks: WeekOfTrade[];
  /** Null in a war with no end. */
  margins: { marginal: number; decisive: number } | null;
  neutrals: Pick<WarTables['neutrals'], 'stages' | 'indemnity'>;
  convoyAfterTons: number;
}

const OUTCOMES = {
  'objective-met': 'met',
  'objective-missed': 'missed',
  'objective-withdrawn': 'withdrawn',
} as const;

function daysOf(stoppages: { days: number }[]): number {
  return stoppages.reduce((total, { days }) => total + days, 0);
}

function enter(record: WarRecord, side: string, { at, fact }: CampaignEvent): void {
  switch (fact.kind) {
    case 'score-reckoned':
      record.scores.push({ at, own: fact.total, enemy: fact.enemy });
      return;
    case 'carried-on':
      // The sortie was scored against another handicap, so the plot begins again.
      record.scores = [];
      return;
    case 'objective-met':
    case 'objective-missed':
    case 'objective-withdrawn':
      record.directives.push({ at, outcome: OUTCOMES[fact.kind], directive: fact.directive });
      return;
    case 'prize-arrived':
      record.prizes.push({ at, retaken: false, prize: fact.prize });
      return;
    case 'prize-retaken':
      if (fact.captor === side) record.prizes.push({ at, retaken: true, prize: fact.prize });
      return;
    case 'prizes-brought-in':
      for (const prize of fact.prizes) record.condemned.push({ at, port: fact.port, prize });
      return;
    case 'trade-returned':
      record.weeks.push({
        at,
        lostT: fact.lostT,
        ownStoppedDays: daysOf(fact.ownStopped),
        enemyStoppedDays: daysOf(fact.enemyStopped),
      });
      return;
    default:
  }
}

function latestOf(state: Campaign): Omit<ScoreFix, 'at'> {
  const [first, second] = isFinished(state) ? (state.verdict?.sides ?? []) : [];
  if (!first || !second) return standingsOf(state, state.player);
  const [own, enemy] = first.id === state.player ? [first, second] : [second, first];
  return { own: own.total, enemy: enemy.total };
}

export function warRecordOf(state: Campaign, events: readonly CampaignEvent[]): WarRecord {
  const { setup, player, now, ends } = state;
  const { scenario, house } = setup;
  const handicaps = {
    own: briefOf(scenario, player).handicap,
    enemy: enemyOf(scenario, player).handicap,
  };
  const opening = {
    own: openingScoreOf(briefOf(scenario, player)),
    enemy: openingScoreOf(enemyOf(scenario, player)),
  };
  const record: WarRecord = {
    scores: [{ at: beginningOf(scenario), ...opening }],
    handicaps,
    directives: [],
    prizes: [],
    condemned: [],
    weeks: [],
    margins: ends === null ? null : marginsAt(setup, ends),
    neutrals: { stages: house.war.neutrals.stages, indemnity: house.war.neutrals.indemnity },
    convoyAfterTons: house.war.convoy.afterTons,
  };
  for (const event of events) if (event.knownTo.includes(player)) enter(record, player, event);
  record.scores.push({ at: now, ...latestOf(state) });
  if (state.options.noScore) record.scores = [];
  return record;
}

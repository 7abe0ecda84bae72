import { shipsInWords } from '../../diary/phrases.ts';
import type { CampaignEvent, FactOf } from '../../engine/campaign/events.ts';
import { classOf, countTypes } from '../../engine/campaign/force.ts';
import { enemyOf } from '../../engine/campaign/sides.ts';
import type { EnemyPlan, EnemyTask } from '../../engine/campaign/staff/enemy-plan.ts';
import { tasksOpenTo } from '../../engine/campaign/staff/envelopes.ts';
import type { Upshot } from '../../engine/campaign/staff/facts.ts';
import type { Setup } from '../../engine/campaign/state.ts';
import type { Minute } from '../../engine/clock.ts';

/** One of the enemy's forces as it stood when the scenario began, which anyone may look up. */
export interface ListedForce {
  id: string;
  name: string;
  port: string;
  ships: string;
  speedKn: number;
  bestSpeedKn: number;
  tasks: EnemyTask[];
}

export interface SealedOrders {
  number: number;
  written: Minute;
  until: Minute;
  plans: EnemyPlan[];
  blank: boolean;
  /** Null while it is secret. With no index, the blank came up. */
  opened: { index: number | null; upshot: Upshot | null } | null;
}

export function orderOfBattleAgainst(setup: Setup, side: string): ListedForce[] {
  return enemyOf(setup.scenario, side).forces.map((listed) => {
    const classes = listed.ships.map((ship) => classOf(setup, ship));
    return {
      id: listed.id,
      name: listed.name,
      port: listed.port,
      ships: shipsInWords(countTypes(classes.map(({ type }) => type))),
      speedKn: listed.speedKn,
      bestSpeedKn: Math.floor(Math.min(...classes.map(({ speedKn }) => speedKn))),
      tasks: tasksOpenTo(setup, listed),
    };
  });
}

function openingOf(events: readonly CampaignEvent[], number: number): SealedOrders['opened'] {
  const opened: SealedOrders['opened'] = { index: null, upshot: null };
  for (const { fact } of events) {
    if (fact.kind === 'envelope-drawn' && fact.number === number) opened.index = fact.index;
    if (fact.kind === 'envelope-acted-on' && fact.number === number) opened.upshot = fact.upshot;
  }
  return opened;
}

/** What a side has written for its enemy, the latest first. */
export function sealedIn(
  events: readonly CampaignEvent[],
  side: string,
  mayOpen: boolean,
): SealedOrders[] {
  const sheetOf = (fact: FactOf<'envelope-sealed'>, written: Minute): SealedOrders => {
    const { number, until, plans, blank } = fact;
    const opened = mayOpen ? openingOf(events, number) : null;
    return { number, written, until, plans, blank, opened };
  };
  return events
    .flatMap(({ at, fact, knownTo }) =>
      fact.kind === 'envelope-sealed' && knownTo.includes(side) ? [sheetOf(fact, at)] : [],
    )
    .reverse();
}

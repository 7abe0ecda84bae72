import { HOUR } from '../../clock.ts';
import { distance, round } from '../../plane.ts';
import type { Action } from '../../tables/house-tables.ts';
import type { Civilian, Cost, Decider, FactOf } from '../events.ts';
import { namedOf } from '../force.ts';
import { reportOverdue } from '../news/alarms.ts';
import { hearsay, receiveReport, type News } from '../reports.ts';
import type { Flag } from '../scenario.ts';
import { isObscured } from '../scene.ts';
import { newsOf } from '../seams/news.ts';
import { enemyOf } from '../sides.ts';
import { holderFor } from '../signals.ts';
import type { Rulebook } from '../state.ts';
import { tell, type Umpire } from '../umpire.ts';
import { booksOf } from '../war/books.ts';
import { hasReached, recordIncident } from '../war/neutrals.ts';
import { sendIn } from '../war/prizes.ts';
import { awardTrade, tradeWorth } from '../war/score.ts';
import { recordTonnage } from '../war/trade.ts';
import { drawFlag, flagsOf, type Encounter } from './vessels.ts';

interface Decision {
  vessel: Civilian;
  passageHours: number;
  action: Action;
  by: Decider;
}

type Search = Pick<FactOf<'civilian-dealt-with'>, 'contraband' | 'master'> & { news: News | null };

const NOT_SEARCHED: Search = { contraband: false, master: null, news: null };

/** What a report calls the vessel that it came from: "Danish ferry". */
export function titleOf({ adjective, rig }: Civilian): string {
  return `${adjective} ${rig}`;
}

/** ENC-11: what a choice costs in time, points and neutral opinion. */
export function costOf(
  { house }: Rulebook,
  action: Action,
  { allegiance, tons }: Pick<Civilian, 'allegiance' | 'tons'>,
): Cost {
  const prices = house.actions[action];
  const { points, pointsPer1000T, opinion } =
    prices[allegiance === 'own' || allegiance === 'allied' ? 'friendly' : allegiance];
  return {
    minutes: prices.minutes,
    points: round(points + (pointsPer1000T * tons) / 1000, 1),
    opinion,
  };
}

/** WAR-3: once the enemy has convoy, the steamers that sail alone are those that matter least. */
function worthOf(umpire: Umpire, side: string, action: Action, vessel: Civilian): number {
  const { state, scenario, house } = umpire;
  const { points } = costOf(umpire, action, vessel);
  const steamer = vessel.kind === 'merchantman' || vessel.kind === 'liner';
  const convoyed = steamer && points > 0 && booksOf(state, enemyOf(scenario, side).id).convoy;
  return convoyed ? points * house.war.convoy.lossShare : points;
}

/** What a choice would cost this side now, with the campaign's options and the week's trade counted. */
export function priceOf(umpire: Umpire, side: string, action: Action, vessel: Civilian): Cost {
  const { state } = umpire;
  const { minutes, opinion } = costOf(umpire, action, vessel);
  return {
    minutes,
    points: tradeWorth(state, side, worthOf(umpire, side, action, vessel)),
    opinion: state.options.noOpinion ? 0 : opinion,
  };
}

export function offend(umpire: Umpire, side: string, { id }: Flag, change: number): void {
  recordIncident(umpire, side, id, change);
}

/** ENC-11: a fishing boat that is seized or fired on may turn out to be neutral, above all at night. */
function trueFlagOf(
  umpire: Umpire,
  encounter: Encounter,
  { vessel, action }: Decision,
): Flag | null {
  const { cup, scene, force } = encounter;
  const attacked = action === 'prize' || action === 'sink';
  if (!attacked || vessel.allegiance !== 'hostile' || vessel.kind !== 'fishing boat') return null;
  const check = umpire.tables.reallyNeutral[isObscured(scene) ? 'obscured' : 'clear'];
  return cup.passes(check) ? drawFlag(umpire, encounter, flagsOf(umpire, force, 'neutral')) : null;
}

function search(umpire: Umpire, { cup, force }: Encounter, vessel: Civilian): Search {
  const { tables, house, state } = umpire;
  const contraband =
    vessel.allegiance === 'neutral' &&
    vessel.kind === 'merchantman' &&
    cup.passes(tables.contraband);
  // WAR-4: the masters of a country that has protested tell the offender nothing.
  const sullen = hasReached(state, force.side, vessel.flag, 'protest');
  if (sullen || !cup.passes(tables.masterTalks))
    return { contraband, master: 'silent', news: null };
  const [nearest] = state.forces
    .filter(({ side, port }) => side !== force.side && port === null)
    .map(({ position }) => ({ position, nm: distance(position, force.position) }))
    .filter(({ nm }) => nm <= house.masterSeesNm)
    .toSorted((a, b) => a.nm - b.nm);
  if (!nearest) return { contraband, master: 'saw nothing', news: null };
  const news = hearsay(umpire, cup.part('master'), 'master', titleOf(vessel), nearest.position);
  return { contraband, master: 'news', news };
}

/** WIR-6: a hostile or neutral vessel that was let go tells her story on reaching port. */
function letGo(
  umpire: Umpire,
  { cup, force }: Encounter,
  { vessel, action, passageHours }: Decision,
): void {
  const { state, house, tables, scenario } = umpire;
  const { allegiance, destination } = vessel;
  if (allegiance === 'own' || allegiance === 'allied') return;
  if (action === 'avoid' && !cup.passes(tables.madeOut, { secret: true })) return;
  const aggrieved = hasReached(state, force.side, vessel.flag, 'protest');
  const delayHours = house.storyDelayHours[aggrieved ? 'hostile' : allegiance];
  state.stories.push({
    side: enemyOf(scenario, force.side).id,
    arrives: state.now + round((passageHours + delayHours) * HOUR),
    haven: destination,
    report: hearsay(umpire, cup.part('story'), 'story', titleOf(vessel), force.position),
  });
}

export function dealWith(umpire: Umpire, encounter: Encounter, decision: Decision): void {
  const { state, house, tables } = umpire;
  const { force, scene, cup } = encounter;
  const { vessel, action, by } = decision;
  const neutral = trueFlagOf(umpire, encounter, decision);
  const { contraband, master, news } =
    action === 'search' ? search(umpire, encounter, vessel) : NOT_SEARCHED;
  const gunfireHeard = action === 'sink' && cup.passes(tables.gunfireHeard, { secret: true });
  if (action !== 'prize' && action !== 'sink') letGo(umpire, encounter, decision);

  const proved: Civilian = neutral ? { ...vessel, allegiance: 'neutral' } : vessel;
  const cost = priceOf(umpire, force.side, action, proved);
  const seized = contraband ? house.contrabandPoints : 0;
  cost.points = awardTrade(state, force.side, worthOf(umpire, force.side, action, proved) + seized);
  recordIncident(umpire, force.side, neutral?.id ?? vessel.flag, cost.opinion);
  const taken = proved.allegiance === 'hostile' && (action === 'prize' || action === 'sink');
  if (taken) recordTonnage(state, force.side, vessel.tons);
  force.delayedUntil = Math.max(force.delayedUntil, state.now) + cost.minutes;

  const reallyNeutral = neutral?.adjective ?? null;
  const outcome = {
    force: namedOf(force),
    vessel,
    action,
    by,
    cost,
    reallyNeutral,
    contraband,
    master,
  };
  tell(umpire, [force.side], { kind: 'civilian-dealt-with', ...outcome }, cup.take());
  if (taken && (vessel.kind === 'merchantman' || vessel.kind === 'liner')) {
    const { passageHours } = decision;
    reportOverdue(umpire, cup, force, {
      title: titleOf(vessel),
      destination: vessel.destination,
      passageHours,
    });
  }
  if (
    (vessel.allegiance === 'own' || vessel.allegiance === 'allied') &&
    (action === 'pass' || action === 'search')
  ) {
    newsOf(umpire).entrust(umpire, force, {
      title: titleOf(vessel),
      passageHours: decision.passageHours,
    });
  }
  if (taken && action === 'prize') sendIn(umpire, force, vessel, cost.points);
  if (news) receiveReport(umpire, force.side, { ...news, heldBy: holderFor(umpire, force) });
  if (gunfireHeard) newsOf(umpire).hearGunfire(umpire, force, scene.square);
}

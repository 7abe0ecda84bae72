import { z } from 'zod';
import { beginningOf, isFinished, turnAt } from '../../engine/campaign/calendar.ts';
import type { CampaignEvent } from '../../engine/campaign/events.ts';
import { enemyPlanSchema } from '../../engine/campaign/staff/enemy-plan.ts';
import { trackOfPlan } from '../../engine/campaign/staff/envelopes.ts';
import { worldOf } from '../../engine/campaign/umpire.ts';
import { DAY, type Minute } from '../../engine/clock.ts';
import { lengthOf } from '../../engine/plane.ts';
import type { CampaignFile } from '../../store/campaign-file.ts';
import { campaignSchema, method } from '../method.ts';
import { orderOfBattleAgainst, sealedIn } from './envelopes.ts';
import { finishedIn } from './finished.ts';

/** From that minute, and from the beginning of any operation that has ended since. */
function eventsSince(file: CampaignFile, since: Minute): CampaignEvent[] {
  const { setup, player } = file.state;
  const fromTurn = turnAt(setup.scenario, since);
  const events = file.events({ fromTurn });
  const earliest = events.reduce(
    (least, { fact, knownTo }) =>
      fact.kind === 'operation-ended' && knownTo.includes(player) && fact.began < least
        ? fact.began
        : least,
    since,
  );
  if (earliest === since) return events;
  const before = { fromTurn: turnAt(setup.scenario, earliest) - 1, toTurn: fromTurn - 1 };
  return [...file.events(before), ...events];
}

export const STAFF_METHODS = {
  /** It looks back only so many days, so that the fifth year of a war opens as fast as the first. */
  operations: method(campaignSchema.extend({ days: z.int().min(1) }), (shelf, { id, days }) => {
    const file = shelf.file(id);
    const { state } = file;
    const { setup, player, now, role } = state;
    const since = Math.max(now - days * DAY, beginningOf(setup.scenario));
    const events = eventsSince(file, since);
    return {
      finished: finishedIn(events, player).filter(({ ended }) => ended >= since),
      sealed: sealedIn(events, player, role.umpire || isFinished(state)),
      enemyForces: orderOfBattleAgainst(setup, player),
      hasEarlier: since > beginningOf(setup.scenario),
    };
  }),

  enemyTrack: method(
    campaignSchema.extend({
      plan: enemyPlanSchema.pick({ forceId: true, task: true, waypoints: true, port: true }),
    }),
    (shelf, { id, plan }) => {
      const { setup, player } = shelf.file(id).state;
      const track = trackOfPlan(worldOf(setup), player, plan);
      return { track, nm: Math.round(lengthOf(track)) };
    },
  ),
};

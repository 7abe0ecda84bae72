/** CLK-1: gunboats are too slow to chase, so the staff proposes where they might lie in wait. */
import { ambushFor, passingsOf, type Waters } from '../../admiralty/board/sail/ambush.ts';
import { isGunboat, strengthIn, windExpected } from '../../admiralty/board/sail/odds.ts';
import { distance, round, sum } from '../../plane.ts';
import { isTrader } from '../../ships/sail.ts';
import { cruisingOf } from '../../tables/cruising-tables.ts';
import { commerceViewOf } from '../commerce/view.ts';
import { classOf, countsOf, passageSpeedKn } from '../force.ts';
import type { Force } from '../state.ts';
import type { Seen } from '../view.ts';
import { passageOf } from './allotment.ts';
import type { Word } from './answers.ts';
import type { Offer } from './offer.ts';
import { forcesInHand, isIdle } from './readiness.ts';

function isFlotilla(world: Seen, { ships }: Force): boolean {
  return ships.some((ship) => isGunboat(classOf(world, ship)));
}

/** Any convoy is worth the wait, since something may lag. Ships of war are, if all that can come would be their match. */
export function ambushesOf(world: Seen, side: string, word: Word): Offer[] {
  const { state, chart, house } = world;
  const { ships, courseDeg = null } = word;
  const idle = forcesInHand(world, side).filter(
    (force) => isFlotilla(world, force) && isIdle(world, force),
  );
  if (!ships || idle.length === 0 || !world.commerce) return [];
  const { now, weather } = state;
  const waters: Waters = { world, view: { now, weather, commerce: commerceViewOf(world, side) } };
  const passings = passingsOf(waters, { ...word, courseDeg });
  const isConvoy = ships.some(isTrader);
  const offers = idle.flatMap((force): Offer[] => {
    const ambush = ambushFor(waters, force, passings);
    if (!ambush) return [];
    const { position, dueHours } = ambush;
    const windForce = windExpected(waters, position, dueHours).force;
    const ours = strengthIn(world, countsOf(world, force.ships), windForce);
    const theirs = strengthIn(world, ships, windForce);
    const rowingHours = distance(force.position, position) / passageSpeedKn(world, force.ships);
    const about = chart.whereabouts(position);
    const purpose = {
      name: `Ambush ${about}`,
      orders: `You are to lie in wait ${about}, and fall upon the enemy if the wind fails him.`,
      aim: isConvoy ? 'Cut off whatever lags.' : 'Take him while he is becalmed.',
    };
    const hours = Math.ceil(dueHours - rowingHours) + cruisingOf(world).gunboats.waitHours;
    return [
      {
        aim: 'ambush',
        forceId: force.id,
        about,
        command: { kind: 'anchor', ...passageOf(world, force, [position]), hours, purpose },
        due: { hours: round(dueHours), windForce },
        ...(theirs > 0 && { odds: round(ours / theirs, 2) }),
      },
    ];
  });
  const together = sum(offers.map(({ odds = Infinity }) => odds));
  return isConvoy || together >= house.staff.odds.evenFrom ? offers : [];
}

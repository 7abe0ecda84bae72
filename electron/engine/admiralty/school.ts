/** The propulsion seam, as an admiralty and its captains see it: a war of fleets, or one of cruising under sail. */
import { classOf } from '../campaign/force.ts';
import { isKnownTo } from '../campaign/news/report.ts';
import { weatherAt } from '../campaign/scene.ts';
import { found } from '../campaign/sides.ts';
import type { Force, Report } from '../campaign/state.ts';
import type { Umpire, World } from '../campaign/umpire.ts';
import { WATCH } from '../clock.ts';
import { distance } from '../plane.ts';
import { isTrader } from '../ships/sail.ts';
import { cruisingOf } from '../tables/cruising-tables.ts';
import { AHEAD_NM } from './board/sail/ambush.ts';
import { isGunboat, LIGHT_AIRS } from './board/sail/odds.ts';
import { isWarUnderSail } from './board/sitting.ts';
import { patienceInFleet, stanceInFleet } from './fleet-stance.ts';
import { patienceUnderSail, stanceUnderSail } from './sail-stance.ts';

interface School {
  /** After its first council, it sits only at a multiple of this. */
  sitsEveryMin: number;
  /** Whether a fresh report is worth a sitting. */
  heeds: (umpire: Umpire, forces: readonly Force[], report: Report) => boolean;
  /** The needs of a force that are not worth one. */
  mayWait: readonly string[];
  stance: typeof stanceInFleet;
  patienceHours: typeof patienceInFleet;
}

/** Traders, or ships becalmed, with a force near enough to act. */
function concerns(umpire: Umpire, forces: readonly Force[], report: Report): boolean {
  const { news, gunboats } = cruisingOf(umpire);
  if (report.ships === null) return false;
  const isTrade = report.ships.some(isTrader);
  const isBecalmed = weatherAt(umpire.state.weather, report.position).wind.force <= LIGHT_AIRS;
  if (!isTrade && !isBecalmed) return false;
  const rowedNm = gunboats.reachNm + (isTrade ? AHEAD_NM : 0);
  return forces.some(({ id, port, order, position, ships }) => {
    const nm = distance(position, report.position);
    if (!isKnownTo(report, id)) return false;
    if (port === null) return order.kind === 'patrol' && report.heldBy !== id && nm <= news.chaseNm;
    return nm <= rowedNm && ships.some((ship) => isGunboat(classOf(umpire, ship)));
  });
}

const FLEETS: School = {
  sitsEveryMin: 1,
  heeds: () => true,
  mayWait: [],
  stance: (...asked) => stanceInFleet(...asked),
  patienceHours: (...asked) => patienceInFleet(...asked),
};

/** With no wireless and no steam, nothing is gained by sitting more than once a watch. */
const CRUISING: School = {
  sitsEveryMin: WATCH,
  heeds: concerns,
  mayWait: ['free', 'in'],
  stance: (world, force, seen, instructions) =>
    stanceUnderSail(world, force, seen, instructions, found(force.way, 'wind').wind.force),
  patienceHours: (world, force, seen) => patienceUnderSail(world, force, seen),
};

export function schoolOf(world: World): School {
  return isWarUnderSail(world) ? CRUISING : FLEETS;
}

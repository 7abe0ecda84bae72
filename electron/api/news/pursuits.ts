import { supplyPctOf } from '../../engine/campaign/supply.ts';
import { countsOf, forceOf, oddsAgainst, shipsWith } from '../../engine/campaign/force.ts';
import { interceptionOf } from '../../engine/campaign/interception.ts';
import { isOfShipsAtSea } from '../../engine/campaign/news/report.ts';
import { found } from '../../engine/campaign/sides.ts';
import { worldOf } from '../../engine/campaign/umpire.ts';
import { viewOf } from '../../engine/campaign/view.ts';
import { shipsInWords } from '../../diary/phrases.ts';
import { HOUR, type Minute } from '../../engine/clock.ts';
import { lengthOf, type Point } from '../../engine/plane.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { CampaignFile } from '../../store/campaign-file.ts';
import { reckonOrder } from '../desk.ts';
import { refuseWhileAsking } from '../play.ts';

/** What would come of sending one force after a report. */
export interface Pursuit {
  forceId: string;
  name: string;
  ships: string;
  coalNowPct: number;
  /** Ours to the enemy's one, or null where the report names no ships. */
  odds: number | null;
  /** Why it cannot go. */
  refusal: string | null;
  chase: {
    /** Null if the enemy cannot be headed off. */
    meets: Minute | null;
    speedKn: number;
    track: Point[];
    coalPct: number;
    coal: 'enough' | 'no return' | 'runs dry';
  } | null;
}

function soonestFirst({ chase }: Pursuit): number {
  return chase ? (chase.meets ?? Number.MAX_SAFE_INTEGER - 1) : Number.MAX_SAFE_INTEGER;
}

/** FOR-1: each order is tried on a copy, and not given. */
export function pursuitsOf(file: CampaignFile, reportId: string): Pursuit[] {
  refuseWhileAsking(file);
  const { state } = file;
  const world = worldOf(state.setup);
  const view = viewOf(state, state.player);
  const report = view.reports.find(({ id }) => id === reportId);
  if (!report) throw new Refusal('That report is too old to act on.');
  if (!isOfShipsAtSea(report)) throw new Refusal('That report tells of no ships at sea.');

  const pursuits = view.forces.map((force): Pursuit => {
    const ships = shipsWith(state, found(forceOf(state, force.id), `force ${force.id}`));
    const particulars = {
      forceId: force.id,
      name: force.name,
      ships: shipsInWords(countsOf(world, ships)),
      coalNowPct: supplyPctOf(world, ships),
      odds: report.ships && oddsAgainst(world, force.strength, report.ships),
    };
    try {
      const order = { kind: 'intercept', forceId: force.id, reportId } as const;
      const { track, speedKn, coalPct, noReturn, runsDry, arrives } = reckonOrder(file, order);
      const { hours } = interceptionOf(world, force, report, view.now);
      const meets =
        hours === null ? null : meetingTime(view.now + hours * HOUR, arrives, speedKn, track);
      const coal = runsDry ? 'runs dry' : noReturn ? 'no return' : 'enough';
      return { ...particulars, refusal: null, chase: { meets, speedKn, track, coalPct, coal } };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { ...particulars, refusal: error.message, chase: null };
    }
  });
  return pursuits.sort((a, b) => soonestFirst(a) - soonestFirst(b));
}

/** The interception is worked out as the crow flies. The route may be longer, and ends with a cast back. */
function meetingTime(
  soonest: Minute,
  arrives: Minute,
  speedKn: number,
  track: readonly Point[],
): Minute {
  const castMin = (lengthOf(track.slice(-2)) / speedKn) * HOUR;
  return Math.round(Math.max(soonest, track.length > 2 ? arrives - castMin : arrives));
}

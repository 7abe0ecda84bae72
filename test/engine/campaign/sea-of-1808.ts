/** An empty sea in 1808, at noon on midsummer's day. */
import { beginCampaign, commission } from '../../../electron/engine/campaign/begin.ts';
import { openBooks } from '../../../electron/engine/campaign/books.ts';
import { newForce } from '../../../electron/engine/campaign/force.ts';
import { found, portOf } from '../../../electron/engine/campaign/sides.ts';
import type { Campaign, Force } from '../../../electron/engine/campaign/state.ts';
import { umpireOf, type Umpire } from '../../../electron/engine/campaign/umpire.ts';
import { northSea } from '../../../electron/engine/chart/north-sea.ts';
import { minuteOf } from '../../../electron/engine/clock.ts';
import type { Point } from '../../../electron/engine/plane.ts';
import { scripted, type Script } from '../dice/scripted.ts';

export const [BRITAIN, DENMARK] = ['britain', 'denmark-norway'];
export const MIDSUMMER_NOON = minuteOf(new Date('1808-06-21T12:00:00Z'));

const OPENING = beginCampaign({ scenarioId: 'gunboat-war-1808', seed: 'sea', endless: true }).state;

/** The program plays both sides, so nothing is asked. */
export function seaOf1808(script: Script = {}, now = MIDSUMMER_NOON): Umpire {
  const state: Campaign = {
    ...structuredClone({ ...OPENING, setup: null }),
    ...openBooks(OPENING.setup),
    setup: OPENING.setup,
    now,
    forces: [],
    weather: { wind: { fromDeg: 240, force: 3 }, systems: [] },
  };
  return { ...umpireOf(state, scripted(script)), player: null };
}

export function launch(
  umpire: Umpire,
  side: string,
  name: string,
  position: Point,
  classIds = [side === BRITAIN ? 'cruizer-1797' : 'lougen-1805'],
): Force {
  const ships = classIds.map((classId, place) =>
    commission(umpire, { id: `${name}-${place}`, name: `${name} ${place + 1}`, classId }),
  );
  const home = portOf(umpire, side === BRITAIN ? 'leith' : 'kristiansand').id;
  const force = newForce(umpire, { id: name, side, name, ships, position, home, speedKn: 12 });
  umpire.state.forces.push(force);
  return force;
}

/** So many miles north of a signal station. */
export function northOf(station: string, nm: number): Point {
  const { x, y } = found(
    northSea('1808').stations.find(({ name }) => name === station),
    station,
  ).position;
  return { x, y: y - nm };
}

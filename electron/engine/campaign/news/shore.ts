import type { Port, Station } from '../../chart/chart.ts';
import { HOUR, type Minute } from '../../clock.ts';
import type { Cup } from '../../dice/cup.ts';
import { compassDeg, distance, round } from '../../plane.ts';
import { around } from '../encounters/waters.ts';
import type { FactOf, Scene } from '../events.ts';
import { appearanceOf, countsOf, leaderOf, leadOf, namedOf, strengthOf } from '../force.ts';
import { newsAt, receiveReport, type News } from '../reports.ts';
import { seeingAt } from '../scene.ts';
import { newsOf } from '../seams/news.ts';
import { enemyOf, portOf, portsHeldBy, sideOf } from '../sides.ts';
import type { Force } from '../state.ts';
import { cupFor, tell, type Umpire } from '../umpire.ts';
import { nearestOf, stationInSight } from './stations.ts';

/** What the means of signalling allow a coast watcher. */
export interface Lookout {
  canSee(seeing: Pick<Scene, 'light' | 'sky'>): boolean;
  wordArrives(umpire: Umpire, station: Station): Minute;
}

type Chance = Pick<FactOf<'watched-from-shore'>, 'chance' | 'place' | 'noticed'>;

/** A force cannot have steamed farther than this in the hour since it sailed. */
const JUST_SAILED_NM = 30;
/** A coast watcher gives a course to the nearest of eight points. */
const POINT_DEG = 45;

function record(umpire: Umpire, force: Force, chance: Chance, cup: Cup): void {
  tell(umpire, [], { kind: 'watched-from-shore', force: namedOf(force), ...chance }, cup.take());
}

/** WAR-1: a signal station that can see a force may make it out, and sends word. */
function watchCoast(umpire: Umpire, force: Force): void {
  const { state, house, scenario } = umpire;
  const { sees, heightFactor, errorNm, repeatHours } = house.news.coastWatch;
  const side = enemyOf(scenario, force.side).id;
  const station = stationInSight(umpire, side, force.position);
  if (!station || leaderOf(state, force)) return;
  const isItsLastWord = ({ source, from, at }: News): boolean =>
    source === 'coast watch' && from === station.name && state.now - at < repeatHours * HOUR;
  if (sideOf(state, side).reports.some(isItsLastWord)) return;
  if (state.stories.some(({ report }) => isItsLastWord(report))) return;
  const { lookout } = newsOf(umpire);
  const seeing = seeingAt(umpire, state.weather, force.position, state.now);
  if (distance(station.position, force.position) > seeing.visibilityNm * heightFactor) return;
  if (!lookout.canSee(seeing)) return;

  const cup = cupFor(umpire, leadOf(force).id, 'shore', state.now / HOUR).amid(
    around(umpire, force),
  );
  const noticed = cup.passes(sees, { secret: true });
  record(umpire, force, { chance: 'passing', place: station.name, noticed }, cup);
  if (!noticed) return;
  const report = Object.assign(
    newsAt(umpire, 'coast watch', station.name, force.position, errorNm),
    {
      ships: appearanceOf(umpire, force),
      courseDeg: compassDeg(round(force.courseDeg / POINT_DEG) * POINT_DEG),
      cause: { of: force.id },
    },
  );
  const arrives = lookout.wordArrives(umpire, station);
  if (arrives > state.now) state.stories.push({ side, arrives, haven: station.name, report });
  else receiveReport(umpire, side, report);
}

function portJustLeftOrEntered(umpire: Umpire, force: Force): Port | undefined {
  if (force.port !== null) return portOf(umpire, force.port);
  return nearestOf(portsHeldBy(umpire, force.side), force.position, JUST_SAILED_NM);
}

/** WAR-1: an agent may see a big force go or come. He counts only its largest ships, and is slow. */
function watchHarbour(umpire: Umpire, force: Force): void {
  const { state, house, scenario } = umpire;
  const { agents } = house.news;
  if (strengthOf(umpire, force.ships) < agents.leastStrength) return;
  const port = portJustLeftOrEntered(umpire, force);
  const [largest] = countsOf(umpire, force.ships);
  if (!port || !largest) return;

  const chance = force.port === null ? 'sailed' : 'coaling';
  const cup = cupFor(umpire, leadOf(force).id, 'agent').amid(around(umpire, force));
  const noticed = cup.passes(agents[chance], { secret: true });
  if (noticed) {
    const delayHours = cup.read(agents.delay, { secret: true }).result;
    const factor = cup.read(agents.count, { secret: true }).result;
    state.stories.push({
      side: enemyOf(scenario, force.side).id,
      arrives: state.now + delayHours * HOUR,
      haven: port.name,
      report: {
        ...newsAt(umpire, 'agent', port.name, port.position, agents.errorNm),
        ships: [{ type: largest.type, count: Math.max(1, round(largest.count * factor)) }],
        ...(chance === 'coaling' && { inPort: true }),
        cause: { of: force.id },
      },
    });
  }
  record(umpire, force, { chance, place: port.name, noticed }, cup);
}

/** A sortie is over before an agent's word could matter. */
export function watchFromShore(umpire: Umpire): void {
  const { state, scenario } = umpire;
  for (const force of state.forces) {
    if (force.port === null) watchCoast(umpire, force);
    const inLastHour = state.now - HOUR <= force.since && force.since < state.now;
    const sinceTheStart = force.port !== null && umpire.turn === 1;
    if (inLastHour && !sinceTheStart && scenario.scope === 'war') watchHarbour(umpire, force);
  }
}

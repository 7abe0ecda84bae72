import { distance } from '../plane.ts';
import { beginningOf } from './calendar.ts';
import { companyOf, escortsOf, forceOf, leaderOf, namedOf, touchesOf } from './force.ts';
import { enterPort } from './harbour.ts';
import { follow } from './movement.ts';
import { isPlayers } from './role/command.ts';
import { goHomeFromTask } from './sailing-orders.ts';
import { sceneAt } from './scene.ts';
import { propulsionOf } from './seams/propulsion.ts';
import { portOf } from './sides.ts';
import { freshScentFor } from './staff/answers.ts';
import type { Force } from './state.ts';
import { tell, type Umpire } from './umpire.ts';
import { isWar } from './war/score.ts';
import { isTrade } from './commerce/calling.ts';
import { tellOfWeighing } from './commerce/passages.ts';

/** Sends to sea each force in port that has somewhere to go. */
export function weighAnchors(umpire: Umpire): void {
  const { state } = umpire;
  for (const force of state.forces) {
    if (force.port === null || force.order.kind === 'stop' || leaderOf(state, force)) continue;
    if (state.now < ('sailsAt' in force.order ? (force.order.sailsAt ?? state.now) : state.now))
      continue;
    if (propulsionOf(umpire).holdsInPort(umpire, force)) continue;
    const escorts = escortsOf(state, force);
    if (isTrade(force)) tellOfWeighing(umpire, force, force.port);
    tell(umpire, [force.side], {
      kind: 'left-port',
      force: namedOf(force),
      scene: sceneAt(umpire, force.position),
      port: portOf(umpire, force.port).name,
      ships: force.ships.map(({ name }) => name),
      escorts: escorts.map(namedOf),
      routine: force.operation === null && force.since > beginningOf(umpire.scenario),
    });
    for (const member of [force, ...escorts]) {
      Object.assign(member, { port: null, since: state.now, warnedOfCoal: false });
    }
  }
}

/** An escort that has come up with its charge takes station, and moves with it from then on. */
export function takeStation(umpire: Umpire, escort: Force): void {
  const { state, chart, house } = umpire;
  const leader = escort.order.kind === 'escort' ? forceOf(state, escort.order.forceId) : undefined;
  if (!leader) return;
  const nm = distance(escort.position, leader.position);
  const near =
    nm <= house.operations.inCompanyNm && chart.isClear(escort.position, leader.position);
  if (nm > 0 && !near) return;
  follow(chart, escort, [leader.position], leader.courseDeg);
  escort.square = leader.square;
  if (leader.port !== null) enterPort(umpire, escort, leader.port, false);
}

/** FOR-6: in a war, the player is not asked what to do with a search that has nothing left to follow. */
function hasDrawnBlank(umpire: Umpire, force: Force): boolean {
  if (!isWar(umpire.state) || !isPlayers(umpire, force)) return false;
  return touchesOf(umpire.state, force).length === 0 && freshScentFor(umpire, force).length === 0;
}

/** A force at the end of its track enters port, goes back to its patrol, or waits for orders. */
export function arrive(umpire: Umpire, force: Force): void {
  const { order } = force;
  if ((order.kind !== 'sail' && order.kind !== 'intercept') || order.waypoints.length > 0) return;
  const { resume } = order;
  if (order.kind === 'sail' && order.port !== null) {
    const company = companyOf(umpire.state, force);
    force.order = { kind: 'stop', resume };
    const onlyToCoal = resume.length > 0 && !order.dutyDone;
    for (const member of company) enterPort(umpire, member, order.port, onlyToCoal);
    return;
  }
  force.order = { kind: 'stop', resume };
  if (resume.length > 0) return;
  if (order.kind === 'intercept' && hasDrawnBlank(umpire, force)) {
    goHomeFromTask(umpire, force);
    return;
  }
  const scene = sceneAt(umpire, force.position);
  tell(umpire, [force.side], { kind: 'arrived', force: namedOf(force), scene });
}

import { isRunningForItsLife } from './captains.ts';
import { coalPctOf, enduranceNm, isFullOfCoal, rangeAtNm } from './coal.ts';
import type { Reason } from './events.ts';
import {
  bestSpeedKn,
  forceOf,
  isEngaged,
  isHomeward,
  leaderOf,
  namedOf,
  touchesOf,
} from './force.ts';
import { havenFor } from './navigation.ts';
import { hoursToGetHome, patrol, returnToPort } from './sailing-orders.ts';
import { sceneAt } from './scene.ts';
import { isPlayers } from './role/command.ts';
import { briefOf, shipsBoundTo } from './sides.ts';
import type { Force } from './state.ts';
import { takeStance } from './touch.ts';
import { tell, type Umpire } from './umpire.ts';

/** An escort turns back while it can still get home at this share of its best speed. */
const HOMEWARD_SHARE = 0.65;

export function goHome(umpire: Umpire, force: Force, reason: Reason): void {
  // Only a beaten force runs. Any other leaves the enemy be, and saves its coal.
  const stance = reason.kind === 'losses' ? 'run' : 'hold on';
  const touches = touchesOf(umpire.state, force).filter((touch) => touch.stance !== stance);
  if (touches.length > 0) takeStance(umpire, force, touches, stance, 'captain');
  if (!isHomeward(force)) returnToPort(umpire, force, reason);
}

/** What a force does unbidden, minute by minute: it ends a duty that is done, and takes up its patrol. */
export function keepRoutine(umpire: Umpire, force: Force): void {
  const { state, house, scenario } = umpire;
  const { order } = force;
  if (isEngaged(state, force)) return;
  if (order.kind === 'stop' && order.resume.length > 0) {
    if (force.port !== null && !isFullOfCoal(umpire, force.ships)) return;
    const listed = briefOf(scenario, force.side).forces.find(({ id }) => id === force.id);
    const speedKn = listed?.speedKn ?? house.coal.economicalKn;
    patrol(umpire, force, { waypoints: order.resume, speedKn }, { kind: 'resuming' });
  } else if (order.kind === 'escort' && !forceOf(state, order.forceId)) {
    if (force.port === null) returnToPort(umpire, force, { kind: 'duty done' });
    else force.order = { kind: 'stop', resume: [] };
  } else if (force.pool !== null && force.port === null && !isHomeward(force)) {
    const shadowing = touchesOf(state, force).length > 0;
    const done = !shadowing || state.now - force.since >= house.patrols.shadowMin;
    if (done) goHome(umpire, force, { kind: 'duty done' });
  }
}

/** No way by sea to a port is longer than the chart's length and breadth together. */
function longestPassageNm({ chart }: Umpire): number {
  return (chart.columns + chart.rows) * chart.squareNm;
}

/** An escort keeps the time and the coal to run for home, but does not leave its charge in a chase. */
function whyEscortMustTurn(umpire: Umpire, force: Force, nm: number): Reason | null {
  const { state, house } = umpire;
  const hours = hoursToGetHome(umpire, force);
  const bestKn = bestSpeedKn(umpire, force.ships, 0);
  if (hours !== null && nm / hours >= bestKn * HOMEWARD_SHARE) return { kind: 'time' };
  const leader = leaderOf(state, force);
  if (leader && touchesOf(state, leader).length > 0) return null;
  const { economicalKn, escortReserve } = house.coal;
  return rangeAtNm(umpire, force.ships, economicalKn) <= nm * escortReserve
    ? { kind: 'coal' }
    : null;
}

/** FOR-3: at the point of no return a force turns for port, unless it is the player's to decide. */
export function husbandCoal(umpire: Umpire, force: Force): void {
  const { state, scenario } = umpire;
  if (force.port !== null || isEngaged(state, force)) return;
  const escorting = force.order.kind === 'escort';
  const endurance = enduranceNm(umpire, force.ships);
  if (!escorting && endurance > longestPassageNm(umpire)) return;
  const { port, nm } = havenFor(umpire, force, force.position);
  const reason = escorting ? whyEscortMustTurn(umpire, force, nm) : null;
  if (reason) {
    returnToPort(umpire, force, reason);
    return;
  }
  if (endurance > nm) return;

  const leaving = shipsBoundTo(scenario, force.side, 'break out');
  const commanded = isPlayers(umpire, force) && force.operation !== null && !escorting;
  if (!commanded && !force.ships.some(({ id }) => leaving.includes(id))) {
    if (!isRunningForItsLife(umpire, force)) goHome(umpire, force, { kind: 'coal' });
  } else if (!force.warnedOfCoal) {
    force.warnedOfCoal = true;
    tell(umpire, [force.side], {
      kind: 'coal-low',
      force: namedOf(force),
      scene: sceneAt(umpire, force.position),
      coalPct: coalPctOf(umpire, force.ships),
      port: port.name,
    });
  }
}

import { HOUR } from '../clock.ts';
import { isRunningForItsLife } from './captains.ts';
import { enduranceNm, mustMakePort, rangeAtNm } from './supply.ts';
import type { Reason } from './events.ts';
import { forceOf, isEngaged, isHomeward, leaderOf, passageSpeedKn, touchesOf } from './force.ts';
import { havenAtMostNm, havenFor } from './navigation.ts';
import { isPlayers } from './role/command.ts';
import { beatOf, hoursToGetHome, returnToPort } from './sailing-orders.ts';
import { supplyOf } from './seams/supply.ts';
import { minutesOf, paceOf } from './staff/minutes.ts';
import { isBoundForOcean, marginSpentKn, warnOfCoal, willFinishInPort } from './staff/no-return.ts';
import { isTooRough, noteBeatSpeed, resumePatrol } from './staff/patrols.ts';
import type { Force } from './state.ts';
import { takeStance } from './touch.ts';
import type { Umpire } from './umpire.ts';
import { isCharge } from './commerce/calling.ts';

/** An escort turns back while it can still get home at this share of its best speed. */
const HOMEWARD_SHARE = 0.65;

/** FOR-6: a patrol that is driven in, by its coal, the weather or the enemy, keeps its beat. */
export function goHome(umpire: Umpire, force: Force, reason: Reason): void {
  // Only a beaten force runs. Any other leaves the enemy be, and saves its coal.
  const stance = reason.kind === 'losses' ? 'run' : 'hold on';
  const touches = touchesOf(umpire.state, force).filter((touch) => touch.stance !== stance);
  if (touches.length > 0) takeStance(umpire, force, touches, stance, 'captain');
  if (isHomeward(force)) return;
  const beat = beatOf(force);
  returnToPort(umpire, force, reason);
  if (force.order.kind === 'sail' && force.operation === null) force.order.resume = beat;
}

/** What a force does unbidden, minute by minute: it ends a duty that is done, and takes up its patrol. */
export function keepRoutine(umpire: Umpire, force: Force): void {
  const { state, house } = umpire;
  const { order } = force;
  if (isEngaged(state, force)) return;
  if (order.kind === 'patrol') {
    noteBeatSpeed(umpire, force);
  } else if (order.kind === 'stop' && order.resume.length > 0) {
    resumePatrol(umpire, force, order.resume);
  } else if (order.kind === 'escort' && !forceOf(state, order.forceId)) {
    if (force.port === null) returnToPort(umpire, force, { kind: 'duty done' });
    else force.order = { kind: 'stop', resume: [] };
  } else if (force.pool !== null && force.port === null && !isHomeward(force)) {
    const shadowing = touchesOf(state, force).length > 0;
    const done = !shadowing || state.now - force.since >= house.patrols.shadowMin;
    if (done) goHome(umpire, force, { kind: 'duty done' });
  }
}

/** CLK-2: torpedo craft on a standing patrol do not ride out a gale. */
export function shelterFromGale(umpire: Umpire, force: Force): void {
  const { state, house } = umpire;
  if (force.order.kind !== 'patrol' || force.operation !== null || force.port !== null) return;
  if (!isTooRough(umpire, force, force.position, house.staff.gale.shelterAtForce)) return;
  if (isEngaged(state, force) || touchesOf(state, force).length > 0) return;
  goHome(umpire, force, { kind: 'gale' });
}

/** An escort keeps the time and the coal to run for home, but does not leave its charge in a chase. */
function whyEscortMustTurn(umpire: Umpire, force: Force, nm: number): Reason | null {
  const { state, house } = umpire;
  const hours = hoursToGetHome(umpire, force);
  const bestKn = passageSpeedKn(umpire, force.ships);
  if (hours !== null && nm / hours >= bestKn * HOMEWARD_SHARE) return { kind: 'time' };
  const leader = leaderOf(state, force);
  if (leader && touchesOf(state, leader).length > 0) return null;
  const { economicalKn, escortReserve } = house.coal;
  return rangeAtNm(umpire, force.ships, economicalKn) <= nm * escortReserve
    ? { kind: 'coal' }
    : null;
}

/** In a sortie the player's captains go where he sends them. In a war they must be told twice. */
function turnsBack(umpire: Umpire, force: Force, commanded: boolean): boolean {
  if (isBoundForOcean(umpire, force) || isRunningForItsLife(umpire, force)) return false;
  if (!commanded) return true;
  const pressingOn = minutesOf(umpire.state, force).pressingOn === force.operation?.id;
  return umpire.scenario.scope === 'war' && !pressingOn;
}

/** FOR-3: the player is warned some hours before the point of no return, where a force turns back. */
export function husbandCoal(umpire: Umpire, force: Force): void {
  const { state, house } = umpire;
  if (force.port !== null || isCharge(force) || isEngaged(state, force)) return;
  if (mustMakePort(umpire, force.ships)) {
    if (!isRunningForItsLife(umpire, force)) goHome(umpire, force, { kind: 'coal' });
    return;
  }
  if (state.now % (supplyOf(umpire).reckonedEveryHours * HOUR) !== 0) return;
  const escorting = force.order.kind === 'escort';
  const commanded = isPlayers(umpire, force) && force.operation !== null && !escorting;
  const spareNm = force.order.kind === 'patrol' ? paceOf(umpire).spareNm : 0;
  const endurance = enduranceNm(umpire, force.ships) - spareNm;
  const spentKn = commanded ? marginSpentKn(umpire, force) : 0;
  const warningNm = spentKn * house.staff.coalWarningHours;
  const reserve = escorting ? house.coal.escortReserve : 1;
  const hasTime = !escorting || hoursToGetHome(umpire, force) === null;
  const farthestNm = havenAtMostNm(umpire, force, force.position);
  if (hasTime && endurance - warningNm > farthestNm * reserve) return;
  if (willFinishInPort(umpire, force)) return;

  const haven = havenFor(umpire, force, force.position);
  const reason = escorting ? whyEscortMustTurn(umpire, force, haven.nm) : null;
  if (reason) {
    returnToPort(umpire, force, reason);
    return;
  }
  const marginNm = endurance - haven.nm;
  const isOutward = !isHomeward(force) && !isBoundForOcean(umpire, force);
  if (commanded && !force.warnedOfCoal && marginNm <= (isOutward ? warningNm : 0)) {
    warnOfCoal(umpire, force, haven, spentKn > 0 ? marginNm / spentKn : 0);
  } else if (marginNm <= 0 && turnsBack(umpire, force, commanded)) {
    goHome(umpire, force, { kind: 'coal' });
  }
}

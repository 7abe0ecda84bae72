import { HOUR } from '../../clock.ts';
import { Refusal } from '../../refusal.ts';
import type { Ship } from '../../ships/ship.ts';
import { forceOf, isEngaged, leaderOf, namedOf, shipsWith } from '../force.ts';
import { havenFor } from '../navigation.ts';
import { sceneAt } from '../scene.ts';
import { portOf } from '../sides.ts';
import type { Campaign, Force } from '../state.ts';
import { isPowerless } from '../supply.ts';
import { tell, type Umpire } from '../umpire.ts';
import { endErrand, strikeErrand, type Errand, type Tow } from './books.ts';
import { isCrippled } from './damage.ts';
import { shipNamed } from './facts.ts';
import { loseShip } from './losses.ts';
import { boundFor, parentOf, steerFor } from './passages.ts';

/** At sea, and neither it nor any force in company has steam. */
export function isAdrift(state: Campaign, force: Force): boolean {
  const isDead = (ship: Ship): boolean => isPowerless(state.setup, ship);
  if (force.port !== null || !force.ships.every(isDead)) return false;
  return shipsWith(state, leaderOf(state, force) ?? force).every(isDead);
}

function tellOfTow(umpire: Umpire, force: Force, port: string, by: Force | null): void {
  tell(umpire, [force.side], {
    kind: 'taken-in-tow',
    force: namedOf(force),
    scene: sceneAt(umpire, force.position),
    ships: force.ships.map(shipNamed),
    port: portOf(umpire, port).name,
    by: by && namedOf(by),
  });
}

/** FOR-3: tugs put out from the nearest port. Word of a silent force comes late, by a fishing boat. */
export function callTugs(umpire: Umpire, force: Force): void {
  const { state, house } = umpire;
  if (leaderOf(state, force) || state.fleet.tows.some(({ forceId }) => forceId === force.id))
    return;
  const { port, nm } = havenFor(umpire, force, force.position);
  if (!Number.isFinite(nm)) {
    for (const ship of [...force.ships]) loseShip(umpire, force, ship, 'abandoned', []);
    return;
  }
  const { readyHours, speedKn, silentHours } = house.fleet.tugs;
  const hours = readyHours + nm / speedKn + (force.silent ? silentHours : 0);
  const due = state.now + Math.ceil(hours) * HOUR;
  state.fleet.tows.push({ forceId: force.id, port: port.id, due });
  const scene = sceneAt(umpire, force.position);
  tell(umpire, [force.side], {
    kind: 'tugs-sent',
    force: namedOf(force),
    scene,
    port: port.name,
    due,
  });
}

/** The tugs take a force to their own port, whatever its orders, unless it gets steam first. */
export function workTugs(umpire: Umpire, tow: Tow): void {
  const { state, house } = umpire;
  const force = forceOf(state, tow.forceId);
  if (!force || !isAdrift(state, force)) {
    for (const ship of force?.ships ?? []) delete ship.underTow;
    state.fleet.tows = state.fleet.tows.filter((other) => other !== tow);
    return;
  }
  if (state.now < tow.due || isEngaged(state, force)) return;
  if (!force.ships.some(({ underTow }) => underTow)) tellOfTow(umpire, force, tow.port, null);
  for (const ship of force.ships) ship.underTow = true;
  const { order } = force;
  const direct = order.kind === 'sail' && order.port === tow.port && order.waypoints.length === 1;
  if (!direct || force.speedKn < house.coal.towingKn)
    steerFor(umpire, force, tow.port, house.coal.towingKn);
}

/** Sends one force to tow another in, and then to go back to what it was doing. */
export function sendHelp(umpire: Umpire, helper: Force, helped: Force): void {
  const { state } = umpire;
  if (!isAdrift(state, helped)) throw new Refusal(`${helped.name} is not adrift.`);
  if (helper.ships.some((ship) => isPowerless(umpire, ship))) {
    throw new Refusal(`${helper.name} has no coal to go with.`);
  }
  const cripple = helper.ships.find((ship) => isCrippled(umpire, ship));
  if (cripple) throw new Refusal(`${cripple.name} is too badly hurt to tow.`);
  if (state.forces.some(({ order }) => order.kind === 'escort' && order.forceId === helper.id)) {
    throw new Refusal(`${helper.name} has an escort of its own.`);
  }
  endErrand(state, helper);
  const { id: forceId, side } = helper;
  const parent = parentOf(helper);
  state.fleet.errands.push({ kind: 'helping', forceId, side, helpedId: helped.id, parent });
  if (helped.order.kind === 'escort') helped.order = { kind: 'stop', resume: [] };
  helper.order = { kind: 'escort', forceId: helped.id };
  helper.track = [];
  tell(umpire, [side], { kind: 'help-sent', force: namedOf(helper), to: namedOf(helped) });
}

export function standBy(umpire: Umpire, helper: Force, errand: Errand & { kind: 'helping' }): void {
  const { state, house } = umpire;
  const helped = forceOf(state, errand.helpedId);
  if (helper.port !== null && (helper.order.kind === 'stop' || helped?.port !== null)) {
    helper.order = { kind: 'stop', resume: errand.parent.beat };
    strikeErrand(state, helper.id);
    return;
  }
  if (!helped || leaderOf(state, helper) !== helped || isEngaged(state, helped)) return;
  const tugsCalled = state.fleet.tows.some(({ forceId }) => forceId === helped.id);
  if (!tugsCalled && boundFor(helped) !== null) return;
  const { port } = havenFor(umpire, helped, helped.position);
  steerFor(umpire, helped, port.id, house.coal.towingKn);
  tellOfTow(umpire, helped, port.id, helper);
}

import { round } from '../../plane.ts';
import type { Ship } from '../../ships/ship.ts';
import { isPowerless, shareLeft, takeInSupply } from '../supply.ts';
import { classOf, isEngaged, leaderOf, namedOf, touchesOf } from '../force.ts';
import { areInCompany } from '../organisation.ts';
import { sceneAt, weatherAt } from '../scene.ts';
import { supplyOf } from '../seams/supply.ts';
import type { Campaign, Force, Rulebook } from '../state.ts';
import { tell, type Umpire } from '../umpire.ts';
import { shipNamed } from './facts.ts';
import { traitFactor } from './traits.ts';

/** Nobody goes alongside to top up bunkers that are fuller than this. */
const WORTH_COALING_BELOW = 0.95;

export function holdOfT(rulebook: Rulebook, ship: Ship): number {
  if (!supplyOf(rulebook).isCarrier(rulebook, ship)) return 0;
  return round(classOf(rulebook, ship).displacementT * rulebook.house.fleet.colliers.cargoShare);
}

/** The coal that she has for other ships. */
export function cargoOfT(rulebook: Rulebook, ship: Ship): number {
  return Math.max(0, holdOfT(rulebook, ship) - (ship.cargoSpentT ?? 0));
}

/** An hour under the coal tips. */
export function loadCargo({ house }: Rulebook, ship: Ship): void {
  if (ship.cargoSpentT === undefined) return;
  ship.cargoSpentT -= house.fleet.colliers.loadingTph;
  if (ship.cargoSpentT <= 0) delete ship.cargoSpentT;
}

/** Stopped, at anchor or waiting at a rendezvous: its orders leave it nowhere to go. */
export function isLyingStopped(state: Campaign, force: Force): boolean {
  const { order, track } = leaderOf(state, force) ?? force;
  if (order.kind === 'stop') return true;
  return track.length === 0 && 'waypoints' in order && order.waypoints.length === 0;
}

function isAtLeisure(state: Campaign, force: Force): boolean {
  const still =
    isLyingStopped(state, force) || force.ships.every((ship) => isPowerless(state.setup, ship));
  return still && !isEngaged(state, force) && touchesOf(state, force).length === 0;
}

function wantingCoal(umpire: Umpire, forces: readonly Force[]): Ship[] {
  return forces
    .flatMap(({ ships }) => ships)
    .filter((ship) => shareLeft(umpire, ship) < WORTH_COALING_BELOW)
    .toSorted((a, b) => shareLeft(umpire, a) - shareLeft(umpire, b));
}

/** Warships in its company want coal, and have a collier by them in water that is calm enough. */
export function mayCoalAtSea(umpire: Umpire, force: Force): boolean {
  const { state, house } = umpire;
  const isCalm =
    weatherAt(state.weather, force.position).seaState <= house.fleet.colliers.mostSeaState;
  const company = state.forces.filter(
    (other) => other.side === force.side && areInCompany(umpire, force, other),
  );
  return (
    isCalm &&
    company.some(({ ships }) => ships.some((ship) => cargoOfT(umpire, ship) > 0)) &&
    wantingCoal(umpire, company).some((ship) => isWarship(umpire, ship))
  );
}

/** FOR-3: an hour's coaling from each collier of a force that lies stopped in calm water, emptiest first. */
export function coalFromColliers(umpire: Umpire, train: Force, served: Set<Ship>): void {
  const { state, house } = umpire;
  const colliers = train.ships.filter((ship) => cargoOfT(umpire, ship) > 0);
  if (colliers.length === 0 || !isAtLeisure(state, train)) return;
  const { tph, alongside, mostSeaState } = house.fleet.colliers;
  const sheltered = train.port !== null;
  if (!sheltered && weatherAt(state.weather, train.position).seaState > mostSeaState) return;
  const company = state.forces.filter(
    (force) =>
      force.side === train.side && areInCompany(umpire, force, train) && isAtLeisure(state, force),
  );
  for (const collier of colliers) {
    const waiting = wantingCoal(umpire, company).filter((ship) => !served.has(ship));
    const coaling = waiting.slice(0, alongside);
    for (const ship of coaling) {
      const rateT = round(tph * traitFactor(umpire, ship, 'coaling'));
      const offeredT = Math.min(rateT, cargoOfT(umpire, collier));
      const { amount, tons } = supplyOf(umpire).takenFromCarrier(umpire, ship, offeredT);
      takeInSupply(umpire, ship, amount);
      collier.cargoSpentT = (collier.cargoSpentT ?? 0) + tons;
      served.add(ship);
    }
    const cargoLeftT = cargoOfT(umpire, collier);
    const customer = company.find(({ ships }) => ships.some((ship) => ship === coaling[0]));
    const done =
      coaling.some((ship) => isWarship(umpire, ship)) && wantingCoal(umpire, company).length === 0;
    if (!customer || (!done && cargoLeftT > 0)) continue;
    customer.warnedOfCoal = false;
    tell(umpire, [train.side], {
      kind: 'coaled-at-sea',
      force: namedOf(customer),
      scene: sceneAt(umpire, train.position),
      collier: shipNamed(collier),
      cargoLeftT,
    });
  }
}

function isWarship(rulebook: Rulebook, ship: Ship): boolean {
  return holdOfT(rulebook, ship) === 0;
}

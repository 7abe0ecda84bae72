import { HOUR, type Minute } from '../../clock.ts';
import { capacityOf, isPowerless, supplyLeft, takeInSupply, usedAnHour } from '../supply.ts';
import { namedOf, passageSpeedKn } from '../force.ts';
import { havenFor } from '../navigation.ts';
import { isPlayers } from '../role/command.ts';
import { supplyOf } from '../seams/supply.ts';
import { found, holderOf, portOf } from '../sides.ts';
import type { Force, Rulebook } from '../state.ts';
import { tell, type Umpire, type World } from '../umpire.ts';
import { isPortClosed, recordIncident } from '../war/neutrals.ts';
import { isCrippled } from './damage.ts';
import { shipNamed } from './facts.ts';
import { strikeOff } from './losses.ts';
import { steerFor } from './passages.ts';

export function isNeutralPort(world: World, port: string): boolean {
  return holderOf(world.scenario, portOf(world, port).coast) === null;
}

/** FOR-4: the harbour master acts at the first hour that strikes after her time is up. */
export function mustSailBy({ house }: Rulebook, { since }: Pick<Force, 'since'>): Minute {
  return Math.ceil(since / HOUR + house.fleet.neutrals.stayHours) * HOUR;
}

function warshipsOf(rulebook: Rulebook, { ships }: Force): Force['ships'] {
  return ships.filter((ship) => !supplyOf(rulebook).isCarrier(rulebook, ship));
}

export function isLiableToInternment(world: World, force: Force): boolean {
  return (
    force.port !== null && isNeutralPort(world, force.port) && warshipsOf(world, force).length > 0
  );
}

export function beginNeutralStay(umpire: Umpire, force: Force, port: string): void {
  if (!isLiableToInternment(umpire, force)) return;
  const { scenario, house } = umpire;
  const country = found(scenario.coasts[portOf(umpire, port).coast], `country for ${port}`);
  recordIncident(umpire, force.side, country, -house.fleet.neutrals.opinionLost);
  tell(umpire, [force.side], {
    kind: 'neutral-stay',
    force: namedOf(force),
    port: portOf(umpire, port).name,
    until: mustSailBy(umpire, force),
  });
}

/** An hour's coaling, up to what will take each ship to her own nearest port. Says if all have that. */
function sellCoal(umpire: Umpire, force: Force, port: string, homeNm: number): boolean {
  const { economicalKn, reserve } = umpire.house.coal;
  const madeKn = passageSpeedKn(umpire, force.ships, economicalKn);
  let sold = false;
  for (const ship of force.ships) {
    const allowed = (usedAnHour(umpire, ship, economicalKn) * homeNm * reserve) / madeKn;
    // No captain's knack hurries a neutral's lighters.
    const { classId } = ship;
    const amount = Math.min(
      supplyOf(umpire).takenInAnHour(umpire, { classId }, portOf(umpire, port)),
      Math.min(Math.ceil(allowed), capacityOf(umpire, ship)) - supplyLeft(umpire, ship),
    );
    if (amount <= 0) continue;
    takeInSupply(umpire, ship, amount);
    sold = true;
  }
  return !sold;
}

/** An hour in a neutral port. A force that the player does not command leaves in time, if it can. */
export function lieInNeutralPort(umpire: Umpire, force: Force, port: string): void {
  const { state, house } = umpire;
  const haven = havenFor(umpire, force, force.position);
  const coaled = isPortClosed(umpire, force.side, port) || sellCoal(umpire, force, port, haven.nm);
  const warships = warshipsOf(umpire, force);
  if (warships.length === 0) return;
  const named = { force: namedOf(force), port: portOf(umpire, port).name };
  const until = mustSailBy(umpire, force);
  const idle = force.order.kind === 'stop';
  const sailsToday =
    force.order.kind === 'sail' && (state.now === until || force.plight !== undefined);
  if (state.now >= until && !sailsToday) {
    tell(umpire, [force.side], { kind: 'interned', ...named, ships: warships.map(shipNamed) });
    strikeOff(umpire, force, warships, 'interned');
    return;
  }
  const warned = state.now === until - house.fleet.neutrals.warningHours * HOUR;
  const fit = force.ships.some((ship) => !isPowerless(umpire, ship) && !isCrippled(umpire, ship));
  const sailing = idle && fit && (warned || coaled) && !isPlayers(umpire, force);
  if (sailing) steerFor(umpire, force, haven.port.id, house.coal.economicalKn);
  if (warned) tell(umpire, [force.side], { kind: 'internment-near', ...named, until, sailing });
}

import type { Modifier } from '../../../dice/roll.ts';
import { round } from '../../../plane.ts';
import { claimOf } from '../../asks.ts';
import { around } from '../../encounters/waters.ts';
import { isCrippled, noteDamage } from '../../fleet/damage.ts';
import { shipNamed } from '../../fleet/facts.ts';
import { loseShip } from '../../fleet/losses.ts';
import { leadOf, namedOf } from '../../force.ts';
import { sceneAt } from '../../scene.ts';
import type { Force, Wind } from '../../state.ts';
import { cupFor, tell, type Umpire } from '../../umpire.ts';
import { GALE_FORCE, isRowed } from './speed.ts';
import { sailTablesOf } from './tables.ts';
import { isInShoals, isOnLeeShore, windAt } from './way.ts';

const STORM_FORCE = 10;
/** Only the gale's own worst result sinks a ship. */
const MOST_HULL_DAMAGE = 0.95;
const DECIMALS = 3;

function dangersOf(umpire: Umpire, { ships }: Force, wind: Wind, leeShore: boolean): Modifier[] {
  const { onLeeShore, inStorm, crippled, openBoats } = sailTablesOf(umpire).gales;
  return [
    { reason: 'A lee shore', by: leeShore ? onLeeShore : 0 },
    { reason: 'Force 10', by: wind.force >= STORM_FORCE ? inStorm : 0 },
    { reason: 'A cripple in company', by: ships.some((s) => isCrippled(umpire, s)) ? crippled : 0 },
    { reason: 'Open boats', by: ships.some((ship) => isRowed(umpire, ship)) ? openBoats : 0 },
  ].filter(({ by }) => by !== 0);
}

/** WND-3: each watch that ends in a gale may cost a force one ship's spars, or the ship. */
export function rideOutGale(umpire: Umpire, force: Force): void {
  const { position, ships } = force;
  const wind = windAt(umpire, position);
  if (wind.force < GALE_FORCE) return;
  if (ships.every((ship) => isRowed(umpire, ship)) && isInShoals(umpire, position)) return;

  const { table, harm } = sailTablesOf(umpire).gales;
  const leeShore = isOnLeeShore(umpire, position, wind);
  const cup = cupFor(umpire, leadOf(force).id).claim(claimOf(force, 'campaign'));
  cup.amid(around(umpire, force));
  const { result } = cup.read(table, { modifiers: dangersOf(umpire, force, wind, leeShore) });
  const ship = cup.draw('gale’s victim', ships);
  if (result === 'lost') {
    loseShip(umpire, force, ship, leeShore ? 'wrecked' : 'overwhelmed', cup.take());
    return;
  }
  if (result !== 'unharmed') {
    const before = ship.condition;
    const { rigging, hull } = harm[result];
    const mostHull = Math.max(before.hullDamage, MOST_HULL_DAMAGE);
    ship.condition = {
      ...before,
      engineDamage: round(Math.min(1, before.engineDamage + rigging), DECIMALS),
      hullDamage: round(Math.min(mostHull, before.hullDamage + hull), DECIMALS),
    };
    noteDamage(umpire, ship, before);
  }
  const hurt = result === 'unharmed' ? null : { ship: shipNamed(ship), harm: result };
  const place = { force: namedOf(force), scene: sceneAt(umpire, position) };
  tell(umpire, [force.side], { kind: 'gale-ridden', ...place, leeShore, hurt }, cup.take());
}

/** The program's captains. */
import { bearingDeg, compassDeg, distance, round } from '../../../plane.ts';
import { nearestPointDeg, sailableDeg } from '../../sailing/wind.ts';
import { commandOf, hullShareLost, sideAt, targetsOf } from '../battle.ts';
import { nearestTo } from '../boats.ts';
import { usualOrders } from '../orders.ts';
import type { Quarterdeck } from '../play.ts';

const BROADSIDE_CM = 55;

/** Writes the orders of all that is left to its captain, and says what each is about. */
export function command({ battle, side }: Quarterdeck): Map<number, string> {
  const ours = sideAt(battle, side);
  if (!ours.commanded) ours.breakOff = ours.aim === 'escape';
  const doings = new Map<number, string>();
  for (const ship of commandOf(battle, side)) {
    if (ship.kind !== 'ship' || !ship.orders.byCaptain) continue;
    const enemy = nearestTo(ship.position, targetsOf(battle, side), ({ position }) => position);
    ship.orders = usualOrders(ship);
    if (!enemy) continue;
    const runs = ours.breakOff || ship.lost === 'taken';
    const rows = ship.oars > 0 && (battle.wind.calm || ship.combatant.shipClass.type === 'gunboat');
    const isNear = !rows && distance(ship.position, enemy.position) < BROADSIDE_CM;
    const offDeg = runs ? 180 : Number(isNear) * 90;
    const wantedDeg = compassDeg(round(bearingDeg(ship.position, enemy.position)) + offDeg);
    const sailedDeg = sailableDeg(nearestPointDeg(wantedDeg), battle.wind.fromDeg, ship.courseDeg);
    ship.orders.courseDeg = rows ? wantedDeg : sailedDeg;
    if (rows || runs) ship.orders.way = rows ? 'oars' : 'sail';
    ship.orders.cut = runs;
    if (!runs && enemy.kind === 'ship' && hullShareLost(ship) > 0) ship.orders.board = enemy.place;
    doings.set(ship.place, runs ? 'Running' : `Engaging ${enemy.name}`);
  }
  return doings;
}

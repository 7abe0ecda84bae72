import type { Chart, Port } from '../../chart/chart.ts';
import { DAY, HOUR } from '../../clock.ts';
import { lengthOf } from '../../plane.ts';
import type { Ship } from '../../ships/ship.ts';
import { capacityOf, enduranceNm, withSupply } from '../supply.ts';
import { bestSpeedKn, forceOf, passageSpeedKn } from '../force.ts';
import { holderOf, mayUseCanal, portOf } from '../sides.ts';
import type { Force } from '../state.ts';
import type { Umpire, World } from '../umpire.ts';
import { dockWorkMin, isCrippled } from './damage.ts';
import { book, timetableAt } from './dock-queue.ts';

export function yardsOf({ chart, scenario }: World, side: string): Port[] {
  return chart.ports.filter(({ docks, coast }) => docks > 0 && holderOf(scenario, coast) === side);
}

/** With the ships that are on their way there counted in. */
function waitAtMin(umpire: Umpire, port: string): number {
  const { state } = umpire;
  const { freeAt } = timetableAt(umpire, port);
  for (const errand of state.fleet.errands) {
    if (errand.kind !== 'to dock' || errand.port !== port) continue;
    for (const ship of forceOf(state, errand.forceId)?.ships ?? []) {
      book(freeAt, dockWorkMin(umpire, ship));
    }
  }
  return Math.min(...freeAt) - state.now;
}

/** Routes are dear, and those from port to port never change. */
const PASSAGES_NM = new WeakMap<Chart, Map<string, number>>();

/** Infinite where there is no way by sea. */
function passageNm(world: World, force: Force, yard: Port): number {
  const { chart, scenario } = world;
  if (force.port === yard.id) return 0;
  const canal = mayUseCanal(scenario, force.side);
  const known = PASSAGES_NM.get(chart) ?? new Map<string, number>();
  PASSAGES_NM.set(chart, known);
  const from = force.port === null ? force.position : portOf(world, force.port).position;
  const key = [force.port, yard.id, canal].join();
  const remembered = known.get(key);
  if (remembered !== undefined) return remembered;
  const route = chart.route(from, yard.position, { canal });
  const nm = route ? lengthOf(route) : Infinity;
  if (force.port !== null) known.set(key, nm);
  return nm;
}

/** The yard that will have her back with her force soonest. A cripple takes the nearest. */
export function bestYardFor(umpire: Umpire, force: Force, ship: Ship): Port | undefined {
  const { passageKn, worthMovingDays } = umpire.house.fleet.docks;
  const full = withSupply(umpire, ship, capacityOf(umpire, ship));
  const speedKn = passageSpeedKn(
    umpire,
    [full],
    Math.min(passageKn, bestSpeedKn(umpire, [full], 0)),
  );
  const reachNm = enduranceNm(umpire, [force.port === null ? ship : full]);
  const choices = yardsOf(umpire, force.side).flatMap((port) => {
    const here = port.id === force.port;
    const nm = passageNm(umpire, force, port);
    if (nm === Infinity) return [];
    const passageMin = (nm / speedKn) * HOUR;
    const waitMin = isCrippled(umpire, ship) ? 0 : waitAtMin(umpire, port.id);
    const lostMin = Math.max(passageMin, waitMin) + passageMin + (here ? 0 : worthMovingDays * DAY);
    return [{ port, nm, lostMin }];
  });
  const inReach = choices.filter(({ nm }) => nm <= reachNm);
  const [best] = inReach.toSorted((a, b) => a.lostMin - b.lostMin);
  return (best ?? choices.toSorted((a, b) => a.nm - b.nm)[0])?.port;
}

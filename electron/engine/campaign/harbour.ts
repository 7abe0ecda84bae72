import { HOUR } from '../clock.ts';
import { newsOf } from './seams/news.ts';
import { supplyPctOf, isFullySupplied, takeInSupply } from './supply.ts';
import { beginNeutralStay, isNeutralPort } from './fleet/neutral-ports.ts';
import { namedOf, removeForce } from './force.ts';
import { endOperation } from './operations.ts';
import { sceneAt } from './scene.ts';
import { supplyOf } from './seams/supply.ts';
import { portOf, sideOf } from './sides.ts';
import type { Force } from './state.ts';
import { tell, type Umpire } from './umpire.ts';

export function enterPort(umpire: Umpire, force: Force, port: string, onlyToCoal: boolean): void {
  const { state } = umpire;
  Object.assign(force, { port, since: state.now });
  state.touches = state.touches.filter(({ forceId }) => forceId !== force.id);
  tell(umpire, [force.side], {
    kind: 'entered-port',
    force: namedOf(force),
    scene: sceneAt(umpire, force.position),
    port: portOf(umpire, port).name,
    coalPct: supplyPctOf(umpire, force.ships),
    routine: force.operation === null,
  });
  newsOf(umpire).comeHome(umpire, force);
  for (const ship of force.ships) delete ship.underTow;
  if (isNeutralPort(umpire, port)) {
    beginNeutralStay(umpire, force, port);
  } else if (!onlyToCoal) {
    if (force.operation) for (const ship of force.ships) delete ship.keptFromDock;
    endOperation(umpire, force, 'home');
  }
}

/** FOR-3, ENC-9: ships in port take in coal or stores, and a rested patrol goes back into her pool. */
export function lieInPort(umpire: Umpire, minutes: number): void {
  const { state, house } = umpire;
  for (const force of [...state.forces]) {
    if (force.port === null) continue;
    const port = portOf(umpire, force.port);
    if (!isFullySupplied(umpire, force.ships) && !isNeutralPort(umpire, force.port)) {
      for (const ship of force.ships) {
        const anHour = supplyOf(umpire).takenInAnHour(umpire, ship, port);
        takeInSupply(umpire, ship, (anHour * Math.min(minutes, state.now - force.since)) / HOUR);
      }
    }
    if (force.pool === null) continue;
    const pool = sideOf(state, force.side).pools.find(({ port }) => port === force.pool);
    if (!pool || state.now - force.since < house.patrols.restMin) continue;
    tell(umpire, [force.side], { kind: 'patrol-rested', force: namedOf(force), port: port.name });
    pool.ships.push(...force.ships);
    removeForce(state, force);
  }
}

import { isInshore } from '../../../chart/inshore.ts';
import { HOUR, WATCH } from '../../../clock.ts';
import { isEngaged, leaderOf, namedOf } from '../../force.ts';
import { layTrack } from '../../movement.ts';
import { returnToPort } from '../../sailing-orders.ts';
import { sceneAt } from '../../scene.ts';
import { portOf } from '../../sides.ts';
import type { Force } from '../../state.ts';
import { tell, type Umpire } from '../../umpire.ts';
import { rideOutGale } from './gales.ts';
import type { Plight } from './plight.ts';
import { isRowed } from './speed.ts';
import { sailTablesOf } from './tables.ts';
import { labour, plightOf } from './way.ts';

/** The log follows an operation through the weather. Routine duty keeps its troubles to itself. */
function notePlight(umpire: Umpire, force: Force, plight: Plight | null): void {
  const was = force.plight ?? null;
  if (plight === was) return;
  if (plight) force.plight = plight;
  else delete force.plight;
  if (force.operation === null) return;
  const place = { force: namedOf(force), scene: sceneAt(umpire, force.position) };
  if (plight) {
    const port = force.port === null ? null : portOf(umpire, force.port).name;
    tell(umpire, [force.side], { kind: 'held-by-weather', ...place, plight, port });
  } else if (was && force.port === null) {
    tell(umpire, [force.side], { kind: 'freed-by-weather', ...place, plight: was });
  }
}

/** WND-2: asked of a force whose time has come to sail. */
export function holdsInPort(umpire: Umpire, force: Force): boolean {
  layTrack(umpire, force);
  const plight = plightOf(umpire, force);
  notePlight(umpire, force, plight);
  return plight !== null;
}

/** WND-4: gunboats see their charge no farther than the edge of their own waters. */
function isLedToSea(umpire: Umpire, force: Force): boolean {
  if (force.order.kind !== 'escort' || !force.ships.some((s) => isRowed(umpire, s))) return false;
  return !isInshore(umpire.chart, force.position, sailTablesOf(umpire).oars.inshoreNm);
}

export function sailOnTheHour(umpire: Umpire): void {
  const { state } = umpire;
  for (const force of [...state.forces]) {
    if (force.port !== null) {
      labour(umpire, force, false, HOUR);
      if (force.order.kind === 'stop') delete force.plight;
    } else if (!isEngaged(state, force)) {
      if (isLedToSea(umpire, force)) returnToPort(umpire, force, { kind: 'duty done' });
      if (leaderOf(state, force)) delete force.plight;
      else notePlight(umpire, force, plightOf(umpire, force));
      if (state.now % WATCH === 0) rideOutGale(umpire, force);
    }
  }
}

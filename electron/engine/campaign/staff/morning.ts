import { DAY, HOUR } from '../../clock.ts';
import { distance } from '../../plane.ts';
import { namedOf } from '../force.ts';
import { isInHand } from '../role/command.ts';
import type { Force } from '../state.ts';
import { tell, type Umpire } from '../umpire.ts';
import { booksOf, type Directive } from '../war/books.ts';
import { giveCounsel } from './counsel.ts';
import { lastStopAt, minute, minutesOf, paceOf } from './minutes.ts';
import { awaitsOrders } from './readiness.ts';

function isBoundFor({ position, order }: Force, directive: Directive): boolean {
  const places = [position, ...('waypoints' in order ? order.waypoints : [])];
  return places.some((place) => distance(place, directive.position) <= directive.radiusNm);
}

/** WAR-3: one reminder, while there is still time to sail, of an objective that nobody has been sent to. */
function remindOfObjectives(umpire: Umpire): void {
  const { state, house } = umpire;
  const { player, options, now } = state;
  const own = state.forces.filter(({ side }) => side === player);
  if (options.noObjectives || !own.some((force) => isInHand(state, force))) return;
  for (const directive of booksOf(state, player).directives) {
    const spareMin = directive.due - now - house.staff.reminderHours * HOUR;
    if (spareMin < 0 || spareMin >= DAY) continue;
    if (own.some((force) => force.operation !== null && isBoundFor(force, directive))) continue;
    tell(umpire, [player], { kind: 'objective-looming', directive });
  }
}

/** FOR-6: no force is forgotten at sea. On the first morning he has only just been told of it. */
function remindOfIdlers(umpire: Umpire): void {
  const { state, house } = umpire;
  for (const force of state.forces) {
    const { idleMornings = 0 } = minutesOf(state, force);
    if (force.port !== null || !awaitsOrders(state, force)) {
      if (idleMornings > 0) minute(state, force, { idleMornings: 0 });
      continue;
    }
    minute(state, force, { idleMornings: idleMornings + 1 });
    if (idleMornings % house.staff.idleReminderDays !== 1) continue;
    tell(umpire, [force.side], { kind: 'lying-idle', force: namedOf(force), square: force.square });
  }
}

/** CLK-1: the clock does not run on for days while the fleet lies idle, and the player unaware. */
function reportLull(umpire: Umpire): void {
  const { state } = umpire;
  const days = Math.floor((state.now - lastStopAt(state)) / DAY);
  if (days < paceOf(umpire).lullDays) return;
  const idle = state.forces.filter(
    (force) => force.side === state.player && awaitsOrders(state, force),
  );
  tell(umpire, [state.player], { kind: 'lull-reported', days, idle: idle.map(namedOf) });
}

/** What the staff lays before the player each morning, if there is anything. */
export function reportToFlag(umpire: Umpire): void {
  if (umpire.player === null) {
    umpire.state.staff.delegatedAt = umpire.state.now;
    return;
  }
  remindOfObjectives(umpire);
  if (umpire.scenario.scope === 'war') remindOfIdlers(umpire);
  giveCounsel(umpire);
  reportLull(umpire);
}

/** TRD-3: privateers fit out at their owners' risk, and cruise where they please. */
import { DAY } from '../../clock.ts';
import { Cup } from '../../dice/cup.ts';
import { isTrader } from '../../ships/sail.ts';
import { sideClaimOf } from '../asks.ts';
import { mend } from '../fleet/damage.ts';
import { shipNamed } from '../fleet/facts.ts';
import { steerFor } from '../fleet/passages.ts';
import { leadOf, namedOf, touchesOf } from '../force.ts';
import { found, portOf } from '../sides.ts';
import { cupFor, tell, type Umpire } from '../umpire.ts';
import { commerceBooksOf } from './books.ts';
import { isPrivateer, type Plying, type Privateering } from './calling.ts';
import { ALL_PLAIN_SAIL_KN, formPlying, launch } from './merchantmen.ts';
import { commerceTablesOf } from './trades.ts';
import { appointCaptains } from '../fleet/appointments.ts';

export function fitOut(umpire: Umpire, cup: Cup): void {
  const { state, dice, commerce } = umpire;
  const { side, classId, names, nests } = found(commerce, 'trade').privateers;
  const nth = commerceBooksOf(state).privateers++;
  const first = names.indexOf(new Cup(dice, 'TRD-3').draw('name', names));
  const name = found(names[(first + nth) % names.length], 'name');
  const { id: port, name: portName, position } = portOf(umpire, cup.draw('nest', nests).port);
  const ship = launch(umpire, `privateer-${state.now}-${names.indexOf(name)}`, name, classId);
  appointCaptains(state, dice, [ship]);
  const force = formPlying(
    umpire,
    { side, name, ships: [ship], position, port, home: port },
    { kind: 'privateer', until: state.now },
  );
  const fact = { force: namedOf(force), ship: shipNamed(ship), port: portName };
  tell(umpire, [side], { kind: 'privateer-fitted-out', ...fact }, cup.take());
}

/** Each week, while there is room for another, and bread to victual her. */
export function seekOwners(umpire: Umpire): void {
  const { state, commerce } = umpire;
  const { side, most } = found(commerce, 'trade').privateers;
  if (state.forces.filter(isPrivateer).length >= most) return;
  if (commerceBooksOf(state).granary.hunger === 'famine') return;
  const cup = cupFor(umpire, 'privateer').claim(sideClaimOf(side, 'campaign', 'Privateers'));
  if (cup.passes(commerceTablesOf(umpire).privateers.fitsOut)) fitOut(umpire, cup);
  else tell(umpire, [side], { kind: 'no-privateer-fitted' }, cup.take());
}

/** She goes home when her time is up, a cruiser has found her or she has no men for another prize, and comes out again mended. */
export function cruise(umpire: Umpire, force: Plying<Privateering>): void {
  const { state, commerce } = umpire;
  const { calling, port, order, home, since } = force;
  const { cruiseDays, restDays } = commerceTablesOf(umpire).privateers;
  if (port === null) {
    const isFound = touchesOf(state, force).some(
      ({ stance, seen }) => stance === 'run' && !seen.some(isTrader),
    );
    const isSpent = isFound || state.now >= calling.until || leadOf(force).condition.casualties > 0;
    if (order.kind === 'stop' || (isSpent && order.kind === 'patrol')) {
      steerFor(umpire, force, home, ALL_PLAIN_SAIL_KN);
    }
    return;
  }
  if (order.kind !== 'stop') return;
  order.resume = [];
  const hasCruised = calling.until !== since;
  if (hasCruised && state.now < since + restDays * DAY) return;
  if (state.now >= commerceBooksOf(state).season.closes) return;
  const nest = found(commerce, 'trade').privateers.nests.find((each) => each.port === home);
  const ground = cupFor(umpire, 'TRD-3', force.id).draw('ground', found(nest, 'nest').grounds);
  for (const ship of force.ships) mend(ship, 1);
  calling.until = state.now + cruiseDays * DAY;
  force.order = { kind: 'patrol', waypoints: ground.map((mark) => ({ ...mark })) };
  force.track = [];
  force.speedKn = ALL_PLAIN_SAIL_KN;
}

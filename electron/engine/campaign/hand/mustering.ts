/** Ships that the umpire brings into the war, or takes out of it. */
import { Refusal } from '../../refusal.ts';
import { shipClasses } from '../../ships/catalogue.ts';
import type { ShipClass } from '../../ships/ship-class.ts';
import { commission } from '../begin.ts';
import { appointCaptains } from '../fleet/appointments.ts';
import { shipNamed } from '../fleet/facts.ts';
import { refuseNamesake, refuseShipsNamesake } from '../fleet/naming.ts';
import { classOf } from '../force.ts';
import { propulsionOf } from '../seams/propulsion.ts';
import { briefOf, sideOf } from '../sides.ts';
import { tell, type Umpire, type World } from '../umpire.ts';
import { reckonLoss } from '../war/losses.ts';
import type { RulingOf } from './commands.ts';
import { setDown } from './landing.ts';
import { lift, lodgingFor, partingFrom, stationOf } from './lodgings.ts';

/** A steamer has no place in a campaign that the wind rules, nor a sailing ship in any other. */
export function isOfItsAge(world: World, shipClass: ShipClass): boolean {
  return propulsionOf(world).drives(shipClass);
}

function classNamed({ classes }: Umpire, given: string | ShipClass): ShipClass {
  const id = typeof given === 'string' ? given : given.id;
  const known = [...Object.values(classes), ...shipClasses()].find((each) => each.id === id);
  if (known) return known;
  if (typeof given === 'string') throw new Refusal('Dogger knows no such class.');
  return given;
}

/** A ship wears her class's flag, so one of a foreign design is given a class of her side's own. */
function underFlagOf({ scenario }: Umpire, side: string, shipClass: ShipClass): ShipClass {
  const { countries } = briefOf(scenario, side);
  const [nation] = countries;
  if (nation === undefined || countries.includes(shipClass.nation)) return shipClass;
  return { ...shipClass, id: `${shipClass.id}/${nation}`, nation };
}

function admitClass(umpire: Umpire, shipClass: ShipClass): void {
  if (Object.hasOwn(umpire.classes, shipClass.id)) return;
  umpire.classes = { ...umpire.classes, [shipClass.id]: shipClass };
  umpire.state.setup = { ...umpire.state.setup, classes: umpire.classes };
}

export function addShip(umpire: Umpire, ruling: RulingOf<'add'>, remark: string): void {
  const { state, dice } = umpire;
  const { side, name, to, forceName } = ruling;
  if (!state.sides.some(({ id }) => id === side)) throw new Refusal('There is no such side.');
  refuseShipsNamesake(state, side, name);
  if (!('forceId' in to)) refuseNamesake(state, side, forceName ?? name);
  const shipClass = underFlagOf(umpire, side, classNamed(umpire, ruling.shipClass));
  if (!isOfItsAge(umpire, shipClass)) {
    throw new Refusal(`The ${shipClass.name} class belongs to another age than this campaign.`);
  }
  admitClass(umpire, shipClass);
  const { id: classId, name: className, type } = shipClass;
  const id = `${side}-added-${++sideOf(state, side).serial}`;
  const ship = commission(umpire, { id, name, classId });
  appointCaptains(state, dice, [ship]);
  setDown(umpire, { side, ship, to, name: forceName }, (arrival) => {
    const listed = { id, name, type, classId, className };
    tell(umpire, [side], { kind: 'umpire-added', ship: listed, remark, ...arrival });
  });
}

/** WAR-3: the enemy hears of a sinking as he does of any other. Of a ship struck off he hears nothing. */
export function removeShip(
  umpire: Umpire,
  { shipId, how }: RulingOf<'remove'>,
  remark: string,
): void {
  const lodging = lodgingFor(umpire.state, shipId);
  const { ship, side } = lodging;
  const left = partingFrom(lodging);
  tell(umpire, [side], {
    kind: 'umpire-removed',
    ship: { type: classOf(umpire, ship).type, ...shipNamed(ship) },
    force: left?.force ?? null,
    from: stationOf(umpire, lodging),
    how,
    left,
    remark,
  });
  if (how !== 'struck off') reckonLoss(umpire, side, ship, 'sunk', how === 'sunk');
  lift(umpire, lodging, how !== 'struck off');
}

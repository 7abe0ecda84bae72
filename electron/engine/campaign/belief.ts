import type { Combatant, Contact, ContactSide } from '../battles/contact.ts';
import { soundCondition, type ShipClass, type ShipType } from '../ships/ship-class.ts';
import { classOf } from './force.ts';
import { placeIn, type OpenBattle } from './open-battle.ts';
import { enemyOf, found } from './sides.ts';
import type { Campaign, ShipCount } from './state.ts';
import { isTrader } from '../ships/sail.ts';

/** The middling ship of that type that the enemy is known to have, or failing them the middling class. */
function likelyClass({ setup, player }: Campaign, type: ShipType): ShipClass {
  const { forces, pools, countries } = enemyOf(setup.scenario, player);
  const isOfType = (shipClass: ShipClass): boolean => shipClass.type === type;
  const theirs = [...forces, ...pools]
    .flatMap(({ ships }) => ships.map((ship) => classOf(setup, ship)))
    .filter(isOfType);
  const traders = (setup.commerce?.trades ?? [])
    .filter(({ side }) => side !== player)
    .map((trade) => classOf(setup, trade))
    .filter(isOfType);
  const any = Object.values(setup.classes).filter(isOfType);
  const built = any.filter(({ sail, nation }) => sail && countries.includes(nation));
  const likely = ([traders, theirs, built].find(({ length }) => length > 0) ?? any).toSorted(
    (a, b) => a.displacementT - b.displacementT,
  );
  return found(likely[Math.floor(likely.length / 2)], `class of ${type}`);
}

/** He is taken to be sound, and to mean to fight unless he has merchantmen to think of. */
function likelyEnemy(state: Campaign, enemy: ContactSide, seen: ShipCount[]): ContactSide {
  const classes = seen.flatMap(({ type, count }) =>
    Array.from({ length: count }, () => likelyClass(state, type)),
  );
  const ships = classes.map((shipClass, place): Combatant => ({
    id: `enemy-${place}`,
    name: shipClass.name,
    shipClass,
    condition: soundCondition(shipClass),
  }));
  return {
    side: enemy.side,
    name: 'The enemy',
    aim: seen.some(isTrader) ? 'escape' : 'fight',
    breaksAtPct: state.setup.house.operations.breakOffLossPct,
    position: enemy.position,
    courseDeg: enemy.courseDeg,
    speedKn: ships.length > 0 ? Math.min(...classes.map(({ speedKn }) => speedKn)) : 0,
    ships,
  };
}

/** HND-3: the contact as the player's side believes it to be, with his side first. */
export function believedContact(state: Campaign, { contact, seen }: OpenBattle): Contact {
  const place = placeIn(contact, state.player);
  const enemy = contact.sides[place === 0 ? 1 : 0];
  const { ground } = contact;
  if (state.role.umpire)
    return { ...contact, key: 'forecast', sides: [contact.sides[place], enemy] };
  return {
    ...contact,
    key: 'forecast',
    ground: ground && {
      ...ground,
      minefields: ground.minefields.filter(({ side, known }) => known || side === state.player),
    },
    sides: [contact.sides[place], seen ? likelyEnemy(state, enemy, seen) : enemy],
  };
}

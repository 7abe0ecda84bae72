import type { Incident } from './incidents.ts';
import { lookOut, postLookouts } from './lookouts.ts';
import type { Replay, ReplayDamage, ReplayShip, ReplayTurn } from './replay.ts';

/** Each side's log tells of these, wherever they happen. */
const LOSSES: readonly Incident['kind'][] = ['sunk', 'struck'];

/** It keeps the place of a ship that has never been seen, since turns and orders name ships by place. */
const BLANK: Omit<ReplayShip, 'side'> = {
  name: 'an unseen ship',
  className: '',
  type: 'torpedo boat',
  lengthYd: 0,
  size: 0,
  armour: { vitals: 0, upperworks: 0 },
  batteries: [],
};

/**
 * A battle as one side saw it. An enemy ship is left out of each turn in which she could not be
 * seen, and what has befallen her meanwhile shows when she next is.
 */
export function asSeenBy(replay: Replay, side: number): Replay {
  const { ships, ground } = replay;
  const lookouts = postLookouts(replay, replay.turns[0]);
  const unseenDamage = new Map<number, ReplayDamage>();
  const isOurs = (ship: number): boolean => ships[ship]?.side === side;

  const turns = replay.turns.map((turn): ReplayTurn => {
    const inSight = lookOut(lookouts, replay, turn);
    const shows = ({ ship }: { ship: number }): boolean =>
      isOurs(ship) || ships[ship]?.shore !== undefined || inSight.has(ship);
    const isKnown = (incident: Incident): boolean => {
      if (incident.kind === 'turned-away') {
        return incident.side === side || [...inSight].some((ship) => !isOurs(ship));
      }
      if (!('ship' in incident) || LOSSES.includes(incident.kind)) return true;
      // WAR-6: the enemy's mines are learnt of the hard way, and not from the dice thrown among them.
      if (isOurs(incident.ship)) return !incident.rolls?.some(({ secret }) => secret);
      return shows(incident);
    };
    for (const damage of turn.damage) unseenDamage.set(damage.ship, damage);
    const damage = [...unseenDamage.values()].filter(shows);
    for (const { ship } of damage) unseenDamage.delete(ship);
    const seen = {
      ...turn,
      moves: turn.moves.filter(shows),
      damage,
      incidents: turn.incidents.filter(isKnown),
    };
    if (turn.torpedoes) seen.torpedoes = turn.torpedoes.filter(shows);
    return seen;
  });

  const known = ships.map((ship, place) =>
    isOurs(place) || lookouts.madeOut[place] !== 'nothing' ? ship : { ...BLANK, side: ship.side },
  );
  if (!ground) return { ...replay, ships: known, turns };
  const minefields = ground.minefields.filter((field) => field.known || field.side === side);
  return { ...replay, ships: known, turns, ground: { ...ground, minefields } };
}

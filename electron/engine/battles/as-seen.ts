import type { Incident } from './incidents.ts';
import type { Replay, ReplayDamage, ReplayTurn } from './replay.ts';
import { RESOLVERS } from './resolvers.ts';

/** Each side's log tells of these, wherever they happen. */
const LOSSES: readonly Incident['kind'][] = ['sunk', 'struck'];

/**
 * A battle as one side saw it. An enemy ship is left out of each turn in which she could not be
 * seen, and what has befallen her meanwhile shows when she next is.
 */
export function asSeenBy(replay: Replay, side: number): Replay {
  const { ships, ground } = replay;
  const sightings = RESOLVERS[replay.rules].sightings(replay, side);
  const unseenDamage = new Map<number, ReplayDamage>();

  const turns = replay.turns.map((turn, index): ReplayTurn => {
    const isOurs = (ship: number): boolean => ships[ship]?.side === side;
    const shows = ({ ship }: { ship: number }): boolean =>
      isOurs(ship) || ships[ship]?.shore !== undefined || sightings[index]?.has(ship) === true;
    const isKnown = (incident: Incident): boolean => {
      if (incident.kind === 'turned-away') {
        return incident.side === side || (sightings[index]?.size ?? 0) > 0;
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

  if (!ground) return { ...replay, turns };
  const minefields = ground.minefields.filter((field) => field.known || field.side === side);
  return { ...replay, turns, ground: { ...ground, minefields } };
}

import type { ReplayHead, ReplayMove, ReplayTurn } from './replay.ts';
import { RESOLVERS } from './resolvers.ts';

/** All that a ship's enemy made out of her, where it was less than her name. */
export type MadeOut = 'nothing' | 'type';

/** What has been seen in the turns so far, and what of them bears on seeing in the next. */
export interface Lookouts {
  /** Where each battery stands. */
  batteries: ReplayMove[];
  /** By the place of a ship. */
  fires: Record<number, number>;
  struck: number[];
  /** By the place of a ship. She is struck off once her enemy knows her by name. */
  madeOut: Record<number, MadeOut>;
}

export function postLookouts({ ships }: ReplayHead, opening?: ReplayTurn): Lookouts {
  const afloat = ships.flatMap(({ shore }, place) => (shore ? [] : [[place, 'nothing'] as const]));
  return {
    batteries: (opening?.moves ?? []).filter(({ ship }) => ships[ship]?.type === 'battery'),
    fires: {},
    struck: [],
    madeOut: Object.fromEntries(afloat),
  };
}

/** Who fired at whom in a turn, and with how many hits, however the rules record it. */
export function attacksIn({
  salvoes,
  under,
}: ReplayTurn): { ship: number; target: number; hits: unknown[] }[] {
  if (under?.frigate) {
    return under.frigate.volleys.map(({ ship, target, roll, hitsOn }) => ({
      ship,
      target,
      hits: roll.faces.filter((face) => face >= hitsOn),
    }));
  }
  if (under?.skirmish) {
    const { shots, smallArms } = under.skirmish;
    return [...shots, ...smallArms].map(({ ship, target, hit }) => ({
      ship,
      target,
      hits: hit ? [hit] : [],
    }));
  }
  return under?.brick?.volleys ?? salvoes;
}

/** Those that fired their guns, or were fired at with anything. */
export function engagedIn(turn: ReplayTurn): number[] {
  const { incidents } = turn;
  return [
    ...attacksIn(turn).flatMap(({ ship, target }) => [ship, target]),
    ...incidents.flatMap((incident) => ('target' in incident ? incident.target : [])),
    ...incidents.flatMap((incident) => (incident.kind === 'bombarded' ? incident.ship : [])),
  ];
}

/**
 * STM-3: takes in the next turn, in place, and gives the ships that their enemy could see in it. One
 * that is only glimpsed by night is known by her type, and one that is in the fight or lost by her name.
 */
export function lookOut(lookouts: Lookouts, head: ReplayHead, turn: ReplayTurn): Set<number> {
  const { fires, struck, madeOut } = lookouts;
  for (const damage of turn.damage) fires[damage.ship] = damage.fires ?? 0;
  const resolver = RESOLVERS[head.rules];
  const seen = new Set<number>();
  for (const side of head.sides.keys()) {
    for (const ship of resolver.sighted(head, turn, lookouts, side)) seen.add(ship);
  }
  let engaged: number[] | undefined;
  for (const ship of seen) {
    if (!madeOut[ship]) continue;
    const isDim = turn.light === 'dark' && !resolver.openTable;
    if (isDim && !(engaged ??= engagedIn(turn)).includes(ship)) madeOut[ship] = 'type';
    else Reflect.deleteProperty(madeOut, ship);
  }
  for (const incident of turn.incidents) {
    if (incident.kind !== 'sunk' && incident.kind !== 'struck') continue;
    Reflect.deleteProperty(madeOut, incident.ship);
    if (incident.kind === 'sunk') continue;
    struck.push(incident.ship);
    seen.add(incident.ship);
  }
  return seen;
}

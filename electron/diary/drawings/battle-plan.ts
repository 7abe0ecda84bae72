import { asSeenBy } from '../../engine/battles/as-seen.ts';
import type { Incident } from '../../engine/battles/incidents.ts';
import { attacksIn, engagedIn } from '../../engine/battles/lookouts.ts';
import type { Replay, ReplayTurn, Spot } from '../../engine/battles/replay.ts';
import { RESOLVERS } from '../../engine/battles/resolvers.ts';
import { ahead, sum, type Point } from '../../engine/plane.ts';
import { capital } from '../prose.ts';
import { sailPlanOf } from './frigate/sail-plan.ts';
import { boatsOf, endOf, skirmishPlanOf } from './skirmish/sail-plan.ts';
import type { BattlePlan, PlanFix, PlanShip, PlanSite } from './types.ts';

const FRAMED_SHARE_OF_HITS = 0.97;
export const SINKINGS = {
  foundered: 'sunk',
  capsized: 'capsized',
  'blew up': 'blew up',
  scuttled: 'scuttled',
  wrecked: 'wrecked',
  abandoned: 'abandoned',
};

function fateIn(incident: Incident, { under }: ReplayTurn): string | null {
  const loss = under?.frigate?.events.find(
    (event) => event.kind === 'lost' && 'ship' in incident && event.ship === incident.ship,
  );
  if (loss?.kind === 'lost') return loss.how;
  if (incident.kind === 'sunk') return SINKINGS[incident.how ?? 'foundered'];
  return incident.kind === 'struck' ? 'struck' : null;
}

function hitsIn(turn: ReplayTurn): number {
  const others = turn.incidents.filter(({ kind }) => kind === 'torpedoed' || kind === 'bombarded');
  return sum(attacksIn(turn).map(({ hits }) => hits.length)) + others.length;
}

/** With no hits, it is the last. */
function lastTurnOfFighting({ turns }: Replay): number {
  const hits = turns.map(hitsIn);
  const enough = sum(hits) * FRAMED_SHARE_OF_HITS;
  let made = 0;
  return enough === 0 ? hits.length - 1 : hits.findIndex((count) => (made += count) >= enough);
}

/** In the order of the replay's ships. */
function shipsOf(replay: Replay, side: number, origin: Point, allNamed: boolean): PlanShip[] {
  const { began, turnMin, turns } = replay;
  const ships = replay.ships.map(({ name, side: hers, lengthYd, under }): PlanShip => ({
    name,
    named: allNamed || hers === side,
    own: hers === side,
    passages: [],
    fate: null,
    ...((under?.frigate ?? under?.skirmish) && { lengthYd }),
  }));
  for (const [turn, played] of turns.entries()) {
    const { moves, incidents, light } = played;
    const engaged = engagedIn(played);
    const endsAt = began + turn * turnMin;
    for (const { ship: place, fixes } of moves) {
      const ship = ships[place];
      if (ship?.fate !== null) continue;
      const run = fixes.map(([x, y, courseDeg], step): PlanFix => {
        const at = endsAt - turnMin * (1 - (step + 1) / fixes.length);
        return { x: x - origin.x, y: y - origin.y, at, courseDeg };
      });
      const passage = ship.passages.at(-1);
      if (passage?.at(-1)?.at === endsAt - turnMin) passage.push(...run);
      else ship.passages.push(run);
      ship.named ||= light !== 'dark' || engaged.includes(place);
    }
    for (const incident of replay.under?.skirmish ? [] : incidents) {
      const [ship, fate] = ['ship' in incident && ships[incident.ship], fateIn(incident, played)];
      if (!ship || fate === null) continue;
      ship.fate ??= fate;
      ship.named = true;
    }
  }
  // In a skirmish a prize sails on, and may be retaken.
  return ships.map((ship, place) => {
    const end = replay.under?.skirmish && endOf(replay, place);
    return end && end.fate !== 'retaken' ? { ...ship, fate: end.fate, fateAt: end.at } : ship;
  });
}

/** How far she is along her own course, so that the head of a line comes first. */
function advanceOf({ x, y, courseDeg }: PlanFix): number {
  const way = ahead({ x: 0, y: 0 }, courseDeg, 1);
  return x * way.x + y * way.y;
}

/** The enemy's order of battle is his own affair, so his ships are taken as they were first seen. */
function byFirstSight(one: PlanShip, other: PlanShip): number {
  const [a, b] = [one.passages[0]?.[0], other.passages[0]?.[0]];
  return a && b ? a.at - b.at || advanceOf(b) - advanceOf(a) || a.x - b.x || a.y - b.y : 0;
}

function groundOf({ ground }: Replay, origin: Point): BattlePlan['ground'] {
  const moved = ([x, y]: Spot): Spot => [x - origin.x, y - origin.y];
  return {
    land: (ground?.land ?? []).map((ring) => ring.map(moved)),
    sands: (ground?.sands ?? []).map((ring) => ring.map(moved)),
    hazards: (ground?.hazards ?? []).map(({ kind, name, at }) => ({ kind, name, at: moved(at) })),
    channels: (ground?.channels ?? []).map((each) => ({ ...each, track: each.track.map(moved) })),
    minefields: (ground?.minefields ?? []).map(({ at, radiusYd }) => {
      const [x, y] = moved(at);
      return { x, y, radiusYd };
    }),
  };
}

export interface Witness {
  /** A place in the replay's sides. */
  side: number;
  umpire: boolean;
}

/**
 * STM-3: the enemy is drawn only while he was in sight. A ship that is only glimpsed by night is
 * known by her type, and one that is in the fight by her name, as she is in the log.
 */
export function battlePlanOf(
  whole: Replay,
  { side, umpire }: Witness,
  heading: Pick<BattlePlan, 'title' | 'adjectives'>,
): BattlePlan {
  const replay = umpire ? whole : asSeenBy(whole, side);
  const { began, turnMin, turns, wind } = replay;
  // The middle of the table lies half-way to the enemy, whether or not he could be seen.
  const first = turns[0]?.moves.find(({ ship }) => replay.ships[ship]?.side === side);
  const [x = 0, y = 0] = first?.fixes[0] ?? [];
  const all = shipsOf(replay, side, { x, y }, umpire || RESOLVERS[replay.rules].openTable === true);
  const incidents = turns.flatMap((turn) => turn.incidents);
  const silenced = new Set(
    incidents.flatMap((each) => (each.kind === 'knocked-out' ? each.ship : [])),
  );
  const engaged = new Set(turns.flatMap(engagedIn));
  const ships: PlanShip[] = [];
  const sites: PlanSite[] = [];
  for (const [place, { name, type, shore }] of replay.ships.entries()) {
    const ship = all[place];
    const fix = shore ? ship?.passages.at(-1)?.at(-1) : ship?.passages[0]?.[0];
    if (!ship || !fix) continue;
    if (!shore) {
      ships.push(ship.named ? ship : { ...ship, name: capital(type) });
      continue;
    }
    const [battery, knockedOut] = [type === 'battery', silenced.has(place)];
    sites.push({
      name,
      own: ship.own,
      battery,
      engaged: engaged.has(place),
      knockedOut,
      x: fix.x,
      y: fix.y,
    });
  }
  ships.push(...boatsOf(replay, side, { x, y }));
  const enemies = ships.filter(({ own }) => !own);
  const sail = sailPlanOf(replay, { x, y }) ?? skirmishPlanOf(replay);
  return {
    ...heading,
    from: began,
    to: began + (turns.length - 1) * turnMin,
    foughtUntil: began + lastTurnOfFighting(replay) * turnMin,
    wind,
    ...(replay.under?.brick && { yardsPerIn: replay.under.brick.yardsPerIn }),
    ...(sail && { sail }),
    ships: [...ships.filter(({ own }) => own), ...(umpire ? enemies : enemies.sort(byFirstSight))],
    sites,
    ground: groundOf(replay, { x, y }),
  };
}

import type { Minute } from '../../clock.ts';
import { round, type Point } from '../../plane.ts';
import type { ShipType } from '../../ships/ship-class.ts';
import type { Conduct, Stage } from '../../tables/war-tables.ts';
import { supplyPctOf } from '../supply.ts';
import { classOf } from '../force.ts';
import { enemyOf, sideOf } from '../sides.ts';
import type { Seen } from '../view.ts';
import { hasCruiserWar, hasOceanBases, isOutwardBound, nameOf, reachOf } from './atlantic.ts';
import { booksOf, type Cruise, type Directive, type Prize, type SideBooks } from './books.ts';
import { fixOf } from './convoys.ts';
import { indemnityFrom, nextStageOf } from './diplomacy.ts';
import { asScored } from './directives.ts';
import { isConcerned, stageOf, straitsMinedAgainst } from './neutrals.ts';
import { nextReturnAfter } from './rounds.ts';
import { isWar, neutralPointsOf, standingsOf } from './score.ts';
import type { Tally } from './tally.ts';
import { isRouteClosed } from './trade.ts';
import { warWatersOf, type Strait, type TradeRoute } from './waters.ts';

export type { Directive };

export interface RouteView extends Pick<TradeRoute, 'id' | 'name' | 'port' | 'track'> {
  own: boolean;
  closed: boolean;
  convoyed: boolean;
  /** These three are null on an enemy's route. */
  escortId: string | null;
  nextSailing: Minute | null;
  convoy: { position: Point; ships: number } | null;
}

export interface NeutralView {
  id: string;
  country: string;
  opinion: number;
  stage: Stage;
  /** The next stage, the opinion that brings it, and when it comes if it has been threatened. */
  next: { stage: Stage; opinion: number; by: Minute | null } | null;
  /** Whether she would take an indemnity now. */
  mayMakeAmends: boolean;
  /** How far her quarrel with the enemy has gone, which is public. */
  enemyStage: Stage;
}

export interface CruiseView extends Pick<Cruise, 'id' | 'name' | 'since' | 'due' | 'takenT'> {
  lone: boolean;
  conduct: Conduct;
  reachNm: number;
  ships: { id: string; name: string; type: ShipType; coalPct: number; hullDamage: number }[];
}

export interface WarView {
  /** The scenario is a war, with governments, trade and the Atlantic. */
  atWar: boolean;
  directives: Directive[];
  met: number;
  missed: number;
  /** Null when no score is kept. The totals have the handicaps in them. */
  score: { own: number; neutrals: number; enemy: number; estimate: Tally } | null;
  nextReturn: Minute;
  takenT: number;
  lostT: number;
  /** Lost or kept in port in the last few weeks. */
  harmedT: number;
  prizes: Prize[];
  convoy: boolean;
  routes: RouteView[];
  neutrals: NeutralView[];
  /** What making amends costs, and what it buys. */
  indemnity: { points: number; opinion: number };
  /** Those mined against this side. */
  straits: Strait[];
  atlantic: {
    open: boolean;
    mayHunt: boolean;
    /** The IDs of the forces that are under orders to break out. */
    outward: string[];
    cruises: CruiseView[];
    heard: SideBooks['heard'];
  };
}

function routeViewOf(world: Seen, side: string, route: TradeRoute): RouteView {
  const { state } = world;
  const own = route.side === side;
  const books = own ? state.war.routes[route.id] : undefined;
  const fix = books?.convoy && fixOf(world, route, books.convoy, state.now);
  return {
    id: route.id,
    name: route.name,
    port: route.port,
    track: route.track,
    own,
    closed: isRouteClosed(state, route),
    convoyed: booksOf(state, route.side).convoy,
    escortId: books?.escortId ?? null,
    nextSailing: books?.nextSailing ?? null,
    convoy: fix && books.convoy ? { position: fix.position, ships: books.convoy.ships } : null,
  };
}

/** Those that have joined the war stay in the list, since it tells how they came to. */
function neutralViewsOf(world: Seen, side: string): NeutralView[] {
  const { state, scenario, traffic, house } = world;
  if (state.options.noOpinion) return [];
  const enemy = enemyOf(scenario, side).id;
  const { neutrals } = booksOf(state, side);
  return traffic.flags.flatMap(({ id, country }) => {
    const stage = stageOf(state, side, id);
    const enemyStage = stageOf(state, enemy, id);
    const joined = stage === 'war' || enemyStage === 'war';
    const atWar = scenario.sides.some(({ countries }) => countries.includes(id));
    if (!isConcerned(world, id) || (atWar && !joined)) return [];
    const coming = joined || !isWar(state) ? null : nextStageOf(world, stage);
    const mayMakeAmends = (indemnityFrom(world, side, id) ?? Infinity) <= state.now;
    const by = neutrals[id]?.ultimatum ?? null;
    const next = coming && { stage: coming, opinion: house.war.neutrals.stages[coming], by };
    return [
      {
        id,
        country,
        opinion: sideOf(state, side).opinion[country] ?? 0,
        stage,
        next,
        mayMakeAmends,
        enemyStage,
      },
    ];
  });
}

function cruiseViewOf(world: Seen, cruise: Cruise): CruiseView {
  const { id, name, since, due, takenT, conduct } = cruise;
  return {
    id,
    name,
    lone: nameOf(cruise).lone,
    since,
    due,
    takenT,
    conduct,
    reachNm: round(reachOf(world, cruise).nm),
    ships: cruise.ships.map((ship) => ({
      id: ship.id,
      name: ship.name,
      type: classOf(world, ship).type,
      coalPct: supplyPctOf(world, [ship]),
      hullDamage: ship.condition.hullDamage,
    })),
  };
}

export function directiveViewsOf(world: Seen, side: string): Directive[] {
  if (world.state.options.noObjectives) return [];
  return booksOf(world.state, side).directives.map((open) => asScored(world, open));
}

export function routeViewsOf(world: Seen, side: string): RouteView[] {
  if (!isWar(world.state)) return [];
  return warWatersOf(world).routes.map((route) => routeViewOf(world, side, route));
}

export function warViewOf(world: Seen, side: string): WarView {
  const { state } = world;
  const { options, war } = state;
  const books = booksOf(state, side);
  const atWar = isWar(state);
  const { own, enemy } = standingsOf(state, side);
  const neutrals = neutralPointsOf(state, side);
  return {
    atWar,
    directives: directiveViewsOf(world, side),
    met: books.met,
    missed: books.missed,
    score: options.noScore ? null : { own, neutrals, enemy, estimate: books.estimate },
    nextReturn: nextReturnAfter(state.now),
    takenT: books.takenT,
    lostT: books.lostT,
    harmedT: books.harmedT.reduce((total, tons) => total + tons, 0),
    prizes: books.prizes,
    convoy: books.convoy,
    routes: routeViewsOf(world, side),
    neutrals: neutralViewsOf(world, side),
    indemnity: world.house.war.neutrals.indemnity,
    straits: straitsMinedAgainst(world, side),
    atlantic: {
      open: hasCruiserWar(world),
      mayHunt: atWar && hasOceanBases(world, side),
      outward: state.forces
        .filter((force) => force.side === side && isOutwardBound(world, force))
        .map(({ id }) => id),
      cruises: war.cruises
        .filter((cruise) => cruise.side === side)
        .map((cruise) => cruiseViewOf(world, cruise)),
      heard: books.heard,
    },
  };
}

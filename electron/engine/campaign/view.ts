import type { Choice } from '../battles/choice.ts';
import type { Minute } from '../clock.ts';
import { distance, round, type Point } from '../plane.ts';
import type { Options } from '../tables/options.ts';
import { roomStandingOf, rulesFixedBy, type RoomStanding } from '../room/standing.ts';
import { isFinished, turnAt } from './calendar.ts';
import type { ShipView } from './fleet/ship-view.ts';
import type { Named, Scene } from './events.ts';
import { countTypes } from './force.ts';
import { forceViewOf, type ForceView, type TouchView } from './force-view.ts';
import { wordsOf, type Lexicon } from './lexicon/lexicon.ts';
import { stationsViewOf, type StationsView } from './news/view.ts';
import { meansOf, type Means } from './lexicon/means.ts';
import { achievedOf } from './objectives.ts';
import { placeIn, type OpenBattle } from './open-battle.ts';
import { isCurrent, spreadOfNm } from './reports.ts';
import type { Objective } from './scenario.ts';
import { sceneAt } from './scene.ts';
import { briefOf, enemyOf, holderOf, sideOf } from './sides.ts';
import type {
  Campaign,
  Force,
  Report,
  ShipCount,
  Side,
  Tally,
  Verdict,
  WeatherSystem,
  Wind,
} from './state.ts';
import { fleetViewOf, type FleetView } from './fleet/view.ts';
import { roleViewOf, type RoleView } from './role/view.ts';
import { staffViewOf, type StaffView } from './staff/view.ts';
import { tasksViewOf, type TasksView } from './tasks/view.ts';
import { warViewOf, type WarView } from './war/view.ts';
import { worldOf, type Umpire, type World } from './umpire.ts';
import { choiceFor, suitabilityOf, type Suitability } from '../battles/suitability.ts';
import { isUnderSail } from '../battles/tabletop/under-sail.ts';
import { believedContact } from './belief.ts';
import { commerceViewOf, type CommerceView } from './commerce/view.ts';

export { forceViewOf };
export type { ForceView, ShipView, TouchView };

export type ReportView = Report & { spreadNm: number };

export type SystemView = Pick<WeatherSystem, 'kind' | 'centre' | 'radiusNm' | 'force' | 'forecast'>;

/** HND-2: a battle that waits for the player, as his side sees it before a shot is fired. */
export interface BattleView {
  id: string;
  began: Minute;
  scene: Scene;
  forces: Named[];
  seen: ShipCount[];
  rangeNm: number;
  conduct: OpenBattle['conduct']['kind'];
  locked: boolean;
  /** In the battle room, where the battle fixes them. */
  rules?: Choice['rules'];
  /** Under sail, for the ships as the side believes them to be. `usual` is what he is offered first. */
  suits?: Suitability & { usual: Choice };
}

/** All that one side may know. Nothing reaches the page or the admiralty that is not listed here. */
export interface View {
  title: string;
  words: Lexicon;
  has: Means;
  side: { id: string; name: string; briefing: string };
  enemyName: string;
  now: Minute;
  ends: Minute | null;
  turn: number;
  /** With the side's leading force. */
  scene: Scene | null;
  weather: { wind: Wind; systems: SystemView[] };
  ports: { id: string; name: string; holder: 'own' | 'enemy' | 'neutral' }[];
  gate: { name: string; position: Point; radiusNm: number };
  forces: ForceView[];
  pools: { port: string; reachNm: number; ships: string[] }[];
  reports: ReportView[];
  battles: BattleView[];
  /** `achieved` is null where only the enemy knows. */
  objectives: (Objective & { achieved: number | null })[];
  points: Tally;
  /** The points that the side is given to start with, less those that the enemy is given. */
  handicap: number;
  opinion: { country: string; opinion: number }[];
  standingOrders: Side['standingOrders'];
  options: Options;
  /** The rules that the player last chose for a battle, unless they were the usual ones. */
  favoured?: Choice;
  verdict: Verdict | null;
  finished: boolean;
  /** Null in a campaign. */
  room: RoomStanding | null;
  tasks: TasksView;
  staff: StaffView;
  fleet: FleetView;
  war: WarView;
  /** Only in a war whose convoys are forces. */
  commerce?: CommerceView;
  role: RoleView;
  signals?: StationsView;
}

export type Seen = World & Pick<Umpire, 'state'>;

function suitsOf(state: Campaign, open: OpenBattle): NonNullable<BattleView['suits']> {
  const believed = believedContact(state, open);
  return { usual: choiceFor(believed, state.favoured), ...suitabilityOf(believed) };
}

function battleViewOf({ state }: Seen, open: OpenBattle): BattleView {
  const { id, contact, scene, parties, conduct } = open;
  const rules = state.setup.room && rulesFixedBy(state.setup.room);
  const place = placeIn(contact, state.player);
  const enemy = contact.sides[place === 0 ? 1 : 0];
  return {
    id,
    began: contact.at,
    scene,
    forces: parties[place].forces,
    seen: open.seen ?? countTypes(enemy.ships.map(({ shipClass }) => shipClass.type)),
    rangeNm: round(distance(contact.sides[place].position, enemy.position), 1),
    conduct: conduct.kind,
    locked: conduct.kind === 'tabletop' && conduct.locked,
    ...(rules && { rules }),
    ...(!state.setup.room && isUnderSail(contact) && { suits: suitsOf(state, open) }),
  };
}

/** The force whose weather heads a side's log: the first on an operation, or else the first. */
export function leadingForceOf({ forces }: Campaign, side: string): Force | undefined {
  const own = forces.filter((force) => force.side === side);
  return own.find(({ operation }) => operation !== null) ?? own[0];
}

export function weatherViewOf({ state: { weather } }: Seen): View['weather'] {
  return {
    wind: weather.wind,
    systems: weather.systems
      .filter(({ radiusNm }) => radiusNm > 0)
      .map(({ kind, centre, radiusNm, force, forecast }) => ({
        kind,
        centre,
        radiusNm,
        force,
        forecast,
      })),
  };
}

function portViewsOf({ chart, scenario }: World, side: string): View['ports'] {
  return chart.ports.map((port) => {
    const holder = holderOf(scenario, port.coast);
    const hostile = holder === null ? 'neutral' : 'enemy';
    return { id: port.id, name: port.name, holder: holder === side ? 'own' : hostile };
  });
}

export function reportViewsOf(world: Seen, side: string): ReportView[] {
  const { now } = world.state;
  return sideOf(world.state, side)
    .reports.filter((report) => isCurrent(world, report, now))
    .map((report) => ({ spreadNm: spreadOfNm(world, report, now), ...report }));
}

export function objectiveViewsOf({ state, scenario }: Seen, side: string): View['objectives'] {
  return briefOf(scenario, side).objectives.map((objective) => ({
    achieved: objective.kind === 'keep in' ? null : achievedOf(state, side, objective),
    ...objective,
  }));
}

export function handicapOf({ scenario }: World, side: string): number {
  return briefOf(scenario, side).handicap - enemyOf(scenario, side).handicap;
}

export function viewOf(state: Campaign, sideId: string): View {
  const world: Seen = { state, ...worldOf(state.setup) };
  const { scenario } = world;
  const { name, briefing } = briefOf(scenario, sideId);
  const side = sideOf(state, sideId);
  const leading = leadingForceOf(state, sideId);
  const { now } = state;
  return {
    title: scenario.title,
    words: wordsOf(world),
    has: meansOf(state.setup),
    side: { id: sideId, name, briefing },
    enemyName: enemyOf(scenario, sideId).name,
    now,
    ends: state.ends,
    turn: turnAt(scenario, now),
    scene: leading ? sceneAt(world, leading.position) : null,
    weather: weatherViewOf(world),
    ports: portViewsOf(world, sideId),
    gate: scenario.gate,
    forces: state.forces
      .filter((force) => force.side === sideId)
      .map((force) => forceViewOf(world, force)),
    pools: side.pools.map(({ port, reachNm, ships }) => ({
      port,
      reachNm,
      ships: ships.map((ship) => ship.name),
    })),
    reports: reportViewsOf(world, sideId),
    battles:
      sideId === state.player ? state.openBattles.map((open) => battleViewOf(world, open)) : [],
    objectives: objectiveViewsOf(world, sideId),
    points: side.points,
    handicap: handicapOf(world, sideId),
    opinion: Object.entries(state.options.noOpinion ? {} : side.opinion).map(
      ([country, opinion]) => ({ country, opinion }),
    ),
    standingOrders: side.standingOrders,
    options: state.options,
    ...(state.favoured && { favoured: state.favoured }),
    verdict: state.verdict,
    finished: isFinished(state),
    room: roomStandingOf(state),
    tasks: tasksViewOf(world, sideId),
    staff: staffViewOf(world, sideId),
    fleet: fleetViewOf(world, sideId),
    war: warViewOf(world, sideId),
    ...(state.commerce && { commerce: commerceViewOf(world, sideId) }),
    role: roleViewOf(world, sideId),
    ...stationsViewOf(world, sideId),
  };
}

/** An empty, calm sea, on which a test lays out just the forces that it needs. */
import { beginCampaign } from '../../../electron/engine/campaign/begin.ts';
import { openBooks } from '../../../electron/engine/campaign/books.ts';
import { classOf, newForce, strengthOf } from '../../../electron/engine/campaign/force.ts';
import { MEETINGS } from '../../../electron/engine/campaign/scenario.ts';
import { found } from '../../../electron/engine/campaign/sides.ts';
import type {
  Campaign,
  Force,
  Report,
  WeatherSystem,
} from '../../../electron/engine/campaign/state.ts';
import { umpireOf } from '../../../electron/engine/campaign/umpire.ts';
import { northSea } from '../../../electron/engine/chart/north-sea.ts';
import { DAY, HOUR, minuteOf, type Minute } from '../../../electron/engine/clock.ts';
import type { Point } from '../../../electron/engine/plane.ts';
import { soundCondition } from '../../../electron/engine/ships/ship-class.ts';
import type { Options } from '../../../electron/engine/tables/options.ts';
import { scripted } from '../dice/scripted.ts';

export const SIDES = ['germany', 'entente'] as const;
export type SideId = (typeof SIDES)[number];

export const MIDNIGHT = minuteOf(new Date('1905-04-29T00:00:00Z'));
export const NOON = MIDNIGHT + 12 * HOUR;
/** The middle of E6, which is open sea. */
export const OPEN_SEA: Point = { x: 270, y: 330 };

const CRUISER = { germany: 'bremen', entente: 'monmouth' };
const HOME = { germany: 'heligoland', entente: 'rosyth' };

export function otherSide(side: SideId): SideId {
  return side === 'germany' ? 'entente' : 'germany';
}

export function middleOf(square: string): Point {
  return northSea().nearestSea(found(northSea().centreOf(square), square));
}

export function portAt(id: string): Point {
  return found(
    northSea().ports.find((port) => port.id === id),
    id,
  ).position;
}

const OPENING = beginCampaign({ scenarioId: 'breakout-1905', seed: 'sea', endless: true }).state;

export function emptySea(
  player: SideId,
  now: Minute = NOON,
  options: Partial<Options> = {},
): Campaign {
  const state = {
    ...OPENING,
    player,
    sides: structuredClone(OPENING.sides),
    touches: [],
    engagements: [],
    stories: [],
    openBattles: [],
    shore: {},
    ...openBooks(OPENING.setup),
  };
  for (const side of state.sides)
    for (const meeting of MEETINGS) side.standingOrders[meeting] = 'pass';
  return {
    ...state,
    now,
    forces: [],
    options: { ...state.options, ...options },
    weather: { wind: { fromDeg: 240, force: 3 }, systems: [] },
  };
}

/** A system that lies still at its full size, centred on a place. */
export function cover(
  state: Campaign,
  kind: WeatherSystem['kind'],
  centre: Point,
  force = 0,
): void {
  const still = { courseDeg: 0, speedKn: 0 };
  const life = { from: state.now - 10 * DAY, until: state.now + 10 * DAY };
  const size = { radiusNm: 200, fullRadiusNm: 200 };
  state.weather.systems.push({
    kind,
    centre,
    force,
    drift: still,
    forecast: still,
    ...size,
    ...life,
  });
}

export interface Placing extends Partial<Force> {
  classes?: string[];
  routine?: boolean;
}

/** Unless told otherwise, one silent cruiser on an operation, who has lain stopped in E6 for a day. */
export function place(state: Campaign, side: SideId, placing: Placing = {}): Force {
  const { classes = [CRUISER[side]], routine = false, id = side, ...rest } = placing;
  const position = rest.position ?? (rest.port ? portAt(rest.port) : OPEN_SEA);
  const ships = classes.map((classId, index) => {
    const shipClass = classOf(state.setup, { classId });
    const name = `${id}-ship-${index + 1}`;
    return {
      id: name,
      name,
      classId,
      coalT: shipClass.coalT,
      condition: soundCondition(shipClass),
    };
  });
  const words = { name: 'Trial', commander: 'Captain', orders: '', aim: '' };
  const operation = {
    ...words,
    id: `${id}-trial`,
    began: state.now - DAY,
    breakOffLossPct: 100,
    strengthAtStart: strengthOf(state.setup, ships),
  };
  const particulars = { id, side, name: id, ships, position, home: HOME[side], speedKn: 15 };
  const force = {
    ...newForce(umpireOf(state, scripted()), particulars),
    since: state.now - DAY,
    silent: true,
    operation: routine ? null : operation,
    ...rest,
  };
  state.forces.push(force);
  return force;
}

export function sailingTo(...waypoints: Point[]): Force['order'] {
  return { kind: 'sail', waypoints, port: null, resume: [] };
}

/** So many miles east and south of the middle of E6. */
export function off(eastNm: number, southNm = 0): Point {
  return { x: OPEN_SEA.x + eastNm, y: OPEN_SEA.y + southNm };
}

export function reportOf(position: Point, at: Minute, details: Partial<Report> = {}): Report {
  const where = { position, square: northSea().squareAt(position), errorNm: 10 };
  const nothingMore = { from: null, ships: null, courseDeg: null, heldBy: null };
  return { id: 'report', source: 'story', at, ...where, ...nothingMore, ...details };
}

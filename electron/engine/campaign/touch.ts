import type { Cup } from '../dice/cup.ts';
import { bearingDeg, distance, round, sum, turnDeg, type Point } from '../plane.ts';
import type { ShipType } from '../ships/ship-class.ts';
import { claimOf } from './asks.ts';
import { firstThoughts } from './captains.ts';
import { around } from './encounters/waters.ts';
import type { Decider, Lookout, Scene } from './events.ts';
import {
  appearanceOf,
  bestSpeedKn,
  leadOf,
  namedOf,
  oddsAgainst,
  shipsWith,
  strengthOf,
  touchesOf,
} from './force.ts';
import { wasOutsailed } from './outsailed.ts';
import { isObscured, sceneAt } from './scene.ts';
import { newsOf } from './seams/news.ts';
import { portOf } from './sides.ts';
import { reportTouch } from './signals.ts';
import { leashed } from './staff/leash.ts';
import { minute } from './staff/minutes.ts';
import { decideStance } from './staff/sightings.ts';
import { STANCES, type Force, type ShipCount, type Stance, type Touch } from './state.ts';
import { sightingRangeNm } from './tactics.ts';
import { restrained } from './tasks/stance.ts';
import { cupFor, tell, type Umpire } from './umpire.ts';

const TAKEN_FOR: Record<ShipType, ShipType> = {
  battleship: 'battleship',
  'armoured cruiser': 'battleship',
  'coast defence ship': 'battleship',
  'protected cruiser': 'armoured cruiser',
  'light cruiser': 'protected cruiser',
  'scout cruiser': 'light cruiser',
  destroyer: 'scout cruiser',
  'torpedo boat': 'destroyer',
  'armed auxiliary': 'destroyer',
  'auxiliary cruiser': 'armoured cruiser',
  minelayer: 'protected cruiser',
  collier: 'auxiliary cruiser',
  'ship of the line': 'ship of the line',
  frigate: 'ship of the line',
  corvette: 'frigate',
  sloop: 'frigate',
  brig: 'sloop',
  schooner: 'brig',
  cutter: 'schooner',
  lugger: 'schooner',
  gunboat: 'lugger',
  Indiaman: 'ship of the line',
  merchantman: 'sloop',
};

/** A neutral sails alone, but she may be counted twice. */
const STRANGER_SEEN_AS = 2;

/** What is really there to be seen. */
export interface Sight {
  target: Touch['target'];
  ships: ShipCount[];
  position: Point;
  courseDeg: number;
  transmitting: boolean;
  searchLine?: boolean;
}

/** FOR-2: the sighted ships may be miscounted or mistaken. The error falls on the largest kind. */
function makeOut({ house }: Umpire, cup: Cup, scene: Scene, ships: ShipCount[]): ShipCount[] {
  const { miscount, obscuredModifier } = house.sighting;
  const modifiers = isObscured(scene) ? [{ reason: 'Darkness or fog', by: obscuredModifier }] : [];
  const { result } = cup.read(miscount, { modifiers, secret: true });
  const [largest, ...others] = ships;
  if (!largest) return ships;
  const { type, count } = largest;
  const seen = {
    heavier: { type: TAKEN_FOR[type], count },
    more: { ...largest, count: count + 1 },
    fewer: { ...largest, count: Math.max(1, count - 1) },
    right: largest,
  };
  return [seen[result], ...others];
}

/** No lookout sees beyond his horizon. With a search line out, the range is between the nearest ships. */
function lookoutOf(
  umpire: Umpire,
  force: Force,
  cup: Cup,
  { position, searchLine }: Sight,
): Lookout {
  const apartNm = distance(force.position, position);
  const horizonNm = sightingRangeNm(umpire, force.position, 0);
  return {
    ship: cup.draw('lookout', force.ships).name,
    rangeNm: round(Math.min(apartNm, horizonNm), 1),
    offBowDeg: round(turnDeg(force.courseDeg, bearingDeg(force.position, position))),
    ...(apartNm > horizonNm && (force.searchLine || searchLine) && { wing: true }),
  };
}

/** A force sights what it takes for the enemy. `cup` holds any dice that brought them together. */
export function gainTouch(umpire: Umpire, force: Force, sight: Sight, cause?: Cup): void {
  const { state } = umpire;
  const { target, position, courseDeg, transmitting } = sight;
  const cup = cupFor(
    umpire,
    force.square,
    leadOf(force).id,
    'sighting',
    force.thisWatch.sightings++,
  ).claim(claimOf(force, 'encounters'));
  cup.amid(around(umpire, force));
  cup.carry(cause?.take() ?? []);
  const scene = sceneAt(umpire, force.position);
  const seen = makeOut(umpire, cup, scene, sight.ships);
  const lookout = lookoutOf(umpire, force, cup, sight);
  const { now } = state;
  const touch: Touch = {
    forceId: force.id,
    target,
    stance: 'hold on',
    seen,
    since: now,
    position,
    courseDeg,
    seenAt: now,
    reportedAt: now,
    reportId: null,
    parted: false,
  };
  state.touches.push(touch);

  const sighting = { force: namedOf(force), scene, lookout, seen, courseDeg, transmitting };
  const patrolFrom =
    force.pool !== null && force.since === now ? portOf(umpire, force.pool).name : null;
  tell(umpire, [force.side], { kind: 'enemy-sighted', ...sighting, patrolFrom }, cup.take());
  reportTouch(umpire, force, touch, 'meeting');

  const wanted = leashed(umpire, force, firstThoughts(umpire, force, seen));
  const isVain = wanted !== 'run' && wasOutsailed(umpire, force, touch);
  if (isVain) touch.balked = true;
  const stance = isVain ? 'hold on' : restrained(umpire, force, wanted);
  // ENC-8: where she may be a neutral, a captain challenges before he fires.
  const doubtful =
    state.options.mistakenIdentity && sum(seen.map(({ count }) => count)) <= STRANGER_SEEN_AS;
  const advice = stance === 'fight' && doubtful ? 'challenge' : stance;
  const ships = shipsWith(state, force);
  const stances = STANCES.filter((each) => each !== 'challenge' || state.options.mistakenIdentity);
  const decided = decideStance(umpire, force, cup.key, {
    kind: 'enemy',
    ...sighting,
    ownSpeedKn: bestSpeedKn(umpire, ships, scene.seaState),
    odds: oddsAgainst(umpire, strengthOf(umpire, ships), seen),
    advice,
    choices: stances.map((each) => ({ choice: each })),
  });
  takeStance(umpire, force, [touch], decided.stance, decided.by);
}

export function takeStance(
  umpire: Umpire,
  force: Force,
  touches: readonly Touch[],
  stance: Stance,
  by: Decider,
): void {
  for (const touch of touches) touch.stance = stance;
  if (by !== 'captain') minute(umpire.state, force, { overruledAt: umpire.state.now });
  tell(umpire, [force.side], { kind: 'stance-taken', force: namedOf(force), stance, by });
}

function sight(umpire: Umpire, force: Force, other: Force, cause?: Cup): void {
  const { state } = umpire;
  const { id: forceId, position, courseDeg, searchLine } = other;
  const held = touchesOf(state, force).find(
    ({ target }) => 'forceId' in target && target.forceId === forceId,
  );
  if (held) {
    Object.assign(held, { position, courseDeg, seenAt: state.now });
    return;
  }
  const ships = appearanceOf(umpire, other);
  const transmitting = newsOf(umpire).carriesOverSea && !other.silent;
  gainTouch(
    umpire,
    force,
    { target: { forceId }, ships, position, courseDeg, transmitting, searchLine },
    cause,
  );
}

/** `cause` holds the dice, if any, by which the first force came upon the second. */
export function sightEachOther(umpire: Umpire, force: Force, other: Force, cause?: Cup): void {
  sight(umpire, force, other, cause);
  sight(umpire, other, force);
}

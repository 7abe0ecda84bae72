import { ahead, legsOf, round } from '../../plane.ts';
import { isSmallCraft } from '../../ships/ship-class.ts';
import type { Ship } from '../../ships/ship.ts';
import { classOf, shipsWith } from '../force.ts';
import type { Heading } from '../movement.ts';
import { farthestClear, speedOnLegKn } from '../navigation.ts';
import { weatherAt } from '../scene.ts';
import type { Force, Rulebook } from '../state.ts';
import { presses } from '../tactics.ts';
import type { Umpire } from '../umpire.ts';
import type { Climate, Encounter, Propulsion } from './propulsion.ts';
import { isSailing } from '../../ships/ship-class.ts';

const LEAST_STEERAGE_KN = 2;
const TOWING_MARGIN = 2;
const CLIMATE: Climate = { fromDeg: 240, mostVeerDeg: 30, settlingWatches: 10, calms: null };

/** FOR-1, CLK-2, FOR-3: the slowest ship's speed, with her damage, the sea and her coal counted. */
function bestKn(rulebook: Rulebook, ships: readonly Ship[], seaState: number): number {
  const { weather, coal } = rulebook.house;
  let slowestKn = Infinity;
  let fastestKn = 0;
  let towing = false;
  for (const ship of ships) {
    if (ship.coalT === 0) {
      towing = true;
      continue;
    }
    const shipClass = classOf(rulebook, ship);
    const slowing = isSmallCraft(shipClass) ? weather.smallCraftSlowing : weather.shipSlowing;
    const lost = Math.max(0, seaState - slowing.fromSeaState) * slowing.sharePerState;
    const speedKn = shipClass.speedKn * (1 - ship.condition.engineDamage) * (1 - lost);
    slowestKn = Math.min(slowestKn, Math.max(LEAST_STEERAGE_KN, speedKn));
    fastestKn = Math.max(fastestKn, speedKn);
  }
  if (slowestKn === Infinity) return ships.some(({ underTow }) => underTow) ? coal.towingKn : 0;
  // FOR-3: a consort with power to spare tows a lame ship.
  if (fastestKn >= TOWING_MARGIN * coal.towingKn) slowestKn = Math.max(slowestKn, coal.towingKn);
  return round(towing ? Math.min(slowestKn, coal.towingKn) : slowestKn, 1);
}

/** FOR-3: with no steam, a force drifts downwind. */
function adrift(umpire: Umpire, force: Force): Heading | null {
  const { state, chart, house } = umpire;
  const hasSteam = force.ships.some(({ coalT }) => coalT > 0);
  if (hasSteam && house.coal.towingKn >= LEAST_STEERAGE_KN) return null;
  if (bestKn(umpire, shipsWith(state, force), 0) > 0) return null;
  const { wind } = weatherAt(state.weather, force.position);
  const leeward = ahead(force.position, wind.fromDeg + 180, house.coal.driftKn);
  const track = [farthestClear(chart, force.position, leeward)];
  return { force, track, speedKn: house.coal.driftKn, plotted: false };
}

/** ENC-9: a patrol comes to battle only if she is pressed by a force that can catch her. */
function keepsHerDistance(umpire: Umpire, encounter: Encounter): boolean {
  const { presser, quarry, answering, seaState } = encounter;
  const speedOf = (each: Force): number => bestKn(umpire, shipsWith(umpire.state, each), seaState);
  return quarry.pool !== null && !presses(answering) && speedOf(quarry) >= speedOf(presser);
}

export function steaming(): Propulsion {
  return {
    windRules: false,
    drives: (shipClass) => !isSailing(shipClass),
    hoursRunNm: 30,
    refugeNm: 40,
    inTouch: { stepMin: 1, mostMin: 5, closingNmAMinute: 0.9 },
    climate: () => CLIMATE,
    loom: ({ house }) => house.sighting.smokeFactor,
    inshoreNm: () => null,
    bestKn,
    onCourseKn: (rulebook, ships, { seaState }) => bestKn(rulebook, ships, seaState),
    passageKn: (_rulebook, _ships, orderedKn) => orderedKn,
    passage: ({ chart }, { track, speedKn, sails }) => ({
      sails,
      spells: legsOf(track).map(([from, to]) => ({
        from,
        to,
        speedKn: speedOnLegKn(chart, from, to, speedKn),
      })),
      likely: null,
    }),
    holdsInPort: () => false,
    helpless: adrift,
    madeGood: (_, heading) => heading,
    labour: () => undefined,
    flight: (_umpire, _force, courseDeg) => ({ courseDeg }),
    escapes: keepsHerDistance,
    onTheHour: () => undefined,
    wayOf: () => undefined,
  };
}

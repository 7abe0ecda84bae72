/** Closing with an enemy: whom, at what range, from which side, and whether to board. */
import { ahead, bearingDeg, clamp, distance, sum, turnDeg, type Point } from '../../../plane.ts';
import { CLOSEST_DEG, offWindDeg } from '../../sailing/wind.ts';
import { isInside } from '../../shoreline.ts';
import { enemyOf, hullLeft, isDismasted, rangeCm, sideAt } from '../battle.ts';
import type { Canvas, PointOfAim, Ship } from '../battle.ts';
import { bestOf } from '../../best.ts';
import { lureCm } from './character.ts';
import { bandFor, isMerchantman, metalOf, rangeIn, wouldBoard } from './gunner.ts';
import { after, liesStill, type Foe, type Lookout } from './lookout.ts';
import { isClear } from '../../sailing/pilotage.ts';
import type { Plan } from './plan.ts';
import { madeGoodCm, paceOf } from './reckoning.ts';
import { JUDGEMENT } from './tables.ts';

/** He steers for where she will be, but looks no farther ahead than this. */
const LEAD_TURNS = 10;
/** Lest a ship with hardly a gun think each hit worth the world. */
const LEAST_BROADSIDE = 0.5;

/** Her stern is towards him, and she means to get away. */
export function isFleeing({ battle, side }: Lookout, ship: Ship, { firer }: Foe): boolean {
  if (firer.kind !== 'ship') return false;
  const runs = sideAt(battle, enemyOf(side)).withdrawing || isMerchantman(firer);
  return runs && Math.abs(turnDeg(firer.courseDeg, bearingDeg(ship.position, firer.position))) < 90;
}

/** The nearest, but an escort within gunshot before a merchantman, and a mark before any but a near ship. */
export function quarryOf(lookout: Lookout, ship: Ship): Foe | undefined {
  const { battle, tables, side, chosen } = lookout;
  const gunshotCm = tables.bands.long.toCm;
  const bombards = sideAt(battle, side).aim === 'bombard';
  const seemsCm = ({ firer }: Foe): number => {
    const offCm = rangeCm(ship, firer);
    const shared = chosen.filter((place) => place === firer.place).length;
    // Once he is well engaged he does not look round for another.
    const choosing = clamp(offCm / tables.bands.close.toCm - 1, 0, 1);
    const cm = offCm + choosing * (shared * JUDGEMENT.fight.sharedCm - lureCm(battle, ship, firer));
    if (firer.kind === 'site') return firer.marked ? cm : Infinity;
    if (bombards && cm > gunshotCm) return cm + 2 * gunshotCm;
    return isMerchantman(firer) ? cm + tables.bands.medium.toCm : cm;
  };
  const open = lookout.foes.filter(({ firer }) => firer.kind === 'ship' || firer.hitsToDestroy > 0);
  return bestOf(open, (foe) => -seemsCm(foe));
}

/** The rigging of a ship that would otherwise get away, or catch him. Only hits on the hull make her strike. */
export function aimAt(lookout: Lookout, ship: Ship, foe: Foe, isRunning: boolean): PointOfAim {
  const { firer } = foe;
  if (firer.kind !== 'ship' || isDismasted(firer) || firer.aground) return 'hull';
  const [ours, theirs] = [ship, firer].map((each) => paceOf(lookout, each, 'full').freeCm);
  if (isRunning) return Number(theirs) >= Number(ours) ? 'rigging' : 'hull';
  return isFleeing(lookout, ship, foe) && Number(theirs) >= Number(ours) ? 'rigging' : 'hull';
}

/** A work ashore is shelled from the last of the water on the way to it. */
function offshoreOf({ battle }: Lookout, ship: Ship, site: Point): Point {
  const towardsDeg = bearingDeg(site, ship.position);
  const { seaRoomCm } = JUDGEMENT.helm;
  for (let cm = 0; cm < distance(site, ship.position); cm += seaRoomCm) {
    const place = ahead(site, towardsDeg, cm);
    if (!isInside(battle.land, place) && !isInside(battle.banks, place)) return place;
  }
  return ship.position;
}

/** Off the stern of a ship that cannot turn, or off her bow if that is much the nearer. */
function rakingStation(
  lookout: Lookout,
  ship: Ship,
  { firer }: Foe,
  offCm: number,
): Point | undefined {
  if (firer.kind !== 'ship' || firer.anchored || !liesStill(lookout, firer)) return undefined;
  const stations = [-1, 1]
    .map((end) => ({ end, place: ahead(firer.position, firer.courseDeg, end * offCm) }))
    .filter(({ place }) => isClear(lookout.battle, firer.position, place));
  return bestOf(stations, ({ end, place }) => -distance(ship.position, place) - (end * offCm) / 2)
    ?.place;
}

/** While they are far apart he steers to meet her, and somewhat to windward, to have the weather gage. */
function marksFor(
  lookout: Lookout,
  ship: Ship,
  foe: Foe,
  withinCm: number,
): (turns: number) => Point {
  const { battle } = lookout;
  const { firer, guesses } = foe;
  if (firer.kind === 'site') {
    const mark = offshoreOf(lookout, ship, firer.position);
    return () => mark;
  }
  if (liesStill(lookout, firer)) return () => firer.position;
  const wake = guesses[0]?.wake ?? [firer];
  const overCm = Math.max(0, rangeCm(ship, firer) - 2 * withinCm);
  const towardsDeg = bearingDeg(ship.position, firer.position);
  const [now, next] = [after(wake, 0), after(wake, 1)];
  const openingCm = rangeCm(ship, next) - rangeCm(ship, now);
  const closingCm = madeGoodCm(paceOf(lookout, ship, 'full'), towardsDeg) - openingCm;
  const leadCm = rangeCm(now, next) * Math.min(LEAD_TURNS, overCm / Math.max(1, closingCm));
  // He can spare nothing for it if he is to leeward, or she is drawing away.
  const offWind = Math.abs(offWindDeg(towardsDeg, battle.wind.fromDeg));
  const seeksGage =
    openingCm <= 0 && offWind > CLOSEST_DEG && !battle.wind.calm && !isFleeing(lookout, ship, foe);
  const gageCm = seeksGage ? overCm * JUDGEMENT.fight.gageShare : 0;
  const marks = wake.map(({ position }) => {
    const mark = ahead(ahead(position, firer.courseDeg, leadCm), battle.wind.fromDeg, gageCm);
    return isClear(battle, firer.position, mark) ? mark : firer.position;
  });
  return (turns) => after(marks, turns);
}

export function planToFight(lookout: Lookout, ship: Ship, quarry: Foe): Plan {
  const { tables } = lookout;
  const { fight, costs } = JUDGEMENT;
  const { firer } = quarry;
  const metal = metalOf(lookout, ship);
  const band = bandFor(lookout, metal, quarry.metal);
  const ours = Math.max(LEAST_BROADSIDE, metal.steady[band]);
  const theirs = quarry.metal.steady[band];
  const staying = firer.kind === 'ship' ? hullLeft(ship) / Math.max(1, hullLeft(firer)) : 1;
  const boards = wouldBoard(
    lookout,
    ship,
    firer,
    (staying * ours) / Math.max(theirs, Number.EPSILON),
  );
  const withinCm = boards ? ship.rating.beamCm : rangeIn(lookout, band);
  const keepsOffCm = tables.bands.close.toCm + JUDGEMENT.helm.enemyBerthCm;
  const station = boards
    ? undefined
    : rakingStation(lookout, ship, quarry, withinCm - ship.rating.beamCm);
  const isFar = rangeCm(ship, firer) > tables.bands.long.toCm;
  const chases = isFleeing(lookout, ship, quarry);
  const canvases: Canvas[] = isFar ? ['full'] : ['plain', 'full', 'easy', 'steerage'];
  // A weaker ship that has come to fight must not hang back for ever, nor any ship from a crowd.
  const against = lookout.foes.filter(
    (foe) => rangeCm(foe.firer, firer) <= tables.bands.medium.toCm,
  );
  const threat = sum(against.map((foe) => foe.metal.steady[band]));
  return {
    markAfter: station ? () => station : marksFor(lookout, ship, quarry, withinCm),
    withinCm: station ? ship.rating.lengthCm / 2 : withinCm,
    foresight: JUDGEMENT.helm.foresight,
    haste: chases ? JUDGEMENT.flight.haste : fight.haste,
    sail: 'full',
    canvases,
    fire: 1 / ours,
    caution: fight.caution / Math.max(ours, threat),
    shoal: costs.shoal,
    quarry,
    boards,
    ...(band !== 'close' && !boards && { shuns: { place: firer.place, cm: keepsOffCm } }),
  };
}

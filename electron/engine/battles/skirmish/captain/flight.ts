/** Getting away, and seeing a convoy or a prize away. */
import { ahead, bearingDeg, between, distance, sum, type Point } from '../../../plane.ts';
import { bestOf } from '../../best.ts';
import { gapCm } from '../../sailing/hulls.ts';
import { hullShareLost, isAble, sideAt, type Ship } from '../battle.ts';
import { whyNotOut } from '../prizes.ts';
import { BEARINGS_DEG, isAshore } from '../shore.ts';
import { planToFight, wouldBoard } from './fight.ts';
import { friendsOf, isManOfWar, placeAfter, type Lookout, type Seen } from './lookout.ts';
import { cornerOn, makingFor, type Plan } from './plan.ts';
import { turnsBetween, turnsTo } from './reckoning.ts';
import { JUDGEMENT } from './tables.ts';

/** A prize makes for a place so many times as far out as she need go. */
const OFFING = 1.5;
/** In close waters he looks so many times farther again. */
const FARTHER = [1, 2, 4];
const PERCENT = 100;

/** HND-2: the battle has cost the side as much as it will bear, or it has nothing left to fight with. */
export function isBeaten(lookout: Lookout): boolean {
  const { battle, side, foes } = lookout;
  const { aim, breaksAtPct } = sideAt(battle, side);
  if (aim === 'escape') return true;
  const ships = battle.ships.filter((ship) => ship.side === side);
  const before = (ship: Ship): number => hullShareLost({ points: ship.points, ...ship.before });
  const had = sum(ships.map((ship) => ship.lengthCm * (1 - before(ship))));
  const lost = sum(
    ships.map((ship) => ship.lengthCm * ((ship.lost ? 1 : hullShareLost(ship)) - before(ship))),
  );
  if (lost > 0 && lost * PERCENT >= had * breaksAtPct) return true;
  const canFight = (own: Seen<Ship>): boolean =>
    own.metal.length > 0 || foes.some((foe) => wouldBoard(lookout, own, foe));
  const isAway = battle.figures.some(
    (each) => each.side === side && each.on !== each.home && isAble(each),
  );
  return ships.length > 0 && !isAway && !friendsOf(lookout).some(canFight);
}

/** She goes where the quickest of her hunters would be longest in coming. */
export function planToRun(lookout: Lookout, own: Seen<Ship>): Plan {
  const { position } = own.piece;
  const armed = lookout.foes.filter(({ metal }) => metal.length > 0);
  const hunters = armed.length > 0 ? armed : lookout.foes;
  const nearest = bestOf(hunters, ({ piece }) => -distance(position, piece.position));
  const away = nearest ? between(nearest.piece.position, position, 4) : position;
  return {
    doing: 'Running',
    runs: true,
    ...(nearest && { quarry: nearest }),
    markAfter: () => away,
    turnsShort(standing) {
      let soonest = hunters.length === 0 ? 0 : Infinity;
      for (const { piece, pace } of hunters) {
        soonest = Math.min(soonest, turnsBetween(lookout, pace, piece.position, standing.position));
      }
      // A little for her heading, or she might never begin a turn that takes several to pay.
      return turnsTo(lookout, own.pace, standing, away) / 4 - soonest;
    },
    haste: JUDGEMENT.flight.haste,
    fire: JUDGEMENT.flight.fire,
    caution: 1,
  };
}

/** An escort keeps between the convoy and the raider who is nearest to it, and turns on him if he comes on. */
export function planToCover(lookout: Lookout, own: Seen<Ship>): Plan | undefined {
  const wards = friendsOf(lookout).filter(({ piece }) => piece.trader);
  const raiders = lookout.foes.filter(isManOfWar);
  const pairs = wards.flatMap((ward) =>
    raiders.map((foe) => ({ ward, foe, cm: distance(ward.piece.position, foe.piece.position) })),
  );
  const threat = bestOf(pairs, ({ cm }) => -cm);
  if (!threat) return undefined;
  const { ward, foe, cm } = threat;
  const doing = `Covering ${ward.piece.name}`;
  if (cm <= JUDGEMENT.flight.coverCm) return { ...planToFight(lookout, own, foe), doing };
  const towardsDeg = bearingDeg(ward.piece.position, foe.piece.position);
  const { intervalCm } = lookout.tables.scale;
  const station = (turns: number): Point => ahead(placeAfter(ward, turns), towardsDeg, intervalCm);
  const way = makingFor(lookout, own, station, own.piece.lengthCm / 2);
  return { ...planToFight(lookout, own, foe), doing, boards: false, ...way };
}

/** A prize is taken out by the quickest way that keeps her from the enemy's guns. */
export function planToBringOut(lookout: Lookout, own: Seen<Ship>): Plan {
  const { battle, tables, foes } = lookout;
  const { piece, pace } = own;
  const placesAt = (times: number): Point[] =>
    BEARINGS_DEG.map((deg) => ahead(piece.berth, deg, tables.ending.outCm * OFFING * times)).filter(
      (place) => !isAshore(battle, place) && whyNotOut(lookout, piece, place) === null,
    );
  const offing = bestOf(
    placesAt(FARTHER.find((times) => placesAt(times).length > 0) ?? 1),
    (place) => {
      const corner = cornerOn(lookout, piece.position, place) ?? place;
      const turns =
        turnsTo(lookout, pace, piece, corner) + turnsBetween(lookout, pace, corner, place);
      const nearestCm = Math.min(...foes.map((foe) => distance(foe.piece.position, place)));
      return Math.min(nearestCm, tables.ending.outCm * OFFING) / tables.helm.changeCm - turns;
    },
  );
  const run = planToRun(lookout, own);
  if (!offing || piece.broughtOut) return run;
  return { ...run, doing: 'Standing out, a prize', ...makingFor(lookout, own, () => offing, 0) };
}

/** A merchant ship gives up to a man-of-war within hail, if she has no escort left and cannot outsail him. */
export function givesUp(lookout: Lookout, { piece, pace, weight }: Seen<Ship>): boolean {
  if (!piece.trader || piece.lost !== null || piece.anchored) return false;
  if (friendsOf(lookout).some(isManOfWar)) return false;
  return lookout.foes.some(
    (foe) =>
      isManOfWar(foe) &&
      foe.weight > weight &&
      Math.max(foe.pace.sailCm, foe.pace.oarsCm) > Math.max(pace.sailCm, pace.oarsCm) &&
      gapCm(piece, piece, foe.piece, foe.piece) <= lookout.tables.nerve.hailCm,
  );
}

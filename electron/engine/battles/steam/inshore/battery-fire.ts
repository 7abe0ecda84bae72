import { bearingDeg, distance, turnDeg, type Point } from '../../../plane.ts';
import type { Salvo } from '../../replay.ts';
import { afloat, enemyOf, sideAt, type Battle, type Warship } from '../battle.ts';
import { baseHitPct, lightFactors, sizeFactors } from '../chances.ts';
import { isCaughtNapping, type Play } from '../play.ts';
import { landingOn, rollSalvo, steppedYd } from '../salvo.ts';
import { seenAtYd } from '../sight.ts';
import { BRACKETS, QUARTERS, type Factor, type SteamTables } from '../tables.ts';
import { coastOf } from './coast.ts';
import { covers } from './forts.ts';
import { fortsOf, gunsLeft, type Fort, type Inshore } from './inshore.ts';

/** A shore battery laid on a ship, before any die is thrown. */
export interface FortLay {
  fort: Fort;
  target: Warship;
  guns: number;
  factors: Factor[];
}

/** STM-6's chances, carried on for the batteries that outrange any ship (NSH-4). */
export function fortHitPct(rangeYd: number, tables: SteamTables): number {
  const beyond = Math.ceil((rangeYd * QUARTERS) / tables.bracketYd) - BRACKETS * QUARTERS;
  if (beyond <= 0) return baseHitPct(rangeYd, tables);
  return tables.nearshore.forts.hitPctBeyondThirdBracket[beyond - 1] ?? 0;
}

/** NSH-4, NSH-5: in its arc and its reach, and outside its blind zone. */
export function bearsOn(fort: Fort, position: Point): boolean {
  return (
    covers(fort, distance(fort.position, position)) &&
    Math.abs(turnDeg(fort.facingDeg, bearingDeg(fort.position, position))) <= fort.arcDeg / 2
  );
}

/** The enemy ships that a battery can see and fire on. */
export function shipsUnder(
  fort: Fort,
  inshore: Inshore,
  battle: Battle,
  tables: SteamTables,
): Warship[] {
  return afloat(battle, enemyOf(fort.side)).filter(
    (ship) =>
      bearsOn(fort, ship.position) &&
      distance(fort.position, ship.position) <= seenAtYd(ship, battle, tables) &&
      !coastOf(inshore, battle).masks(fort, ship.position),
  );
}

/** Left to itself, a battery chooses as a ship does (STM-6). */
function targetOf(
  fort: Fort,
  ships: Warship[],
  laid: FortLay[],
  tables: SteamTables,
): Warship | undefined {
  const weights = tables.gunnery.targets;
  const seemsYd = (ship: Warship): number =>
    distance(fort.position, ship.position) *
    (fort.rangedOn === ship.place ? weights.present : 1) *
    (ship.smallCraft ? weights.smallCraft : 1) *
    weights.perConsort ** laid.filter(({ target }) => target === ship).length;
  return (
    ships.find(({ place }) => place === fort.fire) ??
    ships.toSorted((a, b) => seemsYd(a) - seemsYd(b))[0]
  );
}

/** A ship's factors, less those that come of firing from a deck. */
function factorsOf(fort: Fort, target: Warship, { battle, tables }: Play): Factor[] {
  const { batteredFromHull, surprise } = tables.gunnery;
  const shaken = sideAt(battle, fort.side).surprised && battle.turn <= surprise.shakenTurns;
  const factors: (Factor | null)[] = [
    fort.gun.factor,
    ...sizeFactors(target, tables),
    battle.fireControl,
    fort.condition.damage >= batteredFromHull ? 'battered' : null,
    shaken ? 'surprised' : null,
    ...lightFactors(target, battle),
    fort.rangedOn === target.place ? null : 'ranging',
  ];
  return factors.filter((factor) => factor !== null);
}

export function layForts(inshore: Inshore, play: Play): FortLay[] {
  const { battle, tables } = play;
  const lays: FortLay[] = [];
  for (const fort of [...fortsOf(battle, 0), ...fortsOf(battle, 1)]) {
    const silent = fort.fire === 'hold' || isCaughtNapping(battle, fort.side, tables);
    const ships = silent ? [] : shipsUnder(fort, inshore, battle, tables);
    const target = targetOf(fort, ships, lays, tables);
    if (target)
      lays.push({ fort, target, guns: gunsLeft(fort), factors: factorsOf(fort, target, play) });
    fort.rangedOn = target?.place ?? null;
  }
  return lays;
}

/** NSH-1: batteries fire at ships as ships do. */
export function fireFort({ fort, target, guns, factors }: FortLay, play: Play): Salvo {
  const { gun, position: from } = fort;
  const rangeYd = steppedYd(distance(from, target.position));
  const shells = guns * gun.shellsPerTurn;
  const basePct = fortHitPct(rangeYd, play.tables);
  const laid = { battery: 0, target: target.place, rangeYd, guns, shells, basePct, factors };
  return rollSalvo(fort, laid, landingOn({ gun, from, target, rangeYd }, play), play);
}

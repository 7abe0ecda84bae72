import { bearingDeg, turnDeg } from '../../plane.ts';
import type { Salvo } from '../replay.ts';
import { gunsBearing } from './arcs.ts';
import { rangeYd as apartYd, shellsLeft, type Battery, type Warship } from './battle.ts';
import { baseHitPct, buildFactors, lightFactors, shipFactors } from './chances.ts';
import { plumesOf, smokeFactors, type Plume } from './line-of-fire.ts';
import { isCaughtNapping, type Play } from './play.ts';
import { landingOn, rollSalvo, steppedYd } from './salvo.ts';
import { seenAtYd } from './sight.ts';
import { withFactors, type Factor, type SteamTables } from './tables.ts';
import { aimsOf, type Aim } from './targets.ts';

/** How a target lies from a ship, which is the same for all her guns. */
interface Sight {
  target: Warship;
  rangeYd: number;
  offBowDeg: number;
  factors: Factor[];
}

/** A battery laid on a target, before any die is thrown. */
export interface Lay {
  ship: Warship;
  battery: Battery;
  target: Warship;
  rangeYd: number;
  guns: number;
  factors: Factor[];
}

/** STM-6: shell is not thrown away at a hopeless range, least of all when it is running low. */
export function worthFiring(
  battery: Battery,
  chancePct: number,
  { gunnery }: SteamTables,
): boolean {
  const { underPct, whenLowUnderPct, lowShare } = gunnery.holdFire;
  const low = shellsLeft(battery) < battery.shellsCarried * lowShare;
  return shellsLeft(battery) > 0 && chancePct >= (low ? whenLowUnderPct : underPct);
}

function sightOn(ship: Warship, target: Warship, plumes: Plume[], { battle, tables }: Play): Sight {
  const trueYd = apartYd(ship, target);
  const seenYd = Math.min(trueYd, seenAtYd(target, battle, tables));
  const factors = shipFactors(ship, battle, tables);
  factors.push(...lightFactors(target, battle));
  factors.push(...smokeFactors(ship, target, plumes, battle, tables));
  if (trueYd > seenYd) factors.push('fading');
  if (ship.rangedOn !== target.place) factors.push('ranging');
  return {
    target,
    rangeYd: steppedYd(seenYd),
    offBowDeg: turnDeg(ship.courseDeg, bearingDeg(ship.position, target.position)),
    factors,
  };
}

function layOn(ship: Warship, battery: Battery, sight: Sight, tables: SteamTables): Lay | null {
  const { target, rangeYd, offBowDeg } = sight;
  if (rangeYd > battery.reachYd) return null;
  // STM-6: the crews of small quick-firers stay under cover in a long-range action.
  const sheltering = battery.factor === 'smallGun' && battery !== ship.batteries[0];
  if (sheltering && !target.smallCraft && rangeYd > tables.bracketYd) return null;
  const factors = buildFactors(ship, battery, target, tables);
  const chancePct = withFactors(baseHitPct(rangeYd, tables), factors, tables);
  if (!worthFiring(battery, chancePct, tables)) return null;
  const guns = gunsBearing(battery.guns, battery.wrecked, offBowDeg);
  if (guns === 0) return null;
  for (const factor of sight.factors) factors.push(factor);
  return { ship, battery, target, rangeYd, guns, factors };
}

function layShip({ ship, boat, targets }: Aim, plumes: Plume[], play: Play): Lay[] {
  const { tables } = play;
  const sights = new Map<Warship, Sight>();
  const lays: Lay[] = [];
  for (const battery of ship.batteries) {
    const wardsOff = boat && battery !== ship.batteries[0] && !battery.inTurrets;
    for (const target of wardsOff ? [boat, ...targets] : targets) {
      if (apartYd(ship, target) > battery.reachYd + tables.bracketYd) continue;
      const sight = sights.get(target) ?? sightOn(ship, target, plumes, play);
      sights.set(target, sight);
      const lay = layOn(ship, battery, sight, tables);
      if (!lay) continue;
      lays.push(lay);
      break;
    }
  }
  return lays;
}

/** STM-6: gunlayers cannot tell their own splashes from a consort's. */
export function confuseSplashes(lays: { ship: object; target: object; factors: Factor[] }[]): void {
  const firing = new Map<object, Set<object>>();
  for (const { ship, target } of lays)
    firing.set(target, (firing.get(target) ?? new Set()).add(ship));
  for (const { target, factors } of lays) {
    const ships = firing.get(target)?.size ?? 1;
    if (ships > 1) factors.push(ships > 2 ? 'swamped' : 'crowded');
  }
}

/** STM-1: every gun is laid before any shell lands, so a ship hit this turn still replies. */
export function layGuns(play: Play, spokenFor: Battery[] = []): Lay[] {
  const { battle, tables } = play;
  const plumes = plumesOf(battle, tables);
  let lays: Lay[] = [];
  for (const side of battle.sides.keys()) {
    if (isCaughtNapping(battle, side, tables)) continue;
    for (const aim of aimsOf(battle, side, tables)) lays.push(...layShip(aim, plumes, play));
  }
  if (spokenFor.length > 0) lays = lays.filter(({ battery }) => !spokenFor.includes(battery));
  confuseSplashes(lays);
  for (const ship of battle.ships) ship.rangedOn = null;
  for (const { ship, target } of lays) ship.rangedOn ??= target.place;
  return lays;
}

/** Takes a turn's shells from the magazines, and says how many they are. */
export function spendShell(ship: Warship, battery: Battery, guns: number, play: Play): number {
  const shells = Math.min(guns * battery.shellsPerTurn, shellsLeft(battery));
  battery.shellsFired += shells;
  if (battery === ship.batteries[0] && shellsLeft(battery) === 0) {
    play.incidents.push({ kind: 'shell-spent', ship: ship.place });
  }
  return shells;
}

export function fire(lay: Lay, play: Play): Salvo {
  const { ship, battery: gun, target, rangeYd, guns, factors } = lay;
  const battery = ship.batteries.indexOf(gun);
  const shells = spendShell(ship, gun, guns, play);
  const basePct = baseHitPct(rangeYd, play.tables);
  const laid = { battery, target: target.place, rangeYd, guns, shells, basePct, factors };
  const landing = landingOn({ gun, from: ship.position, target, rangeYd }, play);
  return rollSalvo(ship, laid, landing, play);
}

/** FRG-2: what a broadside bears on, and with how many dice. Nothing here rolls. */
import { MOST_DICE } from '../../dice/cup.ts';
import type { Modifier } from '../../dice/roll.ts';
import { totalOf } from '../../dice/throw.ts';
import { bearingDeg, between, round, turnDeg } from '../../plane.ts';
import { liesAcross } from '../sailing/hulls.ts';
import { crossingsOn, isInside } from '../shoreline.ts';
import { BANDS, enemyOf, fighting, isCrippled, isDismasted, isOnTable } from './battle.ts';
import { rangeCm, sideAt, standing } from './battle.ts';
import type { Band, Battle, Firer, PointOfAim, Ship, Site, Target } from './battle.ts';
import { isBattered } from './limits.ts';
import { broadsidesLeftIn } from './magazine.ts';
import type { Arc, Shot } from './parts.ts';
import type { Scene } from './play.ts';
import { crewModifier, faceNeeded, modifiersOf } from './rolling.ts';
import { specialRules } from './special-rules.ts';
import type { FrigateTables } from './tables.ts';

const ABEAM_DEG = 90;
const USUAL_FIRE = { target: null, onlyTarget: false, aim: 'hull', fireWithin: 'long' } as const;

export function bandAt(cm: number, { bands }: FrigateTables): Band | null {
  return BANDS.find((band) => cm <= bands[band].toCm) ?? null;
}

/** The guns of hers that bear on a target, if any do. */
export function arcOn({ tables }: Scene, firer: Firer, target: Target): Arc | null {
  const bearing = bearingDeg(firer.position, target.position);
  if (firer.kind === 'site') {
    const { battery } = firer;
    const bears = battery && Math.abs(turnDeg(battery.facingDeg, bearing)) <= battery.arcDeg / 2;
    return bears ? 'shore' : null;
  }
  const { arcDeg } = tables.gunnery;
  const offDeg = round(turnDeg(firer.courseDeg, bearing), 1);
  if (firer.rating.firesAhead) return Math.abs(offDeg) <= arcDeg ? 'bow' : null;
  if (Math.abs(Math.abs(offDeg) - ABEAM_DEG) > arcDeg) return null;
  return offDeg > 0 ? 'starboard' : 'port';
}

/** Banks mask nothing, nor does the ground that a battery itself stands on. */
function isLandBetween({ land, banks }: Battle, firer: Firer, target: Target): boolean {
  const shares = crossingsOn(land, firer.position, target.position);
  return shares.some((share, at) => {
    const next = shares[at + 1];
    if (next === undefined) return false;
    const middle = between(firer.position, target.position, (share + next) / 2);
    return isInside(land, middle) && !isInside(banks, middle);
  });
}

/** By land, or by the hull of any third ship. A battery fires over ships. */
export function isMasked({ battle }: Scene, firer: Firer, target: Target): boolean {
  const masks = (ship: Ship): boolean =>
    ship.place !== firer.place &&
    ship.place !== target.place &&
    isOnTable(ship) &&
    liesAcross(ship.rating, ship, firer.position, target.position);
  return (
    (firer.kind === 'ship' && battle.ships.some(masks)) || isLandBetween(battle, firer, target)
  );
}

export function rakeOn({ tables }: Scene, firer: Firer, target: Target, band: Band): Shot['rake'] {
  if (target.kind !== 'ship' || band === 'long') return null;
  const bearing = bearingDeg(target.position, firer.position);
  const offDeg = Math.abs(round(turnDeg(target.courseDeg, bearing), 1));
  if (offDeg <= tables.gunnery.rakeDeg) return 'bow';
  return 180 - offDeg <= tables.gunnery.rakeDeg ? 'stern' : null;
}

/** Every share of the dice is rounded up. */
function scale(reckoning: Modifier[], reason: string, times: number): void {
  const dice = totalOf(reckoning);
  const by = Math.min(MOST_DICE, Math.ceil(round(dice * times, 2))) - dice;
  if (by !== 0) reckoning.push({ reason, by });
}

function batteryDice({ battery, condition }: Site): number {
  if (!battery) return 0;
  return Math.ceil((battery.dice * Math.max(0, battery.guns - condition.gunsLost)) / battery.guns);
}

/** Her firepower at a range, step by step. */
export function firepowerOf(scene: Scene, firer: Firer, band: Band): Modifier[] {
  const { gunnery } = scene.tables;
  const reckoning = modifiersOf([
    ['Long guns', firer.kind === 'ship' ? firer.rating.longDice : batteryDice(firer)],
    firer.kind === 'ship' && band === 'close' && ['Carronades', firer.rating.carronadeDice],
  ]);
  if (firer.kind === 'ship') {
    if (isCrippled(firer)) scale(reckoning, 'Crippled', gunnery.crippledShare);
    else if (isBattered(firer)) scale(reckoning, 'Half her hull gone', gunnery.batteredShare);
  }
  for (const rule of specialRules()) {
    const reason = rule.halves?.(scene, firer);
    if (reason) scale(reckoning, reason, 1 / 2);
  }
  return reckoning;
}

/** Light guns make little of a frigate's timbers, or a greater ship's, and bring no critical hit. */
export function isTooLight(firer: Firer, target: Target): boolean {
  if (firer.kind !== 'ship' || target.kind !== 'ship' || !firer.rating.lightGuns) return false;
  return target.rating.rate === 'frigate' || target.rating.rate === 'ship of the line';
}

export function isBreeze({ wind }: Battle): boolean {
  return !wind.calm && wind.strength !== 'light';
}

export function isGunboat(piece: Firer | Target): boolean {
  return piece.kind === 'ship' && piece.rating.rate === 'gunboat';
}

function modifiersOn(scene: Scene, firer: Firer, target: Target, aim: PointOfAim): Modifier[] {
  const { battle, tables } = scene;
  const { gunnery } = tables;
  const afloat = firer.kind === 'ship';
  const atShip = target.kind === 'ship';
  return modifiersOf([
    afloat && crewModifier(firer.crew, gunnery.crew),
    afloat && firer.canvas === 'full' && ['Under full sail', gunnery.fullSail],
    afloat && battle.heavySea && ['A heavy sea', gunnery.heavySea],
    isBreeze(battle) && isGunboat(firer) && ['A gunboat in a breeze', gunnery.gunboatInBreeze],
    battle.light === 'dark' && ['Darkness', gunnery.dark],
    atShip && aim === 'rigging' && target.canvas === 'full' && ['At full sail', gunnery.atFullSail],
    isTooLight(firer, target) && ['Light guns: no critical hits', gunnery.lightGuns],
    isGunboat(target) && ['At a gunboat', gunnery.atGunboat],
    target.kind === 'site' && ['At the shore', gunnery.atShore],
  ]);
}

/** Her broadside at one target, or null if it cannot be fired. To try another place, pass a copy of her. */
export function layOn(scene: Scene, firer: Firer, target: Target, wanted: PointOfAim): Shot | null {
  const { battle, tables } = scene;
  const cm = round(rangeCm(firer, target), 1);
  const band =
    bandAt(cm, tables) ?? (specialRules().some((rule) => rule.reaches?.(target)) ? 'long' : null);
  if (band === null || cm > battle.sightCm) return null;
  const arc = arcOn(scene, firer, target);
  if (arc === null || isMasked(scene, firer, target)) return null;

  const reckoning = firepowerOf(scene, firer, band);
  const rake = rakeOn(scene, firer, target, band);
  if (rake === 'bow') scale(reckoning, 'Bow rake', tables.gunnery.bowRake);
  if (rake === 'stern') scale(reckoning, 'Stern rake', tables.gunnery.sternRake);
  const dice = totalOf(reckoning);
  if (dice === 0) return null;
  const aim = target.kind === 'ship' && !isDismasted(target) ? wanted : 'hull';
  const modifiers = modifiersOn(scene, firer, target, aim);
  const laid = { ship: firer.place, arc, target: target.place, aim, rangeCm: cm, band, rake };
  const shot: Shot = Object.assign(laid, { dice, reckoning, modifiers, hitsOn: 0 });
  for (const rule of specialRules()) rule.laid?.(scene, shot, target);
  shot.hitsOn = faceNeeded(tables.bands[band].hitsOn, shot.modifiers);
  return shot;
}

/** All that a side may fire at. */
export function targetsFor(scene: Scene, side: number): Target[] {
  const { battle } = scene;
  const enemy = enemyOf(side);
  const boats = specialRules().flatMap((rule) => rule.boats?.(scene) ?? []);
  return [
    ...fighting(battle, enemy),
    ...standing(battle, enemy).filter(({ hitsToDestroy }) => hitsToDestroy > 0),
    ...boats.filter((boat) => boat.side === enemy),
  ];
}

/** Unless she is ordered to, she spares boats, and any soft target that she has not come to destroy. */
function isFairGame(target: Target): boolean {
  return target.kind === 'site' ? target.battery !== null || target.marked : target.kind === 'ship';
}

/** What her orders have her fire from where she lies: one broadside at most from each side. */
export function shotsOf(scene: Scene, firer: Firer): Shot[] {
  const { target, onlyTarget, aim, fireWithin } = firer.orders ?? USUAL_FIRE;
  if (fireWithin === 'hold' || sideAt(scene.battle, firer.side).surprised) return [];
  if (firer.kind === 'ship' && firer.loadingTurns) return [];
  const orderOf = (each: Target): number => (each.place === target ? -1 : rangeCm(firer, each));
  const marks = targetsFor(scene, firer.side)
    .filter((each) => each.place === target || (!onlyTarget && isFairGame(each)))
    .sort((a, b) => orderOf(a) - orderOf(b));
  const shots: Shot[] = [];
  for (const mark of marks) {
    const shot = layOn(scene, firer, mark, aim);
    if (!shot) continue;
    // GPT-7: a boat is fired on only by name, and then at any range.
    if (mark.kind !== 'boat' && BANDS.indexOf(shot.band) > BANDS.indexOf(fireWithin)) continue;
    if (!shots.some(({ arc }) => arc === shot.arc)) shots.push(shot);
  }
  return shots.slice(0, broadsidesLeftIn(firer));
}

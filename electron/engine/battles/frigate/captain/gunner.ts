/** What a captain expects of a broadside, and the orders that he gives to his guns and boarders. */
import { totalOf } from '../../../dice/throw.ts';
import { BANDS, crewOf, isDismasted, rangeCm } from '../battle.ts';
import type { Band, Firer, Ship } from '../battle.ts';
import { arcOn, bandAt, firepowerOf, rakeOn } from '../laying.ts';
import { broadsidesLeftIn } from '../magazine.ts';
import type { Scene } from '../play.ts';
import { isTrader } from '../../../ships/sail.ts';
import { faceNeeded, SIDES } from '../rolling.ts';
import { JUDGEMENT } from './tables.ts';

/** The hits to be expected of one broadside at each range. */
export interface Metal {
  steady: Record<Band, number>;
  underFullSail: Record<Band, number>;
}

function chanceOn(hitsOn: number, by: number): number {
  return (SIDES + 1 - faceNeeded(hitsOn - by, [])) / SIDES;
}

export function metalOf(scene: Scene, firer: Firer): Metal {
  const { bands, gunnery } = scene.tables;
  const crew = firer.kind === 'ship' ? gunnery.crew[firer.crew] : 0;
  const diceAt = (band: Band): number =>
    broadsidesLeftIn(firer) > 0 ? totalOf(firepowerOf(scene, firer, band)) : 0;
  const [closeDice, longDice] = [diceAt('close'), diceAt('long')];
  const hitsWith = (by: number): Record<Band, number> => ({
    close: closeDice * chanceOn(bands.close.hitsOn, by),
    medium: longDice * chanceOn(bands.medium.hitsOn, by),
    long: longDice * chanceOn(bands.long.hitsOn, by),
  });
  return { steady: hitsWith(crew), underFullSail: hitsWith(crew + gunnery.fullSail) };
}

/** From where they lie, if nothing is between them. */
export function hitsOn(scene: Scene, firer: Firer, metal: Metal, target: Firer): number {
  const cm = rangeCm(firer, target);
  if (cm > scene.tables.bands.long.toCm || cm > scene.battle.sightCm) return 0;
  const band = bandAt(cm, scene.tables);
  if (band === null || arcOn(scene, firer, target) === null) return 0;
  const isPressed = firer.kind === 'ship' && firer.canvas === 'full';
  const hits = (isPressed ? metal.underFullSail : metal.steady)[band];
  const rake = rakeOn(scene, firer, target, band);
  if (rake === null) return hits;
  return hits * (rake === 'bow' ? scene.tables.gunnery.bowRake : scene.tables.gunnery.sternRake);
}

/** He closes, unless his guns have much the better of it farther off. */
export function bandFor({ battle, tables }: Scene, ours: Metal, theirs: Metal): Band {
  const shareAt = (band: Band): number => ours.steady[band] / (theirs.steady[band] || Infinity);
  const isInSight = tables.bands.close.toCm < battle.sightCm;
  const outranges = theirs.steady.close > 0 && theirs.steady.medium === 0 && ours.steady.medium > 0;
  const isBetter = shareAt('medium') > shareAt('close') * JUDGEMENT.fight.standsOffAt;
  return isInSight && (outranges || isBetter) ? 'medium' : 'close';
}

/** The middle of the outer half of a band. */
export function rangeIn({ battle, tables: { bands } }: Scene, band: Band): number {
  const inner = BANDS[BANDS.indexOf(band) - 1];
  const fromCm = inner ? bands[inner].toCm : 0;
  return fromCm + (Math.min(battle.sightCm, bands[band].toCm) - fromCm) * 0.75;
}

export function isMerchantman({ combatant }: Ship): boolean {
  return isTrader(combatant.shipClass);
}

/** The hits that her people would make on deck, for each that they took. */
export function oddsOnDeck({ tables: { boarding } }: Scene, ship: Ship, enemy: Ship): number {
  const strengthOf = (each: Ship): number =>
    crewOf(each) * chanceOn(boarding.hitsOn, boarding.crew[each.crew]);
  return strengthOf(ship) / Math.max(strengthOf(enemy), Number.EPSILON);
}

/** It pays when he has much the stronger crew, and the guns would not do the work more surely. */
export function wouldBoard(scene: Scene, ship: Ship, enemy: Firer, gunOdds: number): boolean {
  if (enemy.kind !== 'ship' || isDismasted(ship)) return false;
  const odds = oddsOnDeck(scene, ship, enemy);
  return odds >= JUDGEMENT.fight.boardsAtOdds && (odds >= gunOdds || isMerchantman(enemy));
}

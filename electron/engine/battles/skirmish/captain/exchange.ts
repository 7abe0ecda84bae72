/** What is to be given and taken along one stretch of a move, if the enemy goes on as he is. */
import { RADIANS_PER_DEGREE } from '../../../plane.ts';
import type { Piece } from '../battle.ts';
import { headingOf } from '../deck.ts';
import type { Scene } from '../play.ts';
import type { Guess } from './guess.ts';
import type { Seen } from './lookout.ts';
import { pointsAt, type Tier } from './metal.ts';
import type { Stretch } from './moves.ts';
import { JUDGEMENT } from './tables.ts';

/** The arithmetic's own error differs to port and to starboard, and must decide nothing. */
const HAIR_CM = 1e-6;

/** Where the target is from the firer, east and south, as a stretch begins and ends. */
export interface Passing {
  x0: number;
  y0: number;
  x1: number;
  y1: number;
  firer: Piece;
  firerDeg: number;
  target: Piece;
  targetDeg: number;
  /** How far either may be from where she is reckoned to be. */
  doubtCm: number;
}

export interface Broadside {
  worth: number;
  rangeCm: number;
}

/** One ship's guns on another. It is placed afresh for each stretch, since a search tries a great many. */
export function passingOf(firer: Piece, target: Piece): Passing {
  return {
    x0: NaN,
    y0: NaN,
    x1: NaN,
    y1: NaN,
    firer,
    firerDeg: 0,
    target,
    targetDeg: 0,
    doubtCm: NaN,
  };
}

/** Places `own` on the stretch, whether she is the firer or the target, and the other by the guess. */
export function placeOn(
  passing: Passing,
  own: Piece,
  stretch: Stretch,
  guess: Guess,
  turn: number,
): void {
  const { from, to, begins, ends } = stretch;
  const { drift } = guess;
  const { doubtCm, doubtShare } = JUDGEMENT.helm;
  const fires = passing.firer === own;
  const { position } = fires ? passing.target : passing.firer;
  const sign = fires ? 1 : -1;
  passing.x0 = sign * (position.x + drift.x * (turn + begins) - from.x);
  passing.y0 = sign * (position.y + drift.y * (turn + begins) - from.y);
  passing.x1 = sign * (position.x + drift.x * (turn + ends) - to.x);
  passing.y1 = sign * (position.y + drift.y * (turn + ends) - to.y);
  passing.firerDeg = fires ? stretch.courseDeg : guess.courseDeg;
  passing.targetDeg = fires ? guess.courseDeg : stretch.courseDeg;
  passing.doubtCm = doubtCm + doubtShare * guess.driftCm * (turn + ends);
}

/** The two are no nearer than this, though they may well be farther apart. */
export function leastOffCm({ x0, y0, x1, y1, firer, target }: Passing): number {
  const centresCm = Math.sqrt(Math.min(x0 * x0 + y0 * y0, x1 * x1 + y1 * y1));
  return centresCm - (firer.lengthCm + target.lengthCm) / 2;
}

/** SKM-5, SKM-6: points count for more in a small section, and in one that is already hurt. */
function worthOf(
  { tables }: Scene,
  passing: Passing,
  points: number,
  x: number,
  y: number,
): number {
  const { target, targetDeg } = passing;
  if (target.kind !== 'ship') return points / target.points;
  const heading = headingOf(targetDeg);
  const along = x * heading.x + y * heading.y;
  const isRake = Math.abs(along) >= Math.cos(tables.gunnery.rakeDeg * RADIANS_PER_DEGREE);
  const side = y * heading.x - x * heading.y > 0 ? 'port' : 'starboard';
  const section = isRake ? (along > 0 ? 'stern' : 'bow') : side;
  const share = points / Math.max(1, target.points[section] - target.damage[section] * (2 / 3));
  // There is no sinking her twice, but more makes it surer.
  return share <= 1 ? share : 1.5 - 1 / (2 * share);
}

/** SKM-7: guns that fire only along their line. Null if none of them will bear. */
export function broadsideOf(scene: Scene, tier: Tier, passing: Passing): Broadside | null {
  const { x0, y0, x1, y1, target } = passing;
  const { x, y } = headingOf(passing.firerDeg + tier.deg);
  const out0 = x0 * x + y0 * y;
  const out1 = x1 * x + y1 * y;
  if (out0 <= 0 && out1 <= 0) return null;
  const heading = headingOf(passing.targetDeg);
  const keelCm = (target.lengthCm - target.beamCm) / 2;
  const wideCm = Math.abs(heading.x * y - heading.y * x) * keelCm + target.beamCm / 2;
  const aside0 = x0 * y - y0 * x;
  const aside1 = x1 * y - y1 * x;
  const spanCm = tier.spanCm + passing.doubtCm;
  const coveredCm =
    Math.min(spanCm, Math.max(aside0, aside1) + wideCm) -
    Math.max(-spanCm, Math.min(aside0, aside1) - wideCm);
  if (coveredCm <= HAIR_CM) return null;
  // If she bears throughout, or draws neither ahead nor astern, he fires when she is nearest.
  const bearsThroughout =
    Math.max(Math.abs(aside0), Math.abs(aside1)) <= wideCm + HAIR_CM ||
    Math.abs(aside0 - aside1) < HAIR_CM;
  const share = Math.min(1, Math.max(0, aside0 / (aside0 - aside1)));
  const outCm = bearsThroughout ? Math.min(out0, out1) : out0 + (out1 - out0) * share;
  if (outCm <= HAIR_CM) return null;
  const deepCm = Math.abs(heading.x * x + heading.y * y) * keelCm + target.beamCm / 2;
  const rangeCm = Math.max(0, outCm - deepCm - tier.outCm - HAIR_CM);
  const points = (pointsAt(scene, tier, rangeCm) * coveredCm) / (2 * spanCm);
  return points === 0 ? null : { worth: worthOf(scene, passing, points, x, y), rangeCm };
}

/** Guns that can be brought to bear wherever she is, as the stretch ends: within its arc, for a battery. */
export function trainedWorth(scene: Scene, tier: Tier, passing: Passing): number {
  const { x1, y1, firer, target } = passing;
  const apartCm = Math.sqrt(x1 * x1 + y1 * y1) || 1;
  const points = pointsAt(scene, tier, apartCm - (firer.lengthCm + target.beamCm) / 2);
  if (points === 0) return 0;
  const x = x1 / apartCm;
  const y = y1 / apartCm;
  if (firer.kind === 'site') {
    const facing = headingOf(firer.courseDeg);
    const halfArc = ((firer.battery?.arcDeg ?? 0) / 2) * RADIANS_PER_DEGREE;
    if (x * facing.x + y * facing.y < Math.cos(halfArc)) return 0;
  }
  return worthOf(scene, passing, points, x, y);
}

/** The harm that one enemy may do her in one turn. `passing` is from his side. */
export function threatOf(scene: Scene, foe: Seen, passing: Passing, turn: number): number {
  const { piece, pace } = foe;
  const isRowed = piece.kind === 'ship' && pace.oarsCm > 0 && (piece.rowed || pace.sailCm === 0);
  const trainsShare = piece.kind === 'site' ? 1 : isRowed ? pace.pivotDeg / 180 : 0;
  let laid = 0;
  let trained = 0;
  for (const tier of foe.metal) {
    const loaded = tier.loaded[turn] ?? 1;
    if (loaded === 0) continue;
    if (trainsShare < 1) laid += loaded * (broadsideOf(scene, tier, passing)?.worth ?? 0);
    if (trainsShare > 0) trained = Math.max(trained, loaded * trainedWorth(scene, tier, passing));
  }
  return laid * (1 - trainsShare) + trained * trainsShare;
}

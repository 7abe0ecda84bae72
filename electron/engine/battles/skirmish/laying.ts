/** SKM-5, SKM-7: where each gun's line falls through a move, and the moment at which it fires. */
import { bearingDeg, distance, RADIANS_PER_DEGREE, round, roundPoint } from '../../plane.ts';
import type { Point } from '../../plane.ts';
import { holderOf, isBoarded, isInPlay, isStanding, pieceAt, piecesOf } from './battle.ts';
import type { Gun, GunOrders, Piece, Pose } from './battle.ts';
import { headingOf, onDeck, poseAt, roundedUp, runTo, spotOn } from './deck.ts';
import { cellAt, pointsShareOf, reachCm, shotFor } from './ordnance.ts';
import type { GunProspect, Line, Shot, Track } from './parts.ts';
import { mayMeet, type Tracks } from './passages.ts';
import type { Scene } from './play.ts';
import { isMaskedByLand } from './shore.ts';
import { STEPS } from './terms.ts';

/** SKM-7: clockwise from the bow. */
export const MOUNT_DEG = { bow: 0, starboard: 90, stern: 180, port: 270 };
const HAIR = 1e-9;

interface Near {
  piece: Piece;
  track: Track;
  /** This gun may fire on it. Otherwise it is only in the way. */
  isMark: boolean;
}

/** Left to itself, a gun spares a ship that is sinking, or on which its own side's boarders fight. */
function isMarkFor({ battle }: Scene, firer: Piece, piece: Piece, target: number | null): boolean {
  if (!isInPlay(piece) || holderOf(piece) === holderOf(firer)) return false;
  if (piece.kind === 'boat' && piece.survivors) return false;
  if (target !== null) return piece.place === target;
  return piece.kind !== 'ship' || (piece.sinksIn === null && !isBoarded(battle, piece));
}

function nearTo(
  scene: Scene,
  firer: Piece,
  tracks: Tracks,
  cm: number,
  target: number | null,
): Near[] {
  const its = tracks[firer.place];
  const near: Near[] = [];
  for (const piece of piecesOf(scene.battle)) {
    const track = tracks[piece.place];
    if (!its || !track || piece === firer || !mayMeet(firer, its, piece, track, cm)) continue;
    const isMark = isMarkFor(scene, firer, piece, target);
    if (isMark || piece.kind === 'ship') near.push({ piece, track, isMark });
  }
  return near;
}

/** The way that a gun which can be trained points at a target, or null if that is outside its arc. */
function trainedOn({ position }: Pose, from: Point, firer: Piece): Point | null {
  const offCm = distance(from, position) || 1;
  const way = { x: (position.x - from.x) / offCm, y: (position.y - from.y) / offCm };
  if (firer.kind !== 'site') return way;
  const facing = headingOf(firer.courseDeg);
  const halfArc = ((firer.battery?.arcDeg ?? 0) / 2) * RADIANS_PER_DEGREE;
  return way.x * facing.x + way.y * facing.y >= Math.cos(halfArc) - HAIR ? way : null;
}

/** SKM-5: only a ship or a battery rakes, and only a ship is raked. */
function rakeOf({ tables }: Scene, firer: Piece, pose: Pose, way: Point): Line['rake'] {
  if (firer.kind === 'boat') return null;
  const heading = headingOf(pose.courseDeg);
  const along = way.x * heading.x + way.y * heading.y;
  if (Math.abs(along) < Math.cos(tables.gunnery.rakeDeg * RADIANS_PER_DEGREE) - HAIR) return null;
  return along > 0 ? 'stern' : 'bow';
}

/** Another ship lies across the line, short of its mark. */
function isMasked(
  near: Near[],
  mark: Piece,
  step: number,
  from: Point,
  way: Point,
  runCm: number,
): boolean {
  return near.some(
    ({ piece, track }) =>
      piece !== mark &&
      piece.kind === 'ship' &&
      runTo(piece, poseAt(track, step), from, way) < runCm,
  );
}

/** Every step at which the gun's line crosses a target within reach, with no ship or land between. */
export function linesOf(
  scene: Scene,
  firer: Piece,
  gun: Gun,
  tracks: Tracks,
  orders: GunOrders = gun.orders,
): Line[] {
  const { battle, tables } = scene;
  const shot = shotFor(tables, gun.type, orders.shot);
  const mostCm = Math.min(battle.sightCm, reachCm(tables, gun.type, shot));
  const near = nearTo(scene, firer, tracks, mostCm, orders.target);
  const its = tracks[firer.place];
  const lines: Line[] = [];
  if (!its || !near.some(({ isMark }) => isMark)) return lines;
  const { mount } = gun;
  const mountDeg = mount === 'rail' || mount === 'shore' ? null : MOUNT_DEG[mount];
  for (let step = 0; step <= STEPS; step++) {
    const pose = poseAt(its, step);
    const from = onDeck(pose, gun);
    const fixed = mountDeg === null ? null : headingOf(pose.courseDeg + mountDeg);
    let best: Line | null = null;
    for (const { piece, track, isMark } of near) {
      if (!isMark) continue;
      const there = poseAt(track, step);
      const way = fixed ?? trainedOn(there, from, firer);
      if (!way) continue;
      const runCm = runTo(piece, there, from, way);
      if (runCm === Infinity) continue;
      const rangeCm = roundedUp(runCm);
      if (rangeCm > mostCm || (best && best.rangeCm <= rangeCm)) continue;
      const cell = cellAt(tables, gun.type, shot, rangeCm);
      if (!cell || isMasked(near, piece, step, from, way, runCm)) continue;
      const to = { x: from.x + way.x * runCm, y: from.y + way.y * runCm };
      const isOverLand = firer.kind === 'site' || piece.kind === 'site';
      if (!isOverLand && isMaskedByLand(battle, from, to)) continue;
      const rake = piece.kind === 'ship' ? rakeOf(scene, firer, there, way) : null;
      const hull = rake ?? (spotOn(there, from).starboardCm < 0 ? 'port' : 'starboard');
      const section = piece.kind !== 'ship' ? 'hull' : orders.aim === 'hull' ? hull : 'rigging';
      const share = shot === 'chain' && section !== 'rigging' ? tables.gunnery.chainAtHull : 1;
      best = {
        step,
        target: piece.place,
        from: roundPoint(from),
        to: roundPoint(runCm >= 1 ? to : { x: from.x + way.x, y: from.y + way.y }),
        rangeCm,
        chancePct: cell.pct,
        points: Math.floor(cell.points * share * pointsShareOf(scene, firer, gun.type, piece)),
        section,
        rake,
      };
    }
    if (best) lines.push(best);
  }
  return lines;
}

/** SKM-7: the template of case or grape, and every figure under it but those on the gun's own deck. */
function templateOf(
  { battle, tables }: Scene,
  shot: Shot,
  { type }: Gun,
  tracks: Tracks,
): Pick<Shot, 'template' | 'under'> {
  if (shot.shot !== 'case' && shot.shot !== 'grape') return {};
  const { from, to, step } = shot;
  const lengthCm = reachCm(tables, type, shot.shot);
  const { widthCm } = tables.templates[shot.shot];
  const line = { position: from, courseDeg: round(bearingDeg(from, to)) % 360 };
  const under: NonNullable<Shot['under']> = [];
  for (const figure of battle.figures) {
    if (figure.on === shot.ship || !isStanding(figure)) continue;
    const track = figure.on === null ? undefined : tracks[figure.on];
    const at = track ? onDeck(poseAt(track, step), figure) : figure.water?.position;
    if (!at) continue;
    const { foreCm, starboardCm } = spotOn(line, at);
    if (foreCm > lengthCm || Math.abs(starboardCm) > (foreCm * widthCm) / lengthCm / 2) continue;
    const cell = cellAt(tables, type, shot.shot, Math.min(lengthCm, roundedUp(distance(from, at))));
    if (cell) under.push({ figure: figure.index, chancePct: cell.pct, points: cell.points });
  }
  return { template: { kind: 'cone', from, bearingDeg: line.courseDeg, lengthCm, widthCm }, under };
}

/** The best chance first; then a rake, the shorter range, and the earlier moment. */
function byChance(a: Line, b: Line): number {
  const rakes = Number(b.rake !== null) - Number(a.rake !== null);
  return b.chancePct - a.chancePct || rakes || a.rangeCm - b.rangeCm || a.step - b.step;
}

function whyUnready(gun: Gun, hands: number): GunProspect['silent'] {
  if (gun.wrecked) return 'wrecked';
  if (gun.spent) return 'spent';
  if (gun.loading > 0) return 'loading';
  if (hands === 0) return 'unmanned';
  return gun.orders.when === 'hold' ? 'held' : null;
}

export function isReady(gun: Gun, hands: number): boolean {
  return whyUnready(gun, hands) === null;
}

/**
 * What a gun's orders make of its lines. Left to choose its own target and moment, it does not fire
 * with a friend under its template.
 */
export function lay(
  scene: Scene,
  firer: Piece,
  gun: Gun,
  { tracks, lines, hands }: { tracks: Tracks; lines: Line[]; hands: number },
): Pick<GunProspect, 'shot' | 'silent'> {
  const unready = whyUnready(gun, hands);
  if (unready) return { shot: null, silent: unready };
  const { when, leastPct, aim, target } = gun.orders;
  const isTimed = typeof when === 'number';
  const open = lines.filter((line) => (isTimed ? line.step === when : line.chancePct >= leastPct));
  if (open.length === 0) {
    return { shot: null, silent: isTimed || lines.length === 0 ? 'no line' : 'poor chance' };
  }
  const kind = shotFor(scene.tables, gun.type, gun.orders.shot);
  const side = holderOf(firer);
  for (const line of when === 'best' ? open.sort(byChance) : open) {
    const at = pieceAt(scene.battle, line.target).kind === 'ship' ? aim : 'hull';
    const shot: Shot = {
      ship: firer.place,
      gun: firer.guns.indexOf(gun),
      shot: kind,
      aim: at,
      ...line,
    };
    Object.assign(shot, templateOf(scene, shot, gun, tracks));
    const hasFriends = shot.under?.some(
      ({ figure }) => scene.battle.figures[figure]?.side === side,
    );
    if (!hasFriends || isTimed || target !== null) return { shot, silent: null };
  }
  return { shot: null, silent: 'friends' };
}

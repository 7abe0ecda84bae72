/** A turn's fire as it is drawn, in centimetres. */
import type { Fired, Point, Replay, SmallShot, TablePose } from '../../../../electron/api/types.ts';
import { scatter } from '../../plan/fire.ts';
import { HANGS_TURNS, type Puff } from '../../sailing/gunnery/smoke.ts';
import { bearingOf, toward } from '../../shapes.ts';
import { turnAt } from '../../timeline.ts';
import { pieceOf, STEPS, turnOf } from '../record.ts';
import { carried, poseAtStep } from './table-top.ts';

export interface Discharge {
  shot: Fired | SmallShot;
  /** In turns. */
  age: number;
}

export const FLASH_TURNS = 0.2;
const DRIFT_CM = 14;
const MOST_PUFFS = 150;
/** The puffs of one gun, out from its muzzle: how far, and how large. */
const PUFFS_CM: [out: number, radius: number][] = [
  [4, 2.6],
  [8.5, 4],
];

export function isGun(shot: Fired | SmallShot): shot is Fired {
  return 'gun' in shot;
}

/** Of one turn, as many as have been fired by this time. */
export function dischargesIn(replay: Replay, turn: number, time: number): Discharge[] {
  if (turn < 1) return [];
  const { shots, smallArms } = turnOf(turnAt(replay, turn));
  return [...shots, ...smallArms]
    .map((shot) => ({ shot, age: time - (turn - 1 + shot.step / STEPS) }))
    .filter(({ age }) => age >= 0);
}

export function smokeAt(replay: Replay, time: number): Puff[] {
  const latest = Math.ceil(time);
  const { wind } = turnOf(turnAt(replay, latest));
  return [latest - 1, latest]
    .flatMap((turn) => dischargesIn(replay, turn, time))
    .flatMap(({ shot, age }) => {
      const { from, to, ship, roll } = shot;
      const size = isGun(shot) ? 1 : 0.3;
      return PUFFS_CM.slice(0, isGun(shot) ? 2 : 1).map(([outCm, radiusCm], puff) => {
        const chance = scatter(roll.total + ship, puff);
        const blown = toward(from, bearingOf(from, to) + 9 * chance, size * outCm * (1 + age / 2));
        return {
          ...toward(blown, wind.fromDeg + 180 + 14 * chance, wind.calm ? 0 : DRIFT_CM * age),
          radius: size * radiusCm * (1 + 0.15 * chance + 0.8 * age),
          density: 0.9 * Math.max(0, 1 - age / HANGS_TURNS) ** 2,
        };
      });
    })
    .slice(-MOST_PUFFS);
}

/** A miss falls short or goes over. Only that it missed has a meaning. */
export function splashOf(replay: Replay, { from, to, target, roll, rake, rangeCm }: Fired): Point {
  const { lengthCm = 0, beamCm = 0 } = pieceOf(replay, target) ?? {};
  const chance = scatter(roll.total, 0);
  const overCm =
    chance < 0 && rangeCm > 15
      ? 7 * chance - 3
      : (rake ? lengthCm : beamCm) + 4 + 9 * Math.abs(chance);
  return toward(to, bearingOf(from, to), overCm);
}

/** Where a hit is now, since the mark goes with the ship. */
export function markOf(
  replay: Replay,
  turn: number,
  shot: Fired,
  now: TablePose | undefined,
): Point {
  const track = turnOf(turnAt(replay, turn)).tracks.find(({ ship }) => ship === shot.target);
  return track && now ? carried(shot.to, poseAtStep(track, shot.step), now) : shot.to;
}

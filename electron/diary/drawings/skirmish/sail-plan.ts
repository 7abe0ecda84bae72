/** What a skirmish adds to the plan of a battle. */
import type { Replay } from '../../../engine/battles/replay.ts';
import type { Minute } from '../../../engine/clock.ts';
import type { Point } from '../../../engine/plane.ts';
import type { PlanFix, PlanShip, SailPlan } from '../types.ts';

/** Every so many steps of a move are enough to draw a boat's track. */
const STEPS_TO_A_FIX = 5;

/** Undefined under other rules. */
export function skirmishPlanOf(replay: Replay): SailPlan | undefined {
  const head = replay.under?.skirmish;
  if (!head) return undefined;
  const records = replay.turns.flatMap(({ under }) => under?.skirmish ?? []);
  const firstFire = records.findIndex(({ shots }) => shots.length > 0);
  const blowing = records.find(({ wind }) => !wind.calm)?.wind;
  return {
    yardsPerCm: head.yardsPerCm,
    turnMin: replay.turnMin,
    firstFire: firstFire < 0 ? null : replay.began + firstFire * replay.turnMin,
    windsFromDeg: blowing ? [blowing.fromDeg] : [],
    beganCalm: records[0]?.wind.calm ?? false,
    frame: [],
    flats: [],
    places: [],
    pilotsTrack: [],
    groundings: [],
  };
}

/** The last time that she was lost or retaken. */
export function endOf(
  { turns, began, turnMin }: Replay,
  place: number,
): { fate: string; at: Minute } | null {
  const ends = turns.flatMap(({ under }, turn) =>
    (under?.skirmish?.events ?? []).flatMap((event) => {
      if ((event.kind !== 'lost' && event.kind !== 'retaken') || event.ship !== place) return [];
      return { fate: event.kind === 'lost' ? event.how : event.kind, at: began + turn * turnMin };
    }),
  );
  return ends.at(-1) ?? null;
}

/** The boats that went away to fight. `origin` is in the replay's yards. */
export function boatsOf(replay: Replay, side: number, origin: Point): PlanShip[] {
  const { began, turnMin, turns, under } = replay;
  const { boats = [], yardsPerCm = 1 } = under?.skirmish ?? {};
  return boats.flatMap(({ place, name, side: hers, lengthCm }, nth): PlanShip[] => {
    const states = turns.map((turn) => turn.under?.skirmish?.boats[nth]);
    const fixes = turns.flatMap((turn, number) => {
      const { poses = [] } = turn.under?.skirmish?.tracks.find(({ ship }) => ship === place) ?? {};
      if (states[number]?.survivors) return [];
      return poses.flatMap(({ position, courseDeg }, step): PlanFix[] => {
        const left = poses.length > 1 ? 1 - step / (poses.length - 1) : 0;
        const [x, y] = [position.x * yardsPerCm - origin.x, position.y * yardsPerCm - origin.y];
        const at = began + (number - left) * turnMin;
        return step % STEPS_TO_A_FIX === 0 && left < 1 ? [{ x, y, courseDeg, at }] : [];
      });
    });
    if (fixes.length < 2) return [];
    const fate = states.at(-1)?.state === 'sunk' ? 'sunk' : null;
    const lengthYd = lengthCm * yardsPerCm;
    return [
      { name, named: true, own: hers === side, passages: [fixes], fate, lengthYd, boat: true },
    ];
  });
}

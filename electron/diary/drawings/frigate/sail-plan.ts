/** What a frigate action adds to the plan of a battle. */
import type { SpotCm } from '../../../engine/battles/frigate/inshore/terms.ts';
import type { Replay } from '../../../engine/battles/replay.ts';
import type { Point } from '../../../engine/plane.ts';
import type { SailPlan } from '../types.ts';

/** `origin` is in the replay's yards. Undefined under other rules. */
export function sailPlanOf(replay: Replay, origin: Point): SailPlan | undefined {
  const head = replay.under?.frigate;
  if (!head) return undefined;
  const { yardsPerCm, inshore } = head;
  const pointOf = ([x, y]: SpotCm): Point => ({
    x: x * yardsPerCm - origin.x,
    y: y * yardsPerCm - origin.y,
  });
  const records = replay.turns.flatMap(({ under }) => under?.frigate ?? []);
  const waters = inshore?.terms.waters;
  const firstFire = records.findIndex(({ volleys }) => volleys.length > 0);
  const groundings = replay.turns.flatMap(({ under, moves }) =>
    (under?.frigate?.events ?? []).flatMap((event) => {
      const move = event.kind === 'grounded' && moves.find(({ ship }) => ship === event.ship);
      const fix = move && move.fixes.at(-1);
      return fix ? [{ x: fix[0] - origin.x, y: fix[1] - origin.y }] : [];
    }),
  );
  return {
    yardsPerCm,
    turnMin: replay.turnMin,
    firstFire: firstFire < 0 ? null : replay.began + firstFire * replay.turnMin,
    windsFromDeg: records
      .flatMap(({ wind }) => (wind.calm ? [] : [wind.fromDeg]))
      .filter((fromDeg, index, all) => fromDeg !== all[index - 1]),
    ...(records[0]?.wind.calm && { beganCalm: true }),
    frame: waters?.frame.map(pointOf) ?? [],
    flats: (waters?.flats ?? []).map((ring) => ring.map(pointOf)),
    places: (waters?.places ?? []).map(({ name, kind, at }) => ({ name, kind, ...pointOf(at) })),
    pilotsTrack: records.flatMap((record) =>
      (record.inshore?.track ?? []).map(({ spots }) => spots.map(pointOf)),
    ),
    groundings,
  };
}

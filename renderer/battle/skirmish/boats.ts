import type {
  Fix,
  Incident,
  Replay,
  ReplayDamage,
  ReplayMove,
  ReplayTurn,
  SkirmishBoat,
} from '../../../electron/api/types.ts';
import type { ReplayBoat } from '../timeline.ts';
import { headOf, turnOf } from './record.ts';

function listed({ name, side, lengthCm }: SkirmishBoat, yardsPerCm: number): ReplayBoat {
  return {
    boat: true,
    name,
    side,
    className: '',
    type: 'gunboat',
    lengthYd: lengthCm * yardsPerCm,
    size: 0,
    armour: { vitals: 0, upperworks: 0 },
    batteries: [],
  };
}

/** The replay with its boats among its ships. */
export function withBoats(replay: Replay): Replay {
  const { boats, yardsPerCm } = headOf(replay);
  const widened = (turn: ReplayTurn): ReplayTurn => {
    const { tracks, events, boats: states } = turnOf(turn);
    const rowed = boats.flatMap(({ place }, boat): ReplayMove[] => {
      const state = states[boat];
      // A boat that gets away from a wreck as the turn ends has no track in it.
      const lying = state?.state === 'away' ? [state] : [];
      const poses = tracks.find(({ ship }) => ship === place)?.poses ?? lying;
      const fixes = poses
        .slice(poses.length > 1 ? 1 : 0)
        .map(({ position: { x, y }, courseDeg }): Fix => [
          x * yardsPerCm,
          y * yardsPerCm,
          courseDeg,
        ]);
      return fixes.length > 0 ? [{ ship: place, speedKn: 0, fixes }] : [];
    });
    const sunk = events.flatMap((event): Incident[] =>
      event.kind === 'boat-sunk' ? [{ kind: 'sunk', ship: event.ship }] : [],
    );
    const damage = boats.map(({ place, points }, boat): ReplayDamage => ({
      ship: place,
      hullPct: Math.min(100, (100 * (states[boat]?.damage ?? 0)) / points),
      enginesPct: 0,
      wrecked: [],
      casualties: 0,
    }));
    return {
      ...turn,
      damage: [...turn.damage, ...damage],
      moves: [...turn.moves, ...rowed],
      incidents: [...turn.incidents, ...sunk],
    };
  };
  return {
    ...replay,
    ships: [...replay.ships, ...boats.map((boat) => listed(boat, yardsPerCm))],
    turns: replay.turns.map(widened),
  };
}

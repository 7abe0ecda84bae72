/** One captain's problem, laid out by hand. Unless a test says otherwise every die is high, so nothing hits. */
import type { Battle } from '../../../../../electron/engine/battles/skirmish/battle.ts';
import type { SkirmishTurn } from '../../../../../electron/engine/battles/skirmish/parts.ts';
import { distance } from '../../../../../electron/engine/plane.ts';
import type { Setting } from '../../contacts.ts';
import { gun, hands, play, skirmish, tableOf, type Placed } from '../table.ts';

export const BROADSIDES = [-0.4, 0.4].flatMap((along) => [
  gun('port', '6-pounder', along),
  gun('starboard', '6-pounder', along),
]);
export const BRIG: Placed = { guns: BROADSIDES, crew: hands(10) };
/** She has no guns, and too many people to be boarded. */
export const MARK: Placed = { crew: hands(30) };
export const LAUNCH = { name: 'launch', oars: 5, seats: 8 };

export function wind(fromDeg: number, force = 4): Setting {
  return { wind: { fromDeg, force } };
}

/** Blue is left to its captains, and Red lies still unless it is given orders. */
export function trial(blue: Placed[], red: Placed[], setting: Setting = {}): Battle {
  const battle = tableOf(blue, red, setting);
  battle.turn = 1;
  battle.terms.settledCalm = true;
  battle.lull.rangeCm = distance(battle.ships[0]!.position, battle.ships.at(-1)!.position);
  skirmish.handOver(battle, 0, 'captains');
  return battle;
}

export function playUntil(
  battle: Battle,
  isDone: (turn: SkirmishTurn) => boolean,
  mostTurns: number,
  faces: Record<string, number> = {},
): SkirmishTurn[] {
  const turns: SkirmishTurn[] = [];
  while (turns.length < mostTurns) {
    const turn = play(battle, faces);
    turns.push(turn);
    if (isDone(turn)) break;
  }
  return turns;
}

export const never = () => false;
export const fires = ({ shots }: SkirmishTurn) => shots.some(({ ship }) => ship === 0);
export const happens = (kind: string) => (turn: SkirmishTurn) =>
  turn.events.some((event) => event.kind === kind);

export function shotsBy(turns: SkirmishTurn[], place: number) {
  return turns.flatMap(({ shots }) => shots.filter(({ ship }) => ship === place));
}

export function apartCm({ ships }: Battle, one: number, other: number): number {
  return distance(ships[one]!.position, ships[other]!.position);
}

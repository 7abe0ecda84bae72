/** The skirmish rules' parts of a replay. Ships, batteries and boats are all *pieces*, named by their places. */
import type {
  FigureShown,
  FigureState,
  Fired,
  GunLine,
  GunState,
  Replay,
  ReplayTurn,
  SkirmishBoat,
  SkirmishHead,
  SkirmishShip,
  SkirmishSite,
  SkirmishState,
  SkirmishTurn,
} from '../../../electron/api/types.ts';
import type { Breeze } from '../sailing/wind/wind.ts';
import { turnAt } from '../timeline.ts';

/** A move is played in so many moments. */
export const STEPS = 20;

export type Piece = SkirmishShip | SkirmishSite | (SkirmishBoat & { kind: 'boat' });
export type ShipState = Extract<SkirmishState, { kind: 'ship' }>;
export type PieceState = SkirmishState | (SkirmishTurn['boats'][number] & { kind: 'boat' });

/** A figure as a turn leaves him. */
export interface Man extends FigureShown, FigureState {
  figure: number;
}

export function headOf({ under }: Replay): SkirmishHead {
  if (!under?.skirmish) throw new Error('This battle was not fought under the skirmish rules.');
  return under.skirmish;
}

export function turnOf({ under }: ReplayTurn): SkirmishTurn {
  if (!under?.skirmish) throw new Error('This turn was not played under the skirmish rules.');
  return under.skirmish;
}

export function pieceOf(replay: Replay, place: number): Piece | undefined {
  const boat = headOf(replay).boats.find((each) => each.place === place);
  return boat ? { ...boat, kind: 'boat' } : replay.ships[place]?.under?.skirmish;
}

export function stateAt(replay: Replay, place: number, turn: number): PieceState | undefined {
  const boat = headOf(replay).boats.findIndex((each) => each.place === place);
  const afloat = turnOf(turnAt(replay, turn)).boats[boat];
  if (afloat) return { ...afloat, kind: 'boat' };
  const isHers = ({ ship }: { ship: number }): boolean => ship === place;
  const last = replay.turns.findLast((each, at) => at <= turn && each.damage.some(isHers));
  return last?.damage.find(isHers)?.under?.skirmish;
}

export function shipStateAt(replay: Replay, place: number, turn: number): ShipState | undefined {
  const state = stateAt(replay, place, turn);
  return state?.kind === 'ship' ? state : undefined;
}

export function menAt(replay: Replay, turn: number): Man[] {
  const { figures } = turnOf(turnAt(replay, turn));
  return headOf(replay).figures.flatMap((shown, figure) => {
    const state = figures[figure];
    return state ? { ...shown, ...state, figure } : [];
  });
}

export function isAble({ health, prisoner }: FigureState): boolean {
  return (health === 'fit' || health === 'wounded') && !prisoner;
}

export function isLoaded({ loading, wrecked }: GunState): boolean {
  return loading === 0 && !wrecked;
}

/** While the ships move, it is the wind that they sail in. Between turns, it is that of the next. */
export function breezeAt(replay: Replay, time: number): Breeze {
  const { wind, nextWind } = turnOf(turnAt(replay, Math.ceil(time)));
  return Number.isInteger(time) ? nextWind : wind;
}

export function shotsTo({ turns }: Replay, turn: number): Fired[] {
  return turns.slice(0, turn + 1).flatMap((each) => turnOf(each).shots);
}

export function hitsIn(shots: readonly { hit: boolean }[]): number {
  return shots.filter(({ hit }) => hit).length;
}

/** The side that has a piece as a turn ends. A prize is her captor's. */
export function holderAt(replay: Replay, place: number, turn: number): number {
  const boat = headOf(replay).boats.find((each) => each.place === place);
  const side = (boat ?? replay.ships[place])?.side ?? 0;
  return shipStateAt(replay, place, turn)?.lost === 'taken' ? 1 - side : side;
}

/** The shots of one side's guns in a turn. */
export function shotsBy(replay: Replay, side: number, turn: number): Fired[] {
  const { shots } = turnOf(turnAt(replay, turn));
  return shots.filter(({ ship }) => holderAt(replay, ship, turn - 1) === side);
}

/** SKM-5: only a rake can hit her bow or her stern. */
export function rakes({ section }: GunLine): boolean {
  return section === 'bow' || section === 'stern';
}

/** Most of their weight rakes, and not just a volley gun's. */
export function areRaking(lines: readonly GunLine[]): boolean {
  const weightOf = (some: readonly GunLine[]): number =>
    some.reduce((total, { points }) => total + points, 0);
  return lines.some(rakes) && 2 * weightOf(lines.filter(rakes)) >= weightOf(lines);
}

/** What is kept from turn to turn to tell a battle. It grows with the ships, and not with the turns. */
import type { Point } from '../../plane.ts';
import type { ReplayHead, ReplayTurn } from '../replay.ts';
import type { Act, Actor, Deed } from './deeds.ts';

/** How often each is noted of one ship, and of one side. Any other is once and four times. */
const MOST: Partial<Record<Act['kind'], [ship: number, side: number]>> = {
  'opened fire': [1, 1],
  raked: [3, 6],
  broadside: [1, 2],
  'close action': [1, 1],
  'singled out': [1, 2],
  mast: [2, 5],
  grounded: [2, 8],
  refloated: [2, 8],
  boarded: [4, 6],
  repulsed: [4, 6],
  lost: [1, 8],
  silenced: [1, 8],
  'saved by pilot': [1, 1],
  'low on powder': [1, 1],
  officer: [1, 2],
  leak: [1, 2],
  fell: [2, 4],
  swept: [1, 2],
  'gun lost': [1, 2],
  'picked up': [1, 1],
  'fired on boats': [1, 2],
  'sank boat': [2, 3],

  holed: [1, 8],
};
const USUALLY: [ship: number, side: number] = [1, 4];

/** One turn's page of it. Ships and sites are named by their places. */
export abstract class DeedBook {
  readonly deeds: Deed[] = [];

  constructor(
    readonly head: ReplayHead,
    readonly turn: ReplayTurn,
    /** How often each kind of thing has been noted, of each ship and side. */
    readonly counts: Record<string, number>,
    /** Null in a calm. */
    readonly windFromDeg: number | null,
  ) {}

  sideOf(place: number): number {
    return this.head.ships[place]?.side ?? 0;
  }

  sideId(side: number): string {
    return this.head.sides[side]?.side ?? '';
  }

  actor(place: number): Actor {
    const { name = '', shore } = this.head.ships[place] ?? {};
    return { side: this.sideId(this.sideOf(place)), name, ...(shore && { ashore: true }) };
  }

  abstract isFighting(place: number): boolean;

  /** In yards, as the turn ends. */
  spotOf(place: number): Point | null {
    const fix = this.turn.moves.find(({ ship }) => ship === place)?.fixes.at(-1);
    return fix ? { x: fix[0], y: fix[1] } : null;
  }

  /** A side's ships whose colours fly. */
  fighting(side: number): { place: number; at: Point }[] {
    return this.turn.moves.flatMap(({ ship: place }) => {
      const at = this.spotOf(place);
      return at && this.sideOf(place) === side && this.isFighting(place) ? [{ place, at }] : [];
    });
  }

  timesNoted(kind: Act['kind'], place: number): number {
    return this.counts[`${kind} ${place}`] ?? 0;
  }

  /** Counts it, unless it has come so many times already. */
  admits(key: string, most: number): boolean {
    const count = this.counts[key] ?? 0;
    if (count < most) this.counts[key] = count + 1;
    return count < most;
  }

  /** Says whether there was room for it. */
  note(place: number, act: Act): boolean {
    const [forShip, forSide] = MOST[act.kind] ?? USUALLY;
    if (this.timesNoted(act.kind, place) >= forShip) return false;
    if (!this.admits(`${act.kind} side ${this.sideOf(place)}`, forSide)) return false;
    this.admits(`${act.kind} ${place}`, forShip);
    this.deeds.push({ who: this.actor(place), ...act });
    return true;
  }
}

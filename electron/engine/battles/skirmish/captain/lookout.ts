/** What one side's captains can see of the table. It holds none of the enemy's orders. */
import type { Point } from '../../../plane.ts';
import { handsOn, holderOf, isInPlay, isOnTable, piecesOf } from '../battle.ts';
import type { Piece, Ship } from '../battle.ts';
import { headingOf } from '../deck.ts';
import { reckonedCm } from '../passages.ts';
import type { Quarterdeck } from '../play.ts';
import type { Guess } from './guess.ts';
import { gunshotCm, metalOf, strengthOf, weightOf, type Tier } from './metal.ts';
import { paceOf, type Pace } from './reckoning.ts';

/** A ship or a battery, and how it is expected to go on. */
export interface Seen<Kind extends Piece = Piece> extends Guess {
  piece: Kind;
  metal: Tier[];
  weight: number;
  gunshotCm: number;
  /** Of its people, on their own deck. */
  strength: number;
  pace: Pace;
}

export interface Lookout extends Quarterdeck {
  /** Every ship on the table, by her place. A friend's is corrected once she has her orders. */
  ships: Seen<Ship>[];
  /** The enemy's ships and batteries that can still fight. */
  foes: Seen[];
  /** The places of those that friends have chosen, once for each. */
  chosen: number[];
  /** The stations round them that gunboats have taken. */
  stations: Set<string>;
}

function seen<Kind extends Piece>(deck: Quarterdeck, piece: Kind): Seen<Kind> {
  const hands = handsOn(deck.battle, piece);
  const metal = isInPlay(piece) ? metalOf(deck, piece, hands.length) : [];
  const driftCm = reckonedCm(deck, piece);
  const { x, y } = headingOf(piece.courseDeg);
  return {
    piece,
    courseDeg: piece.courseDeg,
    drift: { x: x * driftCm, y: y * driftCm },
    driftCm,
    metal,
    weight: weightOf(deck, metal),
    gunshotCm: gunshotCm(deck, metal),
    strength: strengthOf(deck, piece, hands),
    pace: paceOf(deck, piece),
  };
}

export function lookoutOf(deck: Quarterdeck): Lookout {
  const { battle, tables, side } = deck;
  const all: Seen[] = [];
  for (const piece of piecesOf(battle)) {
    if (piece.kind !== 'boat' && isOnTable(piece)) all.push(seen(deck, piece));
  }
  return {
    battle,
    tables,
    side,
    ships: all.filter((each): each is Seen<Ship> => each.piece.kind === 'ship'),
    foes: all.filter(({ piece }) => isInPlay(piece) && holderOf(piece) !== side),
    chosen: [],
    stations: new Set(),
  };
}

export function placeAfter({ piece: { position }, drift }: Seen, turns: number): Point {
  return { x: position.x + drift.x * turns, y: position.y + drift.y * turns };
}

/** A ship under her own colours, and not sinking. */
export function isSound(each: Seen): each is Seen<Ship> {
  return each.piece.kind === 'ship' && each.piece.lost === null && each.piece.sinksIn === null;
}

export function isManOfWar(each: Seen): each is Seen<Ship> {
  return isSound(each) && !each.piece.trader;
}

export function friendsOf({ ships, side }: Lookout): Seen<Ship>[] {
  return ships.filter((each) => each.piece.side === side && isSound(each));
}

/** An opening under sail is read from the resolver, which has the last word on every berth. */
import type { Contact } from '../engine/battles/contact.ts';
import type { SpotCm, Waters } from '../engine/battles/frigate/inshore/terms.ts';
import { YARDS_PER_CM } from '../engine/battles/frigate/terms.ts';
import type { Spot } from '../engine/battles/replay.ts';
import { RESOLVERS } from '../engine/battles/resolvers.ts';
import { distance, round } from '../engine/plane.ts';
import type { Opening, OpeningSide } from './opening.ts';

/** A map of shoal water, in yards. */
export interface Shoals {
  frame: Spot[];
  reefs: Spot[][];
  flats: Spot[][];
  fairway: Spot[];
}

function inYards([x, y]: SpotCm): Spot {
  return [round(x * YARDS_PER_CM), round(y * YARDS_PER_CM)];
}

function mapOf({ frame, land, reefs, flats = [], fairway }: Waters): Partial<Opening> {
  const drawn = (rings: SpotCm[][]): Spot[][] => rings.map((ring) => ring.map(inYards));
  return {
    land: drawn(land),
    shoals: {
      frame: frame.map(inYards),
      reefs: drawn(reefs),
      flats: drawn(flats),
      fairway: fairway.map(inYards),
    },
  };
}

export function underSail(contact: Contact, plain: Opening): Opening {
  const { head, opening } =
    RESOLVERS[contact.under?.skirmish ? 'skirmish' : 'frigate'].open(contact);
  const skirmish = head.under?.skirmish;
  const pieces = head.ships.map((piece, place) => {
    const [x = 0, y = 0, courseDeg = 0] =
      opening.moves.find(({ ship }) => ship === place)?.fixes.at(-1) ?? [];
    return { ...piece, x, y, at: [x, y] satisfies Spot, courseDeg };
  });
  const afloat = [0, 1].map((side) => pieces.filter((each) => each.side === side && !each.shore));
  const sides = plain.sides.map((side, place): OpeningSide => {
    const ships = side.ships.map((ship, inLine) => {
      const { at, courseDeg, lengthYd } = afloat[place]?.[inLine] ?? ship;
      return { ...ship, at, courseDeg, ...(skirmish && lengthYd && { lengthYd }) };
    });
    const sites = pieces
      .filter((each) => each.side === place && each.shore)
      .map(({ name, at }) => ({ name, at, guns: 'Shore battery' }));
    return { ...side, ships, sites, courseDeg: ships[0]?.courseDeg ?? side.courseDeg };
  });
  const [first = [], second = []] = afloat;
  const gaps = first.flatMap((one) => second.map((other) => distance(one, other)));
  const waters = contact.under?.frigate?.inshore?.waters;
  return {
    ...plain,
    sides,
    rangeYd: round(Math.min(...gaps), -1),
    yardsPerCm: skirmish?.yardsPerCm ?? YARDS_PER_CM,
    ...(waters && mapOf(waters)),
  };
}

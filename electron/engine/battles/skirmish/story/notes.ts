/** All that the story of a skirmish remembers between turns. */
export interface Notes {
  turn: number;
  /** How often each kind of thing has been noted, and each man's tally of each feat. */
  counts: Record<string, number>;
  /** The place of each boat's own ship. A boat may be hoisted into another. */
  owners: number[];
  /** By the place of a ship with boarders on her deck, the ship that they came from. */
  boardedFrom: Record<number, number>;
  /** By place, the turn of each grounding that has been noted and has not ended. */
  agroundSince: Record<number, number>;
}

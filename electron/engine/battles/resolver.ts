import { keyedDice, type Dice } from '../dice/dice.ts';
import type { ShipClass } from '../ships/ship-class.ts';
import type { Contact, Ending, Outcome } from './contact.ts';
import type { Business } from './frigate/rivals/shapes.ts';
import type { GameValue } from './game-value.ts';
import type { Happening } from './highlights.ts';
import type { Lookouts } from './lookouts.ts';
import type { BattleOrder, Panel } from './panel.ts';
import type { Replay, ReplayHead, ReplayRescue, ReplayTurn } from './replay.ts';
import type { Under } from './under.ts';

/** What a set of rules makes of a campaign's contact, for the player to read before he chooses it. */
export interface Offer {
  scales: { id: string; title: string }[];
  /** The contact with its terms. With no scale, it has the one that suits the ships. */
  terms(contact: Contact, scale?: string): Contact;
  /** In a few short sentences: how it would be played, and what would be left out. */
  caveats(contact: Contact): string[];
  /** Why these rules cannot take such ships, in a sentence that names none of them. Null if they can. */
  unfit?(contact: Contact): string | null;
  /** They are to be recommended over their age's usual rules. */
  madeFor?(contact: Contact): boolean;
}

/**
 * For rules under which several people share a side, and keep secrets from each other. A page
 * asks as one `seat`, or as none.
 */
export interface Seats<Battle> {
  /** It refuses whatever cannot be done now. */
  transact(battle: Battle, business: Business): void;
  /** What may be sent of a battle that is not over. The rolls in them are the same objects. */
  turnsFor(battle: Battle, turns: ReplayTurn[], seat: number | undefined): ReplayTurn[];
  panelFor(battle: Battle, panel: Panel, seat: number | undefined): Panel;
  /** The ships whose captains' papers he may read. */
  shipsOf(battle: Battle, seat: number | undefined): number[];
}

/**
 * HND-1, HND-2: one set of battle rules. Its `Battle` is plain JSON and holds no history, and is
 * changed in place. Sides are named by their places in the contact.
 */
export interface Resolver<Battle> {
  title: string;
  /** What these rules derive from a class, with whatever the player has put in its place. */
  gameValues(shipClass: ShipClass): GameValue[];
  /** Every unit begins under its captain. */
  open(contact: Contact): { battle: Battle; head: ReplayHead; opening: ReplayTurn };
  /** It changes nothing, rolls nothing, and shows nothing that is hidden from the side. */
  panel(battle: Battle, side: number): Panel;
  /** The order is one that the panel offers. It stands until it is changed. */
  give(battle: Battle, side: number, order: BattleOrder): void;
  /** Gives the player the side and its first unit, or hands every unit to its captain. */
  handOver(battle: Battle, side: number, to: 'player' | 'captains'): void;
  /**
   * Plays one turn, or the rest of one. It may stop part-way for a side that a player has, and the
   * turn is then `paused`. The next call gives that same turn, whole.
   */
  play(battle: Battle, dice: Dice): ReplayTurn;
  /** What a commander would want to stop for, in the turn just played. It is a few short sentences. */
  news(battle: Battle, turn: ReplayTurn, side: number): string | null;
  /** The places of the enemy ships that the side could see in one turn of a replay. */
  sighted(head: ReplayHead, turn: ReplayTurn, lookouts: Lookouts, side: number): number[];
  /** Every ship is in sight and known by name, whatever the light. */
  openTable?: true;
  /**
   * For rules whose story is not in their salvoes: all that a report should tell of one turn, in
   * order. `notes` is theirs to write in, and is kept from turn to turn.
   */
  highlights?(head: ReplayHead, turn: ReplayTurn, notes: Under<'notes'>): Happening[];
  offer?: Offer;
  seats?: Seats<Battle>;
  /** Null while the battle goes on. */
  ending(battle: Battle): Ending | null;
  close(battle: Battle, ending: Ending, dice: Dice): { outcome: Outcome; rescues: ReplayRescue[] };
}

export interface Fought {
  outcome: Outcome;
  replay: Replay;
}

/** Fights a contact to its end, with the program commanding both sides. */
export function fightOut<Battle>(resolver: Resolver<Battle>, contact: Contact, dice: Dice): Fought {
  const { battle, head, opening } = resolver.open(contact);
  const turns = [opening];
  let ending = resolver.ending(battle);
  while (ending === null) {
    turns.push(resolver.play(battle, dice));
    ending = resolver.ending(battle);
  }
  const { outcome, rescues } = resolver.close(battle, ending, dice);
  return { outcome, replay: { ...head, turns, rescues, ending } };
}

/** Each run's dice hang on its number alone. */
export function outcomeOfRunBy(
  resolver: Resolver<unknown>,
  contact: Contact,
  seed: string,
  run: number,
): Outcome {
  return fightOut(resolver, contact, keyedDice(`${seed}/${run}`)).outcome;
}

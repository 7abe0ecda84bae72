import type { Asks } from '../engine/campaign/asks.ts';
import type { Command } from '../engine/campaign/commands.ts';
import type { Entry } from '../engine/campaign/entry.ts';
import type { BattleRecord, CampaignEvent } from '../engine/campaign/events.ts';
import type { Answers } from '../engine/campaign/questions.ts';
import type { Campaign } from '../engine/campaign/state.ts';

/** What the player did in a step. */
export interface Move {
  /** Null for the beginning. */
  command: Command | null;
  answers: Answers;
  /** It is undone and redone together with its parent, as the later watches of one run are. */
  joins: boolean;
  /** The dice that he had chosen to throw himself, if any. */
  asks?: Asks;
  /** With `asks`: so many more steps of the same run may follow, once its dice are in. */
  more?: number;
  /** The step was played again by overruling a roll, which brought so many of its answers. */
  overruled?: { from: Place; answered: number };
}

/** Where the player stood, on a line of play that he may since have left. */
export interface Place {
  tipId: number;
  depth: number;
  pending: PendingStep | null;
}

/** A move, and all that came of it. */
export interface PlayedStep extends Move {
  state: Campaign;
  events: CampaignEvent[];
  entries: Entry[];
  battles: BattleRecord[];
}

/** A step that waits for an answer. */
export interface PendingStep extends Move {
  command: Command;
  /** Tells whether the rules have changed since the question was put. */
  fingerprint: string;
}

/** Both ends are included, and either may be left open. */
export interface Turns {
  fromTurn?: number;
  toTurn?: number;
}

export function boundsOf({ fromTurn, toTurn }: Turns): [from: number, to: number] {
  return [fromTurn ?? Number.MIN_SAFE_INTEGER, toTurn ?? Number.MAX_SAFE_INTEGER];
}

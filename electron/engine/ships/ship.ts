import type { Minute } from '../clock.ts';

/** What battles do to a ship, in terms that every resolver shares. It stays with her (HND-1). */
export interface Condition {
  /** The share of her hull's endurance that is gone. At 1 she sinks. */
  hullDamage: number;
  /** The share of her speed that is gone. Under sail, it is the share of her rigging. */
  engineDamage: number;
  /** For each of her class's batteries, in order. */
  gunsLost: number[];
  roundsFired: number[];
  torpedoesFired: number;
  casualties: number;
  /** NSH-6: only a dock can mend it. */
  bottomTorn: boolean;
  /** Under sail: how many of her masts have gone by the board. */
  mastsLost?: number;
  /** Under sail: her rudder is shot away. */
  rudderLost?: boolean;
}

/** FOR-5. */
export interface Captain {
  /** Without his rank, which goes with the ship. */
  name: string;
  /** Keys of the table of traits. */
  traits: string[];
}

export interface Ship {
  id: string;
  name: string;
  classId: string;
  coalT: number;
  /** STO-1: the days of her stores that have been eaten. With none, her hold is full. */
  storesUsedDays?: number | undefined;
  /** WND-4: how long her crew has pulled at full stroke, less what it has rested. */
  oarHours?: number | undefined;
  condition: Condition;
  /** NSH-8: a battle left her aground, and this tide floats her. */
  agroundUntil?: Minute;
  /** TRD-4: the country whose colours she wears, if she was taken from another. */
  flag?: string;
  captain?: Captain | undefined;
  /** FOR-5: her crew's skill, out of 100. With none, it is what a ship starts the war with. */
  skill?: number;
  /** FOR-3: hours under way since her last refit. Hard steaming counts for more. */
  steamedHours?: number;
  /** FOR-4: the part of her damage that her own people have still to patch. */
  patchable?: { hull: number; engines: number };
  /** FOR-4: she has been kept out of dock by order, until her next operation is over or she is hurt again. */
  keptFromDock?: true;
  /** FOR-3: the coal that a collier has given out of her cargo. */
  cargoSpentT?: number;
  /** FOR-3: tugs have her in tow. */
  underTow?: true;
}

import { Cup } from '../../dice/cup.ts';
import type { Dice } from '../../dice/dice.ts';
import type { Roll } from '../../dice/roll.ts';
import type { Incident } from '../incidents.ts';
import { holderOf, sideAt, type Battle, type Piece } from './battle.ts';
import type { Occurrence, Phase, SkirmishTurn } from './parts.ts';
import type { SkirmishTables } from './tables.ts';

/** All that a rule needs in order to look, and not to roll. */
export interface Scene {
  battle: Battle;
  tables: SkirmishTables;
}

/** One side's view of the battle, from which it gives its orders. */
export interface Quarterdeck extends Scene {
  side: number;
}

/** One turn while it is being played. Each phase adds to its record. */
export interface Play extends Scene {
  dice: Dice;
  phase: Phase;
  /** Only what every set of rules tells: losses, nightfall and a side's turning away. */
  incidents: Incident[];
  record: SkirmishTurn;
}

/**
 * The dice of one ship, battery or boat in this turn, or with null those of both sides. `part` sets
 * them apart from its others, and `about` heads the prompt for a player's own dice.
 */
export function cupFor(play: Play, whose: Piece | null, part: string, about: string): Cup {
  const { battle, dice } = play;
  const cup = new Cup(dice, `${battle.key}/${battle.turn}/${whose?.id ?? 'all'}/${part}`);
  if (!dice.hand) return cup;
  const shipId = whose?.kind === 'boat' ? battle.ships[whose.ship]?.id : whose?.id;
  const owner = whose && { side: sideAt(battle, holderOf(whose)).side, ...(shipId && { shipId }) };
  return cup.claim({ kind: 'skirmish', about, side: null, seenBy: null, ...owner });
}

export function tell({ record, phase }: Play, occurrence: Occurrence, rolls: Roll[] = []): void {
  record.events.push({ phase, ...occurrence, ...(rolls.length > 0 && { rolls }) });
}

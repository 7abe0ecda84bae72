import type { Command } from '../../engine/campaign/commands.ts';
import type { DiceQuestion } from '../../engine/campaign/questions.ts';
import type { RollKind } from '../../engine/dice/kinds.ts';
import type { Throw } from '../../engine/dice/throw.ts';

/** A throw without its keys, which name hidden things. */
export interface ShownThrow extends Omit<Throw, 'keys' | 'after'> {
  count: number;
  /** It is called for only if the die of an earlier throw, by its place, shows one of these faces. */
  after: { place: number; faces: number[] } | null;
}

export interface DicePrompt {
  kind: RollKind;
  about: string;
  /** Only an umpire is asked for such dice. */
  secret: boolean;
  throws: ShownThrow[];
  /** What the step is, for "the rest of this watch". */
  span: 'watch' | 'turn' | 'order';
  battleId: string | null;
}

export function shownThrows(throws: readonly Throw[]): ShownThrow[] {
  const places = new Map(throws.map(({ keys }, place) => [keys[0], place]));
  return throws.map(({ keys, after, ...shown }) => ({
    ...shown,
    count: keys.length,
    after: after ? { place: places.get(after.key) ?? 0, faces: after.faces } : null,
  }));
}

export function promptOf({ claim, secret, throws }: DiceQuestion, command: Command): DicePrompt {
  const battleId = command.kind === 'battle turn' ? command.battleId : null;
  const offTable = command.kind === 'advance' ? 'watch' : 'order';
  return {
    kind: claim.kind,
    about: claim.about,
    secret: secret || claim.seenBy?.length === 0,
    throws: shownThrows(throws),
    span: battleId === null ? offTable : 'turn',
    battleId,
  };
}

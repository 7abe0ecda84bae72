import { z } from 'zod';
import { isBattleKind, ROLL_KINDS } from '../dice/kinds.ts';
import type { Claim } from '../dice/throw.ts';
import type { Command } from './commands.ts';
import type { Campaign, Force } from './state.ts';

const MOST_ID_CHARACTERS = 400;
const MOST_FORCES = 2_000;

const byKind = z.partialRecord(z.enum(ROLL_KINDS), z.boolean());
const id = z.string().max(MOST_ID_CHARACTERS);

/** Which dice the player throws himself. Whatever it leaves out, Dogger rolls. */
export const asksSchema = z.object({
  kinds: byKind,
  /** The forces that differ from `kinds`. */
  forces: z.array(z.object({ id, kinds: byKind })).max(MOST_FORCES),
  /** In battle, the enemy's salvoes and torpedoes too. */
  enemy: z.boolean(),
  /** It counts only while he is the umpire. */
  secrets: z.boolean(),
  /** A battle whose remaining dice he has left to Dogger. */
  waivedBattleId: id.nullable(),
});
export type Asks = z.infer<typeof asksSchema>;

export const NO_ASKS: Asks = {
  kinds: {},
  forces: [],
  enemy: false,
  secrets: false,
  waivedBattleId: null,
};

export function asksAnything({ kinds, forces, enemy }: Asks): boolean {
  const choices = [kinds, ...forces.map((force) => force.kinds)];
  return enemy || choices.some((each) => Object.values(each).includes(true));
}

/** For dice that the log of the force's side will show. */
export function claimOf(
  { id, side, name }: Pick<Force, 'id' | 'side' | 'name'>,
  kind: Claim['kind'],
  about = name,
): Claim {
  return { kind, about, side, forceId: id, seenBy: [side] };
}

/** The same, for dice that are no one force's. */
export function sideClaimOf(side: string, kind: Claim['kind'], about: string): Claim {
  return { kind, about, side, seenBy: [side] };
}

const UNCLAIMED: Claim = { kind: 'campaign', about: 'Behind the screen', side: null, seenBy: [] };

export function orUnclaimed(claim: Claim | null): Claim {
  return claim ?? UNCLAIMED;
}

/** In the battle room a side is one force, and goes by the side's ID. */
function forceIdOf({ forces }: Campaign, { forceId, shipId, side }: Claim): string | null {
  if (shipId === undefined) return forceId ?? null;
  return forces.find(({ ships }) => ships.some((ship) => ship.id === shipId))?.id ?? side;
}

/** A battle's dice are asked for only while it is fought turn by turn, in front of the player. */
export function isAsked(
  asks: Asks,
  { state, command }: { state: Campaign; command: Command },
  claim: Claim,
  secret: boolean,
): boolean {
  const { kind, side, seenBy } = claim;
  const isOnTable = command.kind === 'battle turn' && command.battleId !== asks.waivedBattleId;
  if (command.kind === 'delegate' || (isBattleKind(kind) && !isOnTable)) return false;
  if (state.role.umpire) {
    if ((secret || seenBy?.length === 0) && !asks.secrets) return false;
  } else {
    if (secret || seenBy?.includes(state.player) === false) return false;
    if (side !== null && side !== state.player) return isBattleKind(kind) && asks.enemy;
  }
  const forceId = forceIdOf(state, claim);
  return (
    asks.forces.find((force) => force.id === forceId)?.kinds[kind] ?? asks.kinds[kind] ?? false
  );
}

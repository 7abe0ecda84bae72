import type { Replay, RollAddress, Source } from '../../electron/api/types.ts';

const SOURCES: Record<Source, string> = {
  typed: 'your throw',
  'partly typed': 'partly your throw',
  overruled: 'overruled',
  'rolled again': 'rolled again',
};

/** Null for Dogger's own dice. */
export function sourceInWords({ source, was }: { source?: Source; was?: number[] }): string | null {
  if (!source) return null;
  return was ? `${SOURCES[source]}, was ${was.join(', ')}` : SOURCES[source];
}

/** In the order in which they are stored, which is how the host counts them too. */
function rollsWithin(part: unknown): object[] {
  if (typeof part !== 'object' || part === null) return [];
  return 'rule' in part && 'sides' in part ? [part] : Object.values(part).flatMap(rollsWithin);
}

export function addressIn(battleId: string, replay: Replay | null, roll: object): RollAddress {
  return { battleId, place: rollsWithin([replay?.turns, replay?.rescues]).indexOf(roll) };
}

import type { RoomBattle } from '../../electron/api/types.ts';
import { call } from '../client.ts';

export const PLACES = [0, 1] as const;
export type Place = (typeof PLACES)[number];

/** Makes a new file for a battle, and gives its ID. `like` is a file whose tables it takes. */
export async function beginBattle(
  battle: RoomBattle,
  side: Place,
  seed = '',
  like?: string,
): Promise<string> {
  return (await call('beginBattle', { battle, side, seed, like })).id;
}

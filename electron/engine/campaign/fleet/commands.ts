import { z } from 'zod';
import { nameSchema } from '../../ships/particulars.ts';

/** Well above the largest fleet, and the longest queue. */
const MOST_SHIPS = 1000;

const forceId = z.string();
const shipId = z.string();
const shipIds = z.array(shipId).max(MOST_SHIPS);

export const fleetCommands = [
  z.object({ kind: z.literal('transfer'), forceId, shipIds, intoId: forceId }),
  /** Detaches ships under a name of their own. */
  z.object({ kind: z.literal('form force'), forceId, shipIds, name: nameSchema('A force') }),
  z.object({ kind: z.literal('flagship'), forceId, shipId }),
  z.object({ kind: z.literal('rename force'), forceId, name: nameSchema('A force') }),
  z.object({ kind: z.literal('rename ship'), shipId, name: nameSchema('A ship') }),
  z.object({ kind: z.literal('rename captain'), shipId, name: nameSchema('A captain') }),
  /** With no port, each ship goes to the yard that will be quickest. */
  z.object({ kind: z.literal('dock'), forceId, shipIds, port: z.string().nullable() }),
  z.object({ kind: z.literal('undock'), shipId }),
  /** Counted from 0, at the head of her port's queue. */
  z.object({ kind: z.literal('dock queue'), shipId, place: z.int().min(0).max(MOST_SHIPS) }),
  /** A force on its way to a dock, or back from one, stays a force of its own. */
  z.object({ kind: z.literal('belay errand'), forceId }),
  z.object({ kind: z.literal('send help'), forceId, helpedId: forceId }),
  /** Brings on at once the reinforcements that this ship comes with. */
  z.object({ kind: z.literal('call forward'), shipId }),
] as const;

export type FleetCommand = z.infer<(typeof fleetCommands)[number]>;

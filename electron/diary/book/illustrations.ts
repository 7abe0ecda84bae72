import type { BattleRecord } from '../../engine/campaign/events.ts';
import { DAY } from '../../engine/clock.ts';
import type { TrackChart } from '../drawings/types.ts';
import type { BookRequest } from './book.ts';
import type { DayLog } from './fold.ts';
import type { Leaf, ToldLeaf } from './leaves.ts';

/** Where the battles are to be had. A record is asked for only when its day is read. */
export interface Gallery {
  battle: (battleId: string) => BattleRecord | null;
}

/** Sets a day's chart and its battle reports among its paragraphs. */
export function illustrate(
  day: number,
  _log: DayLog,
  paragraphs: ToldLeaf[],
  _request: BookRequest,
): { sailed: TrackChart; leaves: Leaf[] } {
  return {
    sailed: { from: day * DAY, to: (day + 1) * DAY, legs: [], marks: [] },
    leaves: paragraphs,
  };
}

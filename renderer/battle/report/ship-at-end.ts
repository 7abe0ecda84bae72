import type { Replay } from '../../../electron/api/types.ts';
import type { Standing } from '../standings.ts';
import type { Career } from '../timeline.ts';

export interface ShipAtEnd {
  replay: Replay;
  career: Career;
  standing: Standing | undefined;
  /** With those who were lost with her, if they and her damage are known. */
  casualties: number | undefined;
}

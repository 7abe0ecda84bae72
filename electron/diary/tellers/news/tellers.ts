import type { NewsFact } from '../../../engine/campaign/news/facts.ts';
import type { Tellers, Telling } from '../../telling.ts';
import * as passages from '../passages.ts';
import * as signals from '../signals.ts';
import { wordLanded, wordPassed } from './by-ship.ts';

/** The ledger is for the reveal, and goes into no log. */
function untold(): Telling {
  return { prose: [] };
}

export const NEWS_TELLERS: Tellers<NewsFact['kind']> = {
  'watch-ended': passages.watchEnded,
  signalled: signals.signalled,
  'report-received': signals.reportReceived,
  'watched-from-shore': signals.watchedFromShore,
  'word-passed': wordPassed,
  'word-landed': wordLanded,
  'report-traced': untold,
  'hour-plotted': untold,
};

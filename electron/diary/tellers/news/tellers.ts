import type { NewsFact } from '../../../engine/campaign/news/facts.ts';
import type { Tellers, Telling } from '../../telling.ts';
import * as passages from '../passages.ts';
import * as signals from '../signals.ts';

/** The ledger is for the reveal, and goes into no log. */
function untold(): Telling {
  return { prose: [] };
}

export const NEWS_TELLERS: Tellers<NewsFact['kind']> = {
  'watch-ended': passages.watchEnded,
  signalled: signals.signalled,
  'report-received': signals.reportReceived,
  'watched-from-shore': signals.watchedFromShore,
  'report-traced': untold,
  'hour-plotted': untold,
};

import type { NewsFact } from '../../../engine/campaign/news/facts.ts';
import type { Tellers } from '../../telling.ts';
import * as passages from '../passages.ts';
import * as signals from '../signals.ts';

export const NEWS_TELLERS: Tellers<NewsFact['kind']> = {
  'watch-ended': passages.watchEnded,
  signalled: signals.signalled,
  'report-received': signals.reportReceived,
};

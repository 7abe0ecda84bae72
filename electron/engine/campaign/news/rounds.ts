import { newsOf } from '../seams/news.ts';
import type { Umpire } from '../umpire.ts';
import { plotTheHour } from './ledger.ts';
import { watchFromShore } from './shore.ts';

export function newsOnTheHour(umpire: Umpire): void {
  watchFromShore(umpire);
  newsOf(umpire).onTheHour(umpire);
  if (!umpire.trackless) plotTheHour(umpire);
}

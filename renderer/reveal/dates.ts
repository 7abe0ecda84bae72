import { UTCDate } from '@date-fns/utc';
import { format } from 'date-fns';
import { millisecondsInMinute } from 'date-fns/constants';
import type { Minute } from '../../electron/api/types.ts';

/** "29 Apr". */
export function shortDay(at: Minute): string {
  return format(new UTCDate(at * millisecondsInMinute), 'd MMM');
}

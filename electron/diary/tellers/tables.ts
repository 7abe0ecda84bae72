import type { Difference, TableChange } from '../../engine/house-rules/changes.ts';
import { counted } from '../numbers.ts';
import { sentences } from '../prose.ts';
import type { Teller } from '../telling.ts';

/** The rest are counted, and can be read on the Tables screen. */
const MOST_TABLES_TOLD = 12;
const MOST_DIFFERENCES_TOLD = 8;

function inSentence(what: string): string {
  return what.charAt(0).toLowerCase() + what.slice(1);
}

function differenceInWords({ what, was, now }: Difference): string {
  if (now === null) return `${what} is struck out`;
  if (was === null) return `${what} is added, on ${now}`;
  return `${inSentence(what)}, ${now} (it was ${was})`;
}

function changeInWords({ rule, title, restored, differences }: TableChange): string {
  const table = `“${title}” (${rule})`;
  if (restored) return `${table} is the original again.`;
  const told = differences.slice(0, MOST_DIFFERENCES_TOLD).map(differenceInWords);
  const more = differences.length - told.length;
  if (more > 0) told.push(`and ${counted(more, 'more change')}`);
  return `I play my own version of ${table}: ${told.join('; ')}.`;
}

export const tablesChanged: Teller<'tables-changed'> = ({ title, changes }) => {
  const told = changes.slice(0, MOST_TABLES_TOLD);
  const more = changes.length - told.length;
  return {
    prose: sentences(
      title === null
        ? 'A change of rule, from now on.'
        : `From now on I play by the house rules “${title}”.`,
      ...told.map(changeInWords),
      more > 0 && `I have changed ${counted(more, 'more table')} besides.`,
    ),
  };
};

import type { Difference, TableChange } from '../../engine/house-rules/changes.ts';
import { counted } from '../numbers.ts';
import { listOf, say, sentences, type Prose } from '../prose.ts';
import type { Teller } from '../telling.ts';

/** The rest are counted, and can be read on the Tables screen. */
const MOST_TABLES_TOLD = 12;
const MOST_DIFFERENCES_TOLD = 8;

function differenceInWords({ what, was, now }: Difference): string {
  if (now === null) return `${what} is struck out`;
  if (was === null) return `${what} is added, on ${now}`;
  return `${what}: ${now} (it was ${was})`;
}

function changeInWords({ rule, title, restored, differences }: TableChange): string {
  const table = `“${title}” (${rule})`;
  if (restored) return `${table} is the original again.`;
  const told = differences.slice(0, MOST_DIFFERENCES_TOLD).map(differenceInWords);
  const more = differences.length - told.length;
  if (more > 0) told.push(`I have made ${counted(more, 'more change')} to it`);
  return `I play my own version of ${table}. ${told.join('. ')}.`;
}

function addedInWords(titles: string[]): Prose {
  const named = titles.slice(0, MOST_TABLES_TOLD).map((title) => `“${title}”`);
  const more = titles.length - named.length;
  return listOf(more > 0 ? [...named, `${more} more`] : named);
}

export const tablesChanged: Teller<'tables-changed'> = ({ title, changes, added = [] }) => {
  const told = changes.slice(0, MOST_TABLES_TOLD);
  const more = changes.length - told.length;
  return {
    prose: sentences(
      title === null
        ? 'A change of rule, from now on.'
        : `From now on I play by the house rules “${title}”.`,
      ...told.map(changeInWords),
      more > 0 && `I have changed ${counted(more, 'more table')} besides.`,
      added.length > 0 && say`Among my own tables I now have ${addedInWords(added)}.`,
    ),
  };
};

import { FORUM_MARKS, forumFormat, tag } from './layout/forum.ts';
import { UNSEEN } from './layout/runs.ts';

/** phpBB has no escape, but knows a tag only if its name comes straight after the bracket. */
function text(words: string): string {
  return words.replace(FORUM_MARKS, `$&${UNSEEN}`);
}

export const phpbb = forumFormat(
  {
    name: 'phpBB forum',
    advice:
      'Paste it into a post, then attach each picture and place it inline at its numbered line.',
  },
  {
    // The usual limit is 60,000, and the pictures' tags have still to go in.
    mostCharacters: 55_000,
    sizes: [180, 150, 125, 110],
    smallSize: 85,
    quoteTag: 'quote',
    hasLists: true,
    hasTables: false,
    text,
    code: text,
    codeBlock: (words) => tag('code', text(words)),
    struck: (inner) => `(struck out: ${inner})`,
  },
);

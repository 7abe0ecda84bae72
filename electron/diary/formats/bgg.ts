import { FORUM_MARKS, forumFormat, tag } from './layout/forum.ts';
import { UNSEEN } from './layout/runs.ts';

/** The site drops the rest of a post after a "<" that is followed by anything but a space. */
function text(words: string): string {
  return words.replace(FORUM_MARKS, `$&${UNSEEN}`).replace(/<(?! )/g, '< ');
}

function code(words: string): string {
  return tag('c', text(words));
}

export const bgg = forumFormat(
  {
    name: 'BoardGameGeek',
    advice: 'Paste it into a session report, then upload each picture at its numbered line.',
  },
  {
    mostCharacters: 30_000,
    sizes: [24, 18, 16, 14],
    smallSize: null,
    quoteTag: 'q',
    hasLists: false,
    hasTables: false,
    text,
    code,
    codeBlock: code,
    struck: (inner) => tag('-', inner),
  },
);

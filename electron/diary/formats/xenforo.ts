import { FORUM_MARKS, forumFormat, tag } from './layout/forum.ts';

const MARKS = new RegExp(`${FORUM_MARKS.source}|@`, 'g');

/**
 * Within [plain] there are no tags, smilies or mentions. Each mark has its own, or a player's
 * "[/plain]" would end it.
 */
function text(words: string): string {
  return words.replace(MARKS, tag('plain', '$&'));
}

/** Only "rich" code heeds [plain]. */
function code(name: string, words: string): string {
  return text(words) === words ? tag(name, words) : tag(name, text(words), 'rich');
}

export const xenforo = forumFormat(
  {
    name: 'XenForo forum',
    advice:
      'Switch the editor to BB code with its [ ] button, paste, then attach each picture at its numbered line.',
  },
  {
    // The usual limit is 10,000, and the pictures' tags have still to go in.
    mostCharacters: 9500,
    sizes: [7, 6, 5, 4],
    smallSize: 3,
    quoteTag: 'quote',
    hasLists: true,
    hasTables: true,
    text,
    code: (words) => code('icode', words),
    codeBlock: (words) => code('code', words),
    struck: (inner) => tag('s', inner),
  },
);

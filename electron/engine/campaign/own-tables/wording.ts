/** A row's words, once its dice have been rolled. */
import type { DiceInText } from '../../tables/dice-in-text.ts';

const NOTHING =
  /^(?:nothing(?: happens| of note| to report| sighted)?|none|nil|no (?:event|effect|result|encounter)s?|nichts|\p{Pd}*)[.!]?$/iu;
/** "Roll 1d6" would lose its sense as "Roll 4". */
const BIDS_A_ROLL = /\b(?:roll|throw)(?: an?)? $/i;
const SENDS_ON = /^(.*)\b(?:roll (?:again )?on|see|go to|consult) (.{1,140}?)[.)]{0,2}$/is;
const LOOKS_BACK = 12;
/** Up to two adjectives, and then a plural with any verb of being or having. */
const PLURAL =
  /^((?: (?!(?:of|in|on|to|for|from|and|or|with|at|by|the|per)\b)[\p{L}-]+){0,2}? )(\p{L}{2,}[^\P{L}siu])s(['’](?= ))?(?![\p{L}-])( are\b| were\b| have\b)?/u;
const SINGULAR_VERBS: Record<string, string | undefined> = {
  ' are': ' is',
  ' were': ' was',
  ' have': ' has',
};

/** "A falling glass: roll on Storms" needs only its first words, once Storms is told after it. */
export function withoutBidding(text: string, called: string): string {
  const [, kept = '', named] = SENDS_ON.exec(text) ?? [];
  const bare = (title: string): string => title.toLowerCase().replace(/^the | table$|["“”]/g, '');
  if (named === undefined || bare(named) !== bare(called)) return text;
  return kept.replace(/(?:[\p{Pd}:;,( ]|\b(?:and|then|now)\b){1,12}$/iu, '');
}

export function saysNothing(text: string | null): boolean {
  return text === null || NOTHING.test(text.trim());
}

/** "1d6 trawlers" must not come out as "1 trawlers". */
function singular(words: string): string {
  return words.replace(PLURAL, (_, lead: string, stem: string, mark?: string, verb?: string) => {
    const noun = stem.replace(/(?<=..)ie$/, 'y').replace(/(?<=ch|sh|ss|x|edo|rgo)e$/, '');
    return `${lead}${noun}${mark ? `${mark}s` : ''}${SINGULAR_VERBS[verb ?? ''] ?? ''}`;
  });
}

export function withTotals(
  text: string,
  rolled: readonly (DiceInText & { total: number })[],
): string {
  const pieces = rolled.map(({ at, written, total }, place) => {
    const after = text.slice(at + written.length, rolled[place + 1]?.at);
    const figure = total.toLocaleString('en').replace('-', '−');
    if (BIDS_A_ROLL.test(text.slice(Math.max(0, at - LOOKS_BACK), at))) {
      return `${written} (${figure})${after}`;
    }
    return `${figure}${total === 1 ? singular(after) : after}`;
  });
  return `${text.slice(0, rolled[0]?.at)}${pieces.join('')}`.trim();
}

/** Reduces a log to its sentence patterns, by masking all that a fact puts into a sentence. */
import type { Prose } from '../../electron/diary/prose.ts';
import type { CampaignEvent } from '../../electron/engine/campaign/events.ts';
import { SHIP_TYPES } from '../../electron/engine/ships/ship-class.ts';

export const OPENING_WORDS = 3;

const NUMBER_WORDS = `one two three four five six seven eight nine ten eleven twelve \\w+teen twenty
  thirty forty fifty sixty seventy eighty ninety`.split(/\s+/);
const NUMBER = `(?:${NUMBER_WORDS.join('|')})`;
const MASK = '(?:NAME|N|SQUARE|SHIPS|VESSEL|PLACE|TIME)';

const MASKS: readonly [RegExp, string][] = [
  [/“[^”]*?[.!?]”/g, 'QUOTE.'],
  [/“[^”]*”/g, 'QUOTE'],
  [/\b[A-Z]\d\d?\b/g, 'SQUARE'],
  [/\d\d:\d\d|\d\d? (January|February|March|April|May|June|July|August)/g, 'TIME'],
  [new RegExp(`[+−]?\\d([\\d,.]*\\d)?|\\b${NUMBER}(-${NUMBER})?\\b( times)?`, 'gi'), 'N'],
  [/\b((north|south)(-(east|west))?|east|west)(erly)?\b/g, 'POINT'],
  [/(fine )?on the (port|starboard) (bow|beam|quarter)|right (ahead|astern)/g, 'BEARING'],
  [/\b(N|an?|half an?) (mile|cable)s?( off)?,?( BEARING)?/g, 'RANGE'],
  [/\b(N|an?|half an|[\w-]+ of an) (minute|hour|day)s?( and a (half|quarter))?/g, 'SPAN'],
  [/(?<!at )\b(once|twice)\b/g, 'N'],
  [/\bpoints\b/g, 'point'],
];

/** After names have been masked. */
const MERGERS: readonly [RegExp, string][] = [
  [/\b(the )?((von|zur|du|de) )?NAME( ((von|zur|du|de) )?NAME)*/gi, 'NAME'],
  [/some RANGE POINT of NAME|in square SQUARE/gi, 'PLACE'],
  [/\b(an?|the|N) (enemy )?(NAME )?VESSEL( NAME)?/gi, 'SHIPS'],
  [new RegExp(`(${MASK})((,| and| or) \\1)+`, 'g'), '$1'],
  [/ \((NAME|SQUARE)\)/g, ''],
  [/NAME of NAME/g, 'NAME'],
  [/NAME VESSEL NAME/g, 'SHIPS'],
];

function valuesOf(events: readonly CampaignEvent[], keys: readonly string[]): string[] {
  const values = new Set<string>();
  JSON.stringify(events, (key, value: unknown) => {
    if (typeof value === 'string' && keys.includes(key)) values.add(value);
    return value;
  });
  return [...values];
}

function anyOf(phrases: readonly string[], flags: string, ending = ''): RegExp {
  const longestFirst = phrases.toSorted((a, b) => b.length - a.length);
  return new RegExp(`\\b(${['(?!)', ...longestFirst].join('|')})${ending}(?!\\p{L})`, flags);
}

/** A capital marks a name, unless it begins a sentence with a word that the log also has in lower case. */
function withoutNames(text: string, common: ReadonlySet<string>): string {
  return text.replace(/\p{Lu}[\p{L}’-]*/gu, (word, offset: number) => {
    const isMask = /^[A-Z]+$/.test(word) && !/^[IVX]+$/.test(word);
    const isFirst = /(^|[.!?]\)? \(?)$/.test(text.slice(0, offset));
    const isHeadOfScore =
      text[offset - 1] === '(' && /^:? N point/.test(text.slice(offset + word.length));
    return isMask || isHeadOfScore || (isFirst && common.has(word.toLowerCase())) ? word : 'NAME';
  });
}

/** For each paragraph, its sentences with names, places, numbers, times and bearings masked. */
export function patternsOf(log: readonly Prose[], events: readonly CampaignEvent[]): string[][] {
  const texts = log.map((prose) => prose.map(({ text, ship }) => (ship ? 'NAME' : text)).join(''));
  const common = new Set(texts.join(' ').match(/(?<![\p{L}-])\p{Ll}+/gu));
  const places = valuesOf(events, ['whereabouts']).map((each) =>
    each.replace('off ', 'off (the )?'),
  );
  const vocabulary: [RegExp, string][] = [
    [anyOf(places, 'giu'), 'PLACE'],
    [anyOf([...SHIP_TYPES, 'warship', ...valuesOf(events, ['rig'])], 'gu', '(e?s)?'), 'VESSEL'],
    [
      anyOf(
        valuesOf(events, ['cargo']).map((each) => `(?<=(carrying|carried|with|and) )${each}`),
        'gu',
      ),
      'CARGO',
    ],
  ];
  const apply = (text: string, masks: readonly [RegExp, string][]): string =>
    masks.reduce((masked, [pattern, mask]) => masked.replace(pattern, mask), text);
  return texts.map((text) =>
    apply(withoutNames(apply(text, [...vocabulary, ...MASKS]), common), MERGERS)
      .toLowerCase()
      .split(/(?<=[.!?]\)?) /),
  );
}

export function openingOf(sentence: string): string {
  return (sentence.match(/[\p{L}’-]+/gu) ?? []).slice(0, OPENING_WORDS).join(' ');
}

export interface Commonest {
  pattern: string;
  /** Of the paragraphs, the share that have it. */
  share: number;
}

export function commonestOf(paragraphs: readonly (readonly string[])[]): Commonest[] {
  const counts = new Map<string, number>();
  for (const pattern of paragraphs.flatMap((sentences) => [...new Set(sentences)])) {
    counts.set(pattern, (counts.get(pattern) ?? 0) + 1);
  }
  return [...counts]
    .map(([pattern, count]) => ({ pattern, share: count / paragraphs.length }))
    .sort((a, b) => b.share - a.share);
}

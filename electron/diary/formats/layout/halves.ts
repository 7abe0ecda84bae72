import { plainRuns, type RichBlock, type RichText, type Run } from '../../rich-text.ts';
import { tableInLines } from './pieces.ts';

/** Where words may be parted, the best first: a line's end, a sentence's, a clause's, a word's. */
const PAUSES = [/\n/g, /[.!?…][”’")]* /g, /[,;:] /g, /\s/g];
const GRAPHEMES = new Intl.Segmenter('en');
/** Escaped, a longer address might fill a message by itself, and only as words can it be parted. */
const MOST_LINK_CHARACTERS = 400;

/** An index near the middle. It parts no letter from its accent, and no emoji. */
export function middleOf(text: string): number {
  const middle = Math.floor(text.length / 2);
  const from = Math.floor(middle / 2);
  const stretch = text.slice(from, from + middle);
  for (const pause of PAUSES) {
    const ends = [...stretch.matchAll(pause)].map(
      ({ index, 0: mark }) => from + index + mark.length,
    );
    const end = ends.findLast((at) => at <= middle) ?? ends[0];
    if (end !== undefined) return end;
  }
  const index = GRAPHEMES.segment(text).containing(middle)?.index ?? 0;
  if (index > from) return index;
  return /[\udc00-\udfff]/.test(text.charAt(middle)) ? middle + 1 : middle;
}

function runsBetween(runs: readonly Run[], from: number, to: number): Run[] {
  let at = 0;
  return runs.flatMap((run) => {
    const text = run.text.slice(Math.max(0, from - at), Math.max(0, to - at));
    at += run.text.length;
    return text ? [{ ...run, text }] : [];
  });
}

function isLongLink({ href = '' }: Run): boolean {
  return href.length > MOST_LINK_CHARACTERS;
}

function spelledOut(run: Run, index: number, runs: readonly Run[]): Run[] {
  if (!isLongLink(run)) return [run];
  const { href = '', ...words } = run;
  const isToldLater = runs[index + 1]?.href === href;
  return isToldLater || run.text === href ? [words] : [words, { text: ` (${href})` }];
}

function halvesOfRuns(runs: Run[]): Run[][] {
  if (runs.some(isLongLink)) return [runs.flatMap(spelledOut)];
  const text = plainRuns(runs);
  const middle = middleOf(text);
  return [runsBetween(runs, 0, middle), runsBetween(runs, middle, text.length)];
}

function halvesOfList({ start, items }: Extract<RichBlock, { kind: 'list' }>): RichText[] {
  const [only] = items;
  if (only && items.length === 1) {
    const [first = [], ...rest] = halvesOf(only);
    return [[{ kind: 'list', start, items: [first] }], ...rest];
  }
  const middle = Math.ceil(items.length / 2);
  return [
    [{ kind: 'list', start, items: items.slice(0, middle) }],
    [{ kind: 'list', start: start === null ? null : start + middle, items: items.slice(middle) }],
  ];
}

/**
 * Text that is too long, in two, or else in a shape that can be parted next time. It is parted
 * before any markup is written, so that each half is whole.
 */
export function halvesOf(text: RichText): RichText[] {
  const [block] = text;
  if (!block || text.length > 1) {
    const middle = Math.ceil(text.length / 2);
    return [text.slice(0, middle), text.slice(middle)];
  }
  switch (block.kind) {
    case 'paragraph':
    case 'heading':
      return halvesOfRuns(block.runs).map((runs) => [{ ...block, runs }]);
    case 'quote':
      return halvesOf(block.content).map((content) => [{ ...block, content }]);
    case 'list':
      return halvesOfList(block);
    case 'code':
      return halvesOfRuns([block]).map((runs) => [{ ...block, text: plainRuns(runs) }]);
    case 'table':
      return [[tableInLines(block)]];
    case 'rule':
      return [text];
  }
}
